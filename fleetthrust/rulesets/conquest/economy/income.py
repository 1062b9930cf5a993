"""Step 1: what the worlds produce, and the turn's column of the budget sheet."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.rulesets.conquest.state import Account
from fleetthrust.rulesets.conquest.war import War

TURNS_KEPT = 4  # on the budget sheet; the ledger keeps them all


def account(war: War, empire: str, turn: int) -> Account:
    accounts = war.state.empires[empire].accounts
    if not accounts or accounts[-1].turn != turn:
        accounts.append(Account(turn))
        del accounts[:-TURNS_KEPT]
    return accounts[-1]


def open_turn(war: War, ctx: Context) -> None:
    for world in war.state.worlds.values() if war.settings.variable_production and ctx.turn > 1 else ():
        gain, loss = ctx.dice.rolls(f"production/{world.hex}", 2)
        before, world.production = world.production, max(0, world.production + gain - loss)
        if world.owner and world.production != before:
            text = f"{world.name} now produces {world.production:,} ({before:,} + {gain} - {loss})."
            ctx.tell(text, world.owner, News.MONEY, empire=world.owner, place=world.name)
    for empire in war.state.empires:
        collect_income(war, empire, ctx)


def collect_income(war: War, empire: str, ctx: Context) -> None:
    paying = [world.production for world in war.worlds_of(empire) if world.captured != ctx.turn - 1]
    working = " + ".join(f"{paying.count(each)} x {each:,}" for each in sorted(set(paying), reverse=True))
    ctx.ledger.earn(empire, sum(paying), "income", working)
    account(war, empire, ctx.turn).income = sum(paying)

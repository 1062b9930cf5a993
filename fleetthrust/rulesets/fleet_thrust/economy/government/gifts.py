"""Gifts of money and technology, which take an order from each side."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import Posting
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.economy.government.form import GovernmentOrders
from fleetthrust.rulesets.fleet_thrust.economy.government.monthly import may_govern, other_players
from fleetthrust.rulesets.fleet_thrust.economy.government.research import learn
from fleetthrust.rulesets.fleet_thrust.economy.government.state import Present
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def in_words(present: Present) -> str:
    return listed([f"{present.money:,}"] * bool(present.money) + ["its technology"] * present.tech)


def order_gifts(command: Command, orders: GovernmentOrders, problems: Problems) -> None:
    government, promised = command.war.empires[command.empire].government, dict[str, int]()
    for gift, here in problems.each("gift", orders.gift):
        if (other := _partner(command, gift.to, here.at("to"))) is None:
            continue
        if other in promised:
            here.add(f"There are two gifts to {other}. One order can give both money and technology.")
        elif gift.money or gift.tech:
            promised[other] = gift.money
            if command.can_pay(sum(promised.values()), f"Giving to {listed(promised)}", here.at("money")):
                government.gifts[other] = Present(gift.money, gift.tech)
                command.ctx.tell(
                    f"{command.empire} offers {other} {in_words(government.gifts[other])}.", [command.empire, other]
                )
        elif government.gifts.pop(other, None):
            command.ctx.tell(f"{command.empire} withdraws its gift to {other}.", [command.empire, other])
        else:
            here.add(f'Say what to give {other}: "money", or tech = true.')
    for order, here in problems.each("accept", orders.accept):
        if other := _partner(command, order.giver, here.at("from")):
            government.accepts.append(other)
            if command.trial:
                command.tell(f"{command.empire} accepts whatever {other} offers this week.")


def _partner(command: Command, typed: str, problems: Problems) -> str | None:
    if not may_govern(command, problems):
        return None
    other = problems.name(typed, other_players(command.war, command.empire), "other player's empire")
    if other and other == command.war.empires[command.empire].government.enemy:
        problems.add(f"{command.empire} is mobilised against {other}, so no gift can pass between them.")
        return None
    return other


def exchange_gifts(war: War, ctx: Context) -> None:
    """Paid from what each giver had left before any gift, so that no empire gains by its place in the list."""
    players = war.players()
    purses = {each.name: ctx.ledger.balance(each.name) for each in players}
    for giver in players:
        for name, present in list(giver.government.gifts.items()):
            taker = war.empires[name]
            if giver.government.enemy == name or taker.government.enemy == giver.name:
                del giver.government.gifts[name]
                ctx.tell(f"War ends the gift that {giver.name} offered {name}.", [giver.name, name])
            elif giver.name in taker.government.accepts:
                taker.government.accepts = [each for each in taker.government.accepts if each != giver.name]
                if present.money > purses[giver.name]:
                    ctx.tell(f"{giver.name} cannot pay its gift to {name} now. The offer stands.", [giver.name, name])
                else:
                    purses[giver.name] -= present.money
                    _give(war, giver, taker, ctx)
    for taker in players:
        government = taker.government
        if government.accepts:
            ctx.tell(f"{taker.name} had no gift to accept from {listed(government.accepts)}.", taker.name)
        offers = ((each.name, each.government.gifts.get(taker.name)) for each in players)
        government.offered, government.accepts = {name: present for name, present in offers if present}, []


def _give(war: War, giver: Empire, taker: Empire, ctx: Context) -> None:
    present = giver.government.gifts.pop(taker.name)
    ctx.ledger.post(Posting(ctx.turn, "gift", present.money, giver.name, taker.name, f"{giver.name} to {taker.name}"))
    ctx.tell(f"{giver.name} gives {taker.name} {in_words(present)}.", [giver.name, taker.name])
    if present.tech and not learn(war, taker, giver.tech, f"the gift of {giver.name}", ctx):
        ctx.tell(f"The technology of {giver.name} holds nothing new for {taker.name}.", taker.name)

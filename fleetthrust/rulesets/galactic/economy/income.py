"""Income and the bank."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News, Weight
from fleetthrust.rulesets.galactic.war import War


def bank_limit(war: War, team: str) -> int:
    return war.tables.galactic.bank_limit + war.state.teams[team].bank_raised


def income(war: War, team: str) -> list[tuple[str, int]]:
    """Each source, and what it pays on an Action Day."""
    table, points = war.tables.galactic, war.state.teams[team].victory_points
    scope = war.systems() if war.settings.income_scope == "campaign" else war.state.planets.values()
    sources = [(each.name, war.gc(each)) for each in scope if each.owner == team and not each.neutralised]
    sources += [(each.name, table.prestige[each.prestige - 1].gc) for each in war.leaders(team)]
    return sources + [(f"{points} VP", points * table.victory_point.gc)] * bool(points)


def total_income(war: War, team: str) -> int:
    return sum(amount for _, amount in income(war, team))


def action_day(war: War, ctx: Context) -> None:
    for name, team in war.state.teams.items():
        working = " + ".join(f"{source} {amount:,}" for source, amount in income(war, name))
        ctx.ledger.earn(name, total_income(war, name), "income", working)
        news = f"Hour {war.state.hour}, an Action Day: {name} collects {total_income(war, name):,} GC."
        ctx.tell(news, EVERYBODY, News.MONEY, empire=name)
        cut_to_limit(war, name, ctx)
        team.piled_up += team.victory_points * war.tables.galactic.victory_point.sv


def cut_to_limit(war: War, team: str, ctx: Context) -> None:
    held, limit = ctx.ledger.balance(team), bank_limit(war, team)
    if held > limit:
        ctx.ledger.pay(team, held - limit, "bank limit", f"{held:,} less the limit of {limit:,}")
        news = f"{team} loses {held - limit:,} GC over its bank limit of {limit:,}."
        ctx.tell(news, EVERYBODY, News.MONEY, Weight.NOTABLE, empire=team)

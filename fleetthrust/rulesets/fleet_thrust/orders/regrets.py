"""What a player would regret."""

from collections.abc import Iterator

from fleetthrust.core.ledger import TREASURY, balances_of
from fleetthrust.core.output.concerns import Concern, Matter
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.economy.forecast import HORIZON, Forecast, forecast
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of
from fleetthrust.rulesets.fleet_thrust.movement.supply import lines_of, sources
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.space.supply import SupplyLines


def warn_of_regrets(command: Command, orders: WeeklyOrders) -> None:
    """Adds to the command's warnings, once these orders have been tried."""
    war, ctx, empire = command.war, command.ctx, command.empire
    if not war.empires[empire].player:
        return
    ahead = forecast(war, empire, ctx.ledger.balances.get(empire, {}), ctx.turn, ordered=True)
    now = command.money - balances_of(ctx.ledger.log).get(empire, {}).get(TREASURY, 0)
    yards = f"{ahead.yards:,} more to the yards, " if ahead.yards else ""
    other = "".join(f"{abs(n):,} {'from' if n > 0 else 'for'} {kind}, " for kind, n in ahead.other.items())
    debt = f"{ahead.debt:,} raid damage, " if ahead.debt else ""
    if not ctx.events:
        command.tell(f"{empire} holds.")
    for name, paid_up, week in _dates(war, empire, ahead):
        if week and week != paid_up:  # the yards have given the date of what is paid for
            command.tell(f"{name} will be ready in week {week}.", News.WORK)
    command.tell(
        f"Forecast: {now:,} now, {command.money:,} after these orders, and {max(0, ahead.left):,} in week {ahead.week} "
        f"({yards}{other}{ahead.income.amount:,} income, {debt}{ahead.upkeep:,} upkeep).",
        News.MONEY,
    )
    lines = lines_of(war, empire) if any(command.stops.values()) else None
    cut_off = _beyond_supply(war, empire, lines)
    command.warnings += [each.text for each in regrets(war, empire, ahead, cut_off)]
    for id, route in command.routes.items():
        route.ends_in_supply = route.places[-1] not in cut_off
        gaps = [war.place(hex) for hex in command.stops[id] if lines and lines.length(hex) is None]
        if gaps and route.ends_in_supply:
            name = war.squadrons[id].name
            command.warnings.append(f"{name} will be out of supply on the way, at {listed(gaps)}, as things stand.")


def regrets(war: War, empire: str, ahead: Forecast, cut_off: dict[str, list[str]] | None = None) -> Iterator[Concern]:
    if ahead.left < 0:
        yield Concern(
            Matter.SHORTFALL,
            f"Upkeep in week {ahead.week} will be {ahead.upkeep:,}, and {empire} will be {-ahead.left:,} short. "
            "Unpaid units waste away and count as out of supply.",
            "Spend less, or scrap or mothball what you can spare.",
        )
    for name, short in ahead.underpaid.items():
        yield Concern(
            Matter.SHORTFALL,
            f"{name} will be {short:,} short of this month's minimum payment, "
            f"and so lose part of what has been paid in week {ahead.week}.",
            "Pay more towards it before then.",
        )
    dates, last = list(_dates(war, empire, ahead)), war.settings.turn_limit
    if stalled := [name for name, _, week in dates if not week]:
        text = f"As things stand, {listed(stalled)} will not be ready within {HORIZON} weeks."
        yield Concern(Matter.DELAY, text, "Pay more each month, or cancel the work.")
    if late := [name for name, _, week in dates if week and 0 < last < week]:
        text = f"{listed(late)} will not be ready until after week {last}, when the campaign ends."
        yield Concern(Matter.DELAY, text, "Spend the money on something quicker.")
    for hex, names in (_beyond_supply(war, empire) if cut_off is None else cut_off).items():
        text = f"{listed(names)} will be out of supply at {war.place(hex)}, as things stand."
        yield Concern(Matter.SUPPLY, text, "Stop short of it, unless the prize is worth the risk.")


def _dates(war: War, empire: str, ahead: Forecast) -> Iterator[tuple[str, int | None, int | None]]:
    """Each unit and work on order, with the week set by its last payment, and the week foreseen."""
    for colony in war.colonies_of(empire):
        yield from ((slip.name, slip.ready, ahead.launches.get(slip.id)) for slip in colony.slips)
    yield from ((work.name, work.ready, ahead.finishes.get(work.name)) for work in papers_of(war, empire).projects)


def _beyond_supply(war: War, empire: str, lines: SupplyLines | None = None) -> dict[str, list[str]]:
    """The hexes out of supply that squadrons are bound for, with their names."""
    bound: dict[str, list[str]] = {}
    for squadron in war.squadrons_of(empire):
        if (course := war.state.courses.get(squadron.id)) and course.waypoints:
            bound.setdefault(course.waypoints[-1], []).append(squadron.name)
    if bound.keys() <= sources(war, empire):
        return {}
    lines = lines or lines_of(war, empire)
    return {hex: names for hex, names in bound.items() if lines.length(hex) is None}

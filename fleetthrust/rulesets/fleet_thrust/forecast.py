"""What a player would regret."""

from collections.abc import Iterator

from fleetthrust.core.ledger import TREASURY, balances_of
from fleetthrust.core.wording import listed
from fleetthrust.rulesets.fleet_thrust.orders_form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.outlook import Outlook, outlook
from fleetthrust.rulesets.fleet_thrust.staff import Staff
from fleetthrust.rulesets.fleet_thrust.supply import lines_of, sources
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.works.budget import short_of_minimum
from fleetthrust.space.supply import SupplyLines


def forecast(staff: Staff, orders: WeeklyOrders) -> None:
    """Adds to the staff's warnings, once these orders have been tried."""
    war, ctx, empire = staff.war, staff.ctx, staff.empire
    if not war.empires[empire].player:
        return
    ahead = outlook(war, empire, ctx.ledger.balances.get(empire, {}), ctx.turn, paid_this_week=True)
    now = staff.money - balances_of(ctx.ledger.log).get(empire, {}).get(TREASURY, 0)
    yards = f"{ahead.yards:,} more to the yards, " if ahead.yards else ""
    debt = f"{ahead.debt:,} raid damage, " if ahead.debt else ""
    if not ctx.events:
        staff.tell(f"{empire} holds.")
    staff.tell(
        f"Forecast: {now:,} now, {staff.money:,} after these orders, and {max(0, ahead.left):,} in week {ahead.week} "
        f"({yards}{ahead.income.amount:,} income, {debt}{ahead.upkeep:,} upkeep)."
    )
    lines = lines_of(war, empire) if any(staff.stops.values()) else None
    cut_off = _beyond_supply(war, empire, lines)
    staff.warnings += regrets(war, empire, ahead, cut_off)
    for id, route in staff.routes.items():
        route.ends_in_supply = route.places[-1] not in cut_off
        gaps = [war.place(hex) for hex in staff.stops[id] if lines and lines.length(hex) is None]
        if gaps and route.ends_in_supply:
            name = war.squadrons[id].name
            staff.warnings.append(f"{name} will be out of supply on the way, at {listed(gaps)}, as things stand.")


def regrets(war: War, empire: str, ahead: Outlook, cut_off: dict[str, list[str]] | None = None) -> Iterator[str]:
    if ahead.left < 0:
        yield (
            f"Upkeep in week {ahead.week} will be {ahead.upkeep:,}, and {empire} will be {-ahead.left:,} short. "
            "Unpaid units waste away and count as out of supply."
        )
    for slip in ahead.slips:
        if short := short_of_minimum(war, slip):
            yield (
                f"{slip.name} will be {short:,} short of this month's minimum payment, "
                f"and so lose part of what has been paid in week {ahead.week}."
            )
    for hex, names in (_beyond_supply(war, empire) if cut_off is None else cut_off).items():
        yield f"{listed(names)} will be out of supply at {war.place(hex)}, as things stand."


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

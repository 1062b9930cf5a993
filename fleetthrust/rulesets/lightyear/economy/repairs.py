"""Mending units at bases and colonies, and by tenders and builders."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import REPAIR
from fleetthrust.rulesets.lightyear.economy import facilities
from fleetthrust.rulesets.lightyear.orders import warnings
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Repair
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.war import War


def price(war: War, unit: Unit, mended: int) -> Sum:
    """What an early launch left out is mended last."""
    cost, whole = unit.design.cost, unit.design.endurance
    unbuilt = max(0, mended - (unit.lost - unit.unbuilt)) if war.settings.build_time == "full-share" else 0
    parts = [prices.repair(cost, mended - unbuilt, whole, war.tables.lightyear), works.finishing(cost, unbuilt, whole)]
    return Sum(sum(each.amount for each in parts), " + ".join(each.working for each in parts if each.amount))


def repair(command: Command, orders: list[Repair], problems: Problems) -> dict[str, int]:
    """Returns the capacity that it took this week, by the id of the base, tender or builder."""
    used: dict[str, int] = {}
    for order, here in problems.each("repair", orders):
        if (unit := command.unit(order.unit, here.at("unit"))) is None:
            continue
        least, money = price(command.war, unit, 1).amount, command.stockpile(REPAIR).available
        if order.endurance is None and least > money and not _cannot(command.war, unit, None):
            text = f"{unit.name} is not mended: 1 endurance costs {least:,}, and there is {money:,} for repairs."
            command.tell(text, News.LAPSE, unit=unit.name)
        else:
            mend(command, unit, order.endurance, used, here)
    return used


def mend(command: Command, unit: Unit, wanted: int | None, used: dict[str, int], problems: Problems) -> bool:
    war, what = command.war, f"Mending {unit.name}"
    if why := _cannot(command.war, unit, wanted):
        problems.add(why)
        return False
    money = command.stockpile(REPAIR).available
    builders = facilities.ships_with(war, command.empire, unit.at, "construction") if unit.kind == "base" else []
    rating = sum(each.device("construction") - used.get(each.id, 0) for each in builders)
    most = min(money, rating) if unit.kind == "base" else money
    mended = wanted or next((each for each in range(unit.lost, 0, -1) if price(war, unit, each).amount <= most), 1)
    cost = price(war, unit, mended)
    if unit.kind == "base" and cost.amount > rating:
        problems.add(
            f"{what} by {mended} costs {cost.amount:,}, and builders at {unit.at} can spend {rating:,} this week."
        )
        return False
    dock = _dock(war, unit, used, problems) if unit.kind == "ship" else None
    if unit.kind == "ship" and not dock:
        return False
    if not command.draw(REPAIR, cost, "repair", f"{what} by {mended}", problems):
        return False
    if dock:
        used[dock.id] = used.get(dock.id, 0) + unit.design.cost
        if dock.kind == "ship":
            dock.worked = command.ctx.turn
    owed = cost.amount
    for builder in builders:
        if share := min(owed, builder.device("construction") - used.get(builder.id, 0)):
            used[builder.id], owed, builder.worked = used.get(builder.id, 0) + share, owed - share, command.ctx.turn
    unit.lost, unit.worked = unit.lost - mended, command.ctx.turn
    unit.unbuilt = min(unit.unbuilt, unit.lost)
    warnings.of_repair(command, unit)
    text = f"{unit.name} is mended to {unit.left} of {unit.design.endurance} endurance, for {cost.amount:,}."
    command.tell(text, News.WORK, unit=unit.name)
    return True


def can_mend(war: War, unit: Unit) -> bool:
    """If the money were there."""
    if _cannot(war, unit, None):
        return False
    if unit.kind == "base":
        builders = facilities.ships_with(war, unit.owner, unit.at, "construction")
        return price(war, unit, 1).amount <= sum(each.device("construction") for each in builders)
    return unit.kind == "grunt" or _dock(war, unit, {}, Problems()) is not None


def _cannot(war: War, unit: Unit, wanted: int | None) -> str | None:
    if not unit.lost:
        return f"{unit.name} is not damaged."
    if wanted and wanted > unit.lost:
        return f"{unit.name} has lost {unit.lost} endurance, not {wanted}."
    if unit.at is None:
        return f"{unit.name} is in hyperspace."
    if unit.id in war.state.empires[unit.owner].plans.dismantling:
        return f"{unit.name} is being taken apart."
    if unit.kind == "grunt" and not any(
        war.friendly(unit.owner, name)
        and (facilities.has_colony(war, name, unit.at) or facilities.bases(war, name, unit.at))
        for name in war.state.empires
    ):
        return f"{unit.name} needs a friendly colony or base to be mended, and there is none at {unit.at}."
    return None


def _dock(war: War, ship: Unit, used: dict[str, int], problems: Problems) -> Unit | None:
    places = [
        (each, facilities.room(war.state.empires[ship.owner], each))
        for each in facilities.bases(war, ship.owner, ship.at)
    ]
    tenders = [each for each in facilities.ships_with(war, ship.owner, ship.at, "tender") if each is not ship]
    light = 2 * ship.lost < ship.design.endurance
    places += [(each, each.device("tender")) for each in tenders if light]
    free = [(each, room - used.get(each.id, 0)) for each, room in places]
    dock = next((each for each, room in free if room >= ship.design.cost), None)
    if dock is None:
        most = max((room for _, room in free), default=0)
        why = " It has lost half its endurance or more, which is beyond a tender." if tenders and not light else ""
        problems.add(
            f"{ship.name} needs {ship.design.cost:,} of room at a base or tender, "
            f"and the most free at {ship.at} is {most:,}.{why}"
        )
    return dock

"""The standing orders to patrol and to train."""

from collections.abc import Iterable

from fleetthrust.core.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.core.wording import listed
from fleetthrust.economy import crews
from fleetthrust.economy.raiding import may_raid
from fleetthrust.rulesets.fleet_thrust.orders_form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.service.crews import crew_of
from fleetthrust.rulesets.fleet_thrust.service.state import Duty
from fleetthrust.rulesets.fleet_thrust.staff import Staff, by_name
from fleetthrust.rulesets.fleet_thrust.state import Course, Empire
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Posture, Squadron
from fleetthrust.space.hexes import distance

DUTIES: tuple[Duty, ...] = ("patrol", "train")


def give_duties(staff: Staff, orders: WeeklyOrders, problems: Problems) -> None:
    war, service = staff.war, staff.war.empires[staff.empire].service
    raiding = _squadrons(staff, (each.unit for each in orders.move if each.posture is Posture.RAID))
    sailing = [each.unit for each in orders.move if each.to or each.company or each.chase]
    taken = {each.id for each in (*raiding, *_squadrons(staff, [*sailing, *(each.unit for each in orders.hold)]))}
    service.duties = {id: duty for id, duty in service.duties.items() if id not in taken}
    for duty in DUTIES:
        for order, here in problems.each(duty, getattr(orders, duty)):
            squadron = staff.own(order.unit, staff.squadrons, "squadron", here.at("unit"))
            if squadron is None or not staff.is_free(squadron.name, squadron.hex, here):
                continue
            if squadron.id in taken:
                here.add(f"{squadron.name} can have only one order to move, hold, raid, patrol or train.")
            elif fault := duty_fault(war, squadron, duty):
                here.add(fault)
            else:
                taken.add(squadron.id)
                service.duties[squadron.id], squadron.posture = duty, Posture.NORMAL
                war.state.courses.pop(squadron.id, None)
                doing = "patrols for raiders from" if duty == "patrol" else "trains at"
                staff.tell(f"{squadron.name} {doing} {war.place(squadron.hex)}.")
    for squadron in raiding:
        if green := [ship.name for ship in squadron.ships if not may_raid(ship.crew)]:
            staff.warnings.append(f"Only Trained crews or better harm a colony by raiding: not {listed(green)}.")
    _note_repairs(staff, orders)


def duty_fault(war: War, squadron: Squadron, duty: Duty) -> str | None:
    if duty == "train":
        if not any(crews.weeks_needed(crew_of(ship), war.tables.lightyear_service) for ship in squadron.ships):
            return f"The crews of {squadron.name} have learnt all that training can teach."
    elif not war.state.starmap.system_at(squadron.hex):
        return f"{squadron.name} is at {war.place(squadron.hex)}, and can patrol only in a system."
    elif not war.speed(squadron):
        return f"{squadron.name} cannot move, so it cannot patrol."
    return None


def hunt(war: War, empire: Empire, ctx: Context) -> None:
    """Each patrol makes for the nearest raider in its system. A duty that can no longer be done ends."""
    frozen, starmap, seen = war.frozen(), war.state.starmap, None
    for id, duty in list(empire.service.duties.items()):
        squadron = war.squadrons.get(id)
        if squadron is None or squadron.owner != empire.name:
            del empire.service.duties[id]
        elif squadron.hex in frozen:
            continue
        elif fault := duty_fault(war, squadron, duty):
            del empire.service.duties[id]
            ctx.tell(f"{fault} Its order to {duty} has ended.", empire.name)
        elif duty == "patrol":
            seen = seen or seen_by(war, empire.name)
            raiders = [
                each
                for each in war.squadrons.values()
                if each.posture is Posture.RAID  # a view hides postures, but raiders give themselves away
                and each.id in seen.squadrons
                and war.opposed(empire.name, each.owner)
                and each.hex not in frozen
                and starmap.system_at(each.hex) == starmap.system_at(squadron.hex)
            ]
            _make_for_nearest(war, squadron, raiders, ctx)


def _make_for_nearest(war: War, patrol: Squadron, raiders: list[Squadron], ctx: Context) -> None:
    quarry = min(raiders, key=lambda each: (distance(each.hex, patrol.hex), each.id), default=None)
    old = war.state.courses.pop(patrol.id, None)
    if quarry and quarry.hex != patrol.hex:
        war.state.courses[patrol.id] = Course([quarry.hex], half_paid=old.half_paid if old else None)
        ctx.tell(f"{patrol.name}, on patrol, makes for the raiders at {war.place(quarry.hex)}.", patrol.owner)


def _note_repairs(staff: Staff, orders: WeeklyOrders) -> None:
    """A ship under repair does not train that week."""
    units: list[Squadron | Ship] = [*staff.squadrons, *staff.ships] if orders.repair else []
    for order in orders.repair:
        if unit := staff.own(order.unit, units, "unit", Problems()):
            ships = unit.ships if isinstance(unit, Squadron) else [unit]
            hurt = [ship.id for ship in ships if ship.hull_lost or ship.armour_lost or ship.systems_out]
            staff.war.empires[staff.empire].service.busy += hurt


def _squadrons(staff: Staff, names: Iterable[str]) -> list[Squadron]:
    """Those named in other orders, whose own checks report a wrong name."""
    own = by_name(staff.squadrons)
    return [found for name in names if (found := staff.among(name, own, "squadron", Problems()))]

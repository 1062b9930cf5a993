"""The standing orders to patrol and to train, and the patrol that a squadron keeps when it has no order."""

from collections.abc import Iterator

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.economy import crews
from fleetthrust.economy.raiding import may_raid
from fleetthrust.rulesets.fleet_thrust.economy.service.crews import crew_of
from fleetthrust.rulesets.fleet_thrust.economy.service.state import Duty
from fleetthrust.rulesets.fleet_thrust.movement.fleets import fleet_of
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.state import Course, Empire
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Posture, Squadron
from fleetthrust.space.hexes import distance

DUTIES: tuple[Duty, ...] = ("patrol", "train")


def give_duties(command: Command, orders: WeeklyOrders, problems: Problems) -> None:
    war, service = command.war, command.war.empires[command.empire].service
    raiding = command.squadrons_named(each.unit for each in orders.move if each.posture is Posture.RAID)
    sailing = [each.unit for each in orders.move if each.to or each.company or each.chase]
    taken = {each.id for each in (*raiding, *command.squadrons_named([*sailing, *(each.unit for each in orders.hold)]))}
    service.duties = {id: duty for id, duty in service.duties.items() if id not in taken}
    for duty in DUTIES:
        for order, here in problems.each(duty, getattr(orders, duty)):
            squadron = command.own(order.unit, command.squadrons, "squadron", here.at("unit"))
            if squadron is None or not command.is_free(squadron.name, squadron.hex, here):
                continue
            if squadron.id in taken:
                here.add(f"{squadron.name} can have only one order to move, hold, raid, patrol or train.")
            elif fault := duty_fault(war, squadron, duty):
                here.add(fault)
            else:
                taken.add(squadron.id)
                service.duties[squadron.id], squadron.posture = duty, Posture.NORMAL
                war.state.courses.pop(squadron.id, None)
                war.state.overhauls.pop(squadron.id, None)
                doing = "patrols for raiders from" if duty == "patrol" else "trains at"
                news = f"{squadron.name} {doing} {war.place(squadron.hex)}."
                command.tell(news, place=war.place(squadron.hex), force=squadron.name)
    for squadron in raiding:
        if green := [ship.name for ship in squadron.ships if not may_raid(ship.crew)]:
            command.warnings.append(f"Only Trained crews or better harm a colony by raiding: not {listed(green)}.")


def duty_fault(war: War, squadron: Squadron, duty: Duty) -> str | None:
    if duty == "hold":
        return None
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
            ctx.tell(f"{fault} Its order to {duty} has ended.", empire.name, News.LAPSE, empire=empire.name)
    on_patrol = list(patrols(war, empire))
    for id in {each.id for each in war.squadrons_of(empire.name)} - {each.id for each in on_patrol}:
        if (course := war.state.courses.get(id)) and course.patrol:
            del war.state.courses[id]
    for squadron in on_patrol:
        raiders = [
            each
            for each in war.squadrons.values()
            if each.posture is Posture.RAID  # a view hides postures, but raiders give themselves away
            and war.opposed(empire.name, each.owner)
            and each.hex not in frozen
            and starmap.system_at(each.hex) == starmap.system_at(squadron.hex)
        ]
        if raiders:
            seen = seen or seen_by(war, empire.name)
            _make_for_nearest(war, squadron, [each for each in raiders if each.id in seen.squadrons], ctx)
        elif squadron.id in war.state.courses:
            del war.state.courses[squadron.id]


def patrols(war: War, empire: Empire) -> Iterator[Squadron]:
    """Those told to patrol, and those with nothing else to do. Pirates and rebels do only as they are told."""
    frozen = war.frozen()
    for squadron in war.squadrons_of(empire.name):
        duty = empire.service.duties.get(squadron.id)
        if squadron.hex in frozen or duty not in (None, "patrol") or duty_fault(war, squadron, "patrol"):
            continue
        if duty or (empire.player and _is_idle(war, empire, squadron)):
            yield squadron


def _is_idle(war: War, empire: Empire, squadron: Squadron) -> bool:
    course = war.state.courses.get(squadron.id)
    if (course and not course.patrol) or squadron.posture is Posture.RAID:
        return False
    here = war.squadrons_at(squadron.hex)
    company = fleet_of(war, squadron, here)
    occupied = {*war.state.overhauls, *(march.board for march in war.state.marches.values())}
    return (
        any(fleet.armed_value(each, war.designs) for each in company)
        and not any(each.id in occupied or war.aboard(each) for each in company)
        and not any(ship.id in empire.service.busy for each in company for ship in each.ships)
        and not any(war.opposed(empire.name, each.owner) for each in here)
    )


def _make_for_nearest(war: War, patrol: Squadron, raiders: list[Squadron], ctx: Context) -> None:
    quarry = min(raiders, key=lambda each: (distance(each.hex, patrol.hex), each.id), default=None)
    old = war.state.courses.pop(patrol.id, None)
    if quarry and quarry.hex != patrol.hex:
        war.state.courses[patrol.id] = Course([quarry.hex], half_paid=old.half_paid if old else None, patrol=True)
        news = f"{patrol.name}, on patrol, makes for the raiders at {war.place(quarry.hex)}."
        ctx.tell(news, patrol.owner, News.MOVE, empire=patrol.owner, place=war.place(quarry.hex), force=patrol.name)

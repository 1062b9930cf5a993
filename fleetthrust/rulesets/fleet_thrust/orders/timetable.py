"""What each standing order, old or new, will do and how long it will take, for the check."""

from dataclasses import dataclass, field, replace
from itertools import count

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import Route
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.service.duties import patrols
from fleetthrust.rulesets.fleet_thrust.movement.fleets import (
    fleet_of,
    leader_of,
    loading_squadrons,
    move_fleets,
    plot,
    weekly_stops,
    weeks_to_sail,
)
from fleetthrust.rulesets.fleet_thrust.movement.troops import move_brigades
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.intentions import intention
from fleetthrust.rulesets.fleet_thrust.state import March
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex


@dataclass
class Rehearsal:
    """By unit id, for units whose pace depends on each other. Only those that get there have `weeks`."""

    weeks: dict[str, int] = field(default_factory=dict)
    stops: dict[str, list[Hex]] = field(default_factory=dict)


def tell_timetable(command: Command) -> None:
    war = command.war
    frozen, avoid, rehearsal = war.frozen(), war.blockaded_against(command.empire), _rehearse(war, command.empire)
    units: list[Squadron | Brigade] = [*command.squadrons, *command.brigades]
    for unit in units:
        course = war.state.courses.get(unit.id)
        if not (unit.id in war.state.marches or (course and not course.patrol)):
            continue
        hex, aim = unit.hex if isinstance(unit, Squadron) else war.hex_of(unit), intention(war, unit)
        if hex in frozen:
            command.warnings.append(f"{unit.name} is frozen until its battle has a result. Its order waits.")
        if unit.id in war.state.delayed:
            command.warnings.append(f"{unit.name} was delayed in its last battle, and cannot advance this week.")
        if isinstance(unit, Brigade):
            march, weeks = war.state.marches[unit.id], rehearsal.weeks.get(unit.id)
            aim = aim if unit.aboard or march.board else f"to march {aim}"
            command.tell(f"{unit.name} is {aim}" + (f": {counted(weeks, 'week')}." if weeks else "."))
            if not weeks:
                _warn_if_ships_go_elsewhere(command, unit, march)
        elif course and course.waypoints:
            _tell_voyage(command, unit, course.waypoints, avoid, rehearsal)
        else:
            command.tell(f"{unit.name} sails {aim}.")
    for brigade in command.brigades:
        if base := war.squadrons.get(war.state.boardings.get(brigade.id, "")):
            command.tell(f"{brigade.name} will storm {base.name} once its ships are at {war.place(base.hex)}.")
    for squadron in command.squadrons:
        if overhaul := war.state.overhauls.get(squadron.id):
            when = "from the week after it arrives" if squadron.id in war.state.courses else "again next week"
            command.tell(f"{squadron.name} is to {overhaul.job} at {overhaul.colony} {when}.")
    _tell_patrols(command)


def _rehearse(war: War, empire: str) -> Rehearsal:
    """Troops and consorts that join on the way set the pace, so their weeks are played through with no enemy about."""
    state = war.state
    troops = [each for each in war.brigades_of(empire) if each.id in state.marches]
    chains = {each.id: leader_of(war, each, anywhere=True) for each in war.squadrons_of(empire)}
    carriers = {state.marches[each.id].board or each.aboard for each in troops}
    leaders = {chain[-1].id for id, chain in chains.items() if id in carriers or chain[0].hex != chain[-1].hex}
    squadrons = {id: replace(chain[0]) for id, chain in chains.items() if chain[-1].id in leaders}
    rehearsal = Rehearsal(stops={id: [] for id in squadrons})
    if not (squadrons or troops):
        return rehearsal
    brigades = {id: each for id, each in war.brigades.items() if each.aboard in squadrons}
    brigades |= {each.id: each for each in troops}
    state = replace(
        state,
        squadrons=squadrons,
        brigades=brigades,
        courses={id: each for id, each in state.courses.items() if id in squadrons and not each.patrol},
        marches={each.id: state.marches[each.id] for each in troops},
        retreats=[],
    ).scratch()
    stage, ctx = war.on(state), Context.on_trial(0, {})
    for week in count(1):
        bound, before = _under_way(stage), _positions(stage)
        move_fleets(stage, ctx)
        move_brigades(stage, set(), ctx)
        still = _under_way(stage)
        rehearsal.weeks |= dict.fromkeys(bound - still, week)
        for id in still & state.trails.keys():
            rehearsal.stops[id].append(state.squadrons[id].hex)
        if not still or _positions(stage) == before:
            break
    return rehearsal


def _under_way(war: War) -> set[str]:
    return {id for id, course in war.state.courses.items() if course.waypoints} | war.state.marches.keys()


def _positions(war: War) -> list[object]:
    courses = [(len(each.waypoints), each.half_paid) for each in war.state.courses.values()]
    return [
        len(war.state.delayed),
        *courses,
        *(each.hex for each in war.squadrons.values()),
        *map(war.whereabouts, war.brigades.values()),
    ]


def _tell_voyage(
    command: Command, squadron: Squadron, waypoints: list[Hex], avoid: set[Hex], rehearsal: Rehearsal
) -> None:
    war = command.war
    company = fleet_of(war, squadron)
    route = plot(war, company, waypoints, set(war.frozen()) - {squadron.hex}, avoid)
    if route is None:
        command.warnings.append(f"{squadron.name} cannot get through until a carried battle on its way has a result.")
        return
    if not route:
        return  # a gate has brought it there
    command.routes[squadron.id] = Route(squadron.name, [squadron.hex, *route])
    if weeks := rehearsal.weeks.get(squadron.id):
        command.stops[squadron.id] = rehearsal.stops[squadron.id]
    else:
        weeks, command.stops[squadron.id] = weeks_to_sail(war, company, route), weekly_stops(war, company, route)
    when = "never, at its company's speed" if weeks is None else counted(weeks, "week")
    first = "takes on troops, then " if loading_squadrons(war) & {each.id for each in company} else ""
    command.tell(f"{squadron.name} {first}sails {', '.join(map(war.place, route))}: {when}{' in all' * bool(first)}.")
    if stop := next((hex for hex in route[:-1] if hex in avoid), None):
        command.warnings.append(f"{squadron.name} will be stopped at {war.place(stop)} if the enemy stays there.")


def _warn_if_ships_go_elsewhere(command: Command, brigade: Brigade, march: March) -> None:
    war = command.war
    if not (squadron := war.squadrons.get(march.board or brigade.aboard or "")):
        return
    course = war.state.courses.get(leader_of(war, squadron, anywhere=True)[-1].id)
    bound = course.waypoints if course and course.waypoints else [squadron.hex]
    calls = [war.hex_of(brigade)] if march.board and squadron.hex != war.hex_of(brigade) else []
    calls += [war.colonies[march.colony].hex] if march.colony else []
    if missed := next((hex for hex in calls if hex not in bound), None):
        command.warnings.append(
            f"{brigade.name} waits for {squadron.name} to reach {war.place(missed)}, which it is not bound for."
        )


def _tell_patrols(command: Command) -> None:
    """Whether the enemy in a system will raid this week is not known, so this speaks of any that is in sight."""
    war, system_at = command.war, command.war.state.starmap.system_at
    for squadron in patrols(war, war.empires[command.empire]):
        system, others = (
            system_at(squadron.hex),
            (each for each in command.enemies_in_sight if each.hex != squadron.hex),
        )
        if system and any(system_at(each.hex) is system for each in others):
            news = f"{squadron.name} is on patrol, and will make for any raiders in {system.name} unless it holds."
            command.tell(news)

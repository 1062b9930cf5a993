"""Keeps the state true to its rules: after a house rule, and for `verify`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy.crews import QUALITIES
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.platoons import full_strength
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.sight import those_who_know
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.setup.ground_designs import reprice_ground_forces
from fleetthrust.rulesets.fleet_thrust.setup.start import check_lanes
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.drafting import DesignForm, make_design


def follow_house_rule(war: War, ctx: Context, problems: Problems) -> None:
    """Designs are priced again. What is already on order keeps the price that it was ordered at."""
    state = war.state
    state.starmap = replace(state.starmap, travel=war.settings.travel)
    check_lanes(state.starmap, problems)
    for squadron in war.squadrons.values():
        if not state.starmap.exists(squadron.hex):
            problems.add(f"{squadron.name} is in deep space at {squadron.hex}, which lane travel does not have.")
    for name, old in list(war.designs.items()):
        unfit = Problems()
        design = make_design(checked(DesignForm, state.blueprints[name]), war.tables.full_thrust, unfit, book=old.book)
        for problem in unfit.found:
            problems.add(f"With this change: {problem.message}")
        if design is None:
            continue
        war.designs[name] = design
        if design.points != old.points:
            news = f"The {name} class now costs {design.points:,}, not {old.points:,}."
            ctx.tell(news, those_who_know(war, name), News.REFEREE)
            for squadron in war.squadrons.values():
                count = sum(ship.design == name for ship in squadron.ships) * design.armed
                squadron.strength += count * (design.points - old.points)
    reprice_ground_forces(war, ctx, problems)
    if not problems:
        trace_supply(war)


def faults(war: War) -> Iterator[str]:
    yield from _government_faults(war)
    yield from _works_faults(war)
    yield from _service_faults(war)
    for empire in war.empires:
        counts = Counter(map(fold, war.names_of(empire)))
        yield from (f'{empire} has {count} units called "{name}".' for name, count in counts.items() if count > 1)
    ids = Counter(ship.id for squadron in war.squadrons.values() for ship in squadron.ships)
    yield from (f"The ship {id} is in {count} places." for id, count in ids.items() if count > 1)
    for squadron in war.squadrons.values():
        if not squadron.ships or squadron.owner not in war.empires or not war.state.starmap.exists(squadron.hex):
            yield f"{squadron.name} lacks ships, an owner or a place on the map."
        for ship in squadron.ships:
            design = war.designs.get(ship.design)
            if not design or not (0 <= ship.hull_lost < design.hull and 0 <= ship.armour_lost <= design.armour):
                yield f"The damage of {ship.name} does not fit its design."
    for brigade in war.brigades.values():
        colony = war.colonies.get(brigade.colony or "")
        if (brigade.aboard in war.squadrons) == bool(colony and brigade.hex in colony.land):
            yield f"{brigade.name} must be either on land or aboard a squadron."
        if not 0 < brigade.points <= brigade.full:
            yield f"{brigade.name} has {brigade.points:,} of {brigade.full:,} points."
        yield from _platoon_faults(war, brigade)
    for colony in war.colonies.values():
        yield from (f"{each.name} is paid {each.paid:,} of {each.cost:,}." for each in colony.slips if each.owed < 0)
    for id in (war.state.courses.keys() - war.squadrons.keys()) | (war.state.marches.keys() - war.brigades.keys()):
        yield f"There are orders for {id}, which does not exist."


def _platoon_faults(war: War, brigade: Brigade) -> Iterator[str]:
    """Its points are its living elements and a reserve that is never below 0."""
    design = war.brigade_types.get(brigade.design)
    if design is None or (brigade.full, len(brigade.markers)) != (design.points, len(design.platoons)):
        yield f"{brigade.name} does not match its order of battle."
        return
    elements = full_strength(design, war.elements)
    living = sum(points for id, points in elements.items() if id not in brigade.lost)
    if Counter(brigade.lost) - Counter(list(elements)):
        yield f"{brigade.name} has lost elements that it never had."
    if not 0 < living <= brigade.points:
        yield f"{brigade.name} has {brigade.points:,} points, but its elements are worth {living:,}."


def _government_faults(war: War) -> Iterator[str]:
    for empire in war.empires.values():
        government = empire.government
        if (government.policy == "war") != (government.enemy in war.empires):
            yield f"The policy of {empire.name} is {government.policy}, but its enemy is {government.enemy}."
        if not empire.player and empire.owed:
            yield f"{empire.name} owes upkeep, though it is no player."


def _works_faults(war: War) -> Iterator[str]:
    for empire in war.empires:
        for work in papers_of(war, empire).projects:
            if not 0 <= work.paid <= work.cost:
                yield f"{work.name} is paid {work.paid:,} of {work.cost:,}."
    for colony in war.colonies.values():
        stored = {each.ship.id for each in colony.works.stored}
        yield from (f"{slip.name} is not in its dock." for slip in colony.slips if slip.job and slip.id not in stored)


def _service_faults(war: War) -> Iterator[str]:
    for empire in war.empires.values():
        commands = [each.unit for each in empire.service.officers if each.unit]
        if len(commands) != len(set(commands)):
            yield f"Two officers of {empire.name} have the same command."
    for squadron in war.squadrons.values():
        yield from (f"{s.name} has a crew of no known quality." for s in squadron.ships if s.crew not in QUALITIES)

"""Builds the opening state from a setup, finding every problem on the way."""

from itertools import permutations

from fleetthrust.core.battle.model import NOBODY
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.economy.polity import Terms
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.sight import keep_starting_secrets
from fleetthrust.rulesets.fleet_thrust.economy.service.officers import appoint_first
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.setup.forces import add_brigade, add_design, add_squadron, is_new
from fleetthrust.rulesets.fleet_thrust.setup.form import FleetThrustSetupForm, SiteForm
from fleetthrust.rulesets.fleet_thrust.setup.garrisons import add_garrisons
from fleetthrust.rulesets.fleet_thrust.setup.ground_designs import add_brigade_type, add_element, add_stock_forces
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire, Galaxy, Site
from fleetthrust.rulesets.fleet_thrust.tables import Tables
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.space.hexes import Hex, parse_hex
from fleetthrust.space.starmap import StarMap, System
from fleetthrust.story.names import NameBook, shuffle_for

# The lists in which a name is looked up, by the list that it is typed in and its key there.
NAMED_IN = {
    ("lanes", None): ["systems"],
    ("peace", None): ["empires"],
    ("alliances", None): ["empires"],
    ("empires", "design"): ["designs", "vehicles", "teams"],
    ("colonies", "at"): ["systems"],
    ("colonies", "owner"): ["empires"],
    ("colonies", None): ["brigade_types"],
    ("sites", "at"): ["systems"],
    ("squadrons", "at"): ["systems", "colonies", "sites"],
    ("squadrons", "owner"): ["empires"],
    ("squadrons", "design"): ["designs"],
    ("designs", "owner"): ["empires"],
    ("brigade_types", "owner"): ["empires"],
    ("brigade_types", None): ["vehicles", "teams"],
    ("brigades", "type"): ["brigade_types"],
    ("brigades", "at"): ["colonies"],
    ("brigades", "owner"): ["empires"],
    ("brigades", "aboard"): ["squadrons"],
}


def start(setup: FleetThrustSetupForm, settings: FleetThrustSettings, tables: Tables, ctx: Context) -> Galaxy:
    problems = Problems()
    if not setup.systems:
        problems.add('The setup needs "systems": at least one, with a name and a hex.', lacks=["systems"])
        problems.refuse()
    war = War(Galaxy(_starmap(setup, problems)), settings, tables)
    war.state.name_shuffle = shuffle_for(settings.names, ctx.dice)
    add_stock_forces(war)
    for element, here in (*problems.each("vehicles", setup.vehicles), *problems.each("teams", setup.teams)):
        add_element(war, element, here)
    for brigade_type, here in problems.each("brigade_types", setup.brigade_types):
        add_brigade_type(war, brigade_type, here)
    for design, here in problems.each("designs", setup.designs):
        add_design(war, design, here, book=True)
    _add_empires(war, setup, ctx, problems)
    _add_owners(war, setup, problems)
    _add_planets(war, setup, problems)
    add_garrisons(war, setup, ctx, problems)
    named: dict[str, list[str]] = {}
    for squadron in setup.squadrons:
        named.setdefault(fold(squadron.owner), []).extend(ship.name for ship in squadron.ships if ship.name)
    for owner, name in [(s.owner, s.name) for s in setup.squadrons] + [(b.owner, b.name) for b in setup.brigades]:
        named.setdefault(fold(owner), []).append(name)
    for squadron, here in problems.each("squadrons", setup.squadrons):
        add_squadron(war, squadron, 0, ctx, here, kept_names=named[fold(squadron.owner)])
    for brigade, here in problems.each("brigades", setup.brigades):
        add_brigade(war, brigade, 0, ctx, here)
    if problems:
        faulty = _faulty_names(setup, problems)
        raise Refused(each for each in problems.found if not _follows_on(each, faulty))
    for empire in war.empires.values():  # a starting class has no design fee
        classes = (ship.design for ship, _ in war.ships_of(empire.name))
        empire.classes = [design for design in dict.fromkeys(classes) if not war.designs[design].book]
    trace_supply(war)
    appoint_first(war, ctx)
    keep_starting_secrets(war)
    return war.state


def _faulty_names(setup: FleetThrustSetupForm, problems: Problems) -> set[tuple[str, str]]:
    """The list and folded name of each entry that has a problem of its own, and so may not have been made."""
    places = {each.path[:2] for each in problems.found if len(each.path) > 1}
    entries = ((str(key), getattr(setup, str(key))[index]) for key, index in places)
    return {(key, fold(entry.name)) for key, entry in entries if hasattr(entry, "name")}


def _follows_on(problem: Problem, faulty: set[tuple[str, str]]) -> bool:
    """Only the first fault is worth hearing of, not every later mention of the thing."""
    if problem.typed is None:
        return False
    key = problem.path[-1]
    lists = NAMED_IN.get((str(problem.path[0]), key if isinstance(key, str) else None), [])
    stems = (problem.typed, problem.typed.rpartition(".")[0], problem.typed.rpartition("/")[0])
    return any((each, fold(stem)) in faulty for each in lists for stem in stems)


def _starmap(setup: FleetThrustSetupForm, problems: Problems) -> StarMap:
    systems: dict[str, System] = {}
    taken: dict[Hex, str] = {}
    for form, here in problems.each("systems", setup.systems):
        hex = parse_hex(form.hex)
        if hex is None:
            here.at("hex").add(f'"{form.hex}" is not a hex. Write the column and then the row, as "0307" or "104,27".')
        elif parse_hex(form.name):
            here.at("name").add(f'A system cannot be called "{form.name}": that reads as a hex number.')
        elif is_new(form.name, systems, "system", here):
            system = System(form.name, hex, form.rings, form.character)
            if other := next((taken[each] for each in system.hexes if each in taken), None):
                here.at("hex").add(f"{form.name} at {hex} overlaps {other}. A system takes its own hex and a ring.")
            systems[form.name] = system
            taken |= dict.fromkeys(system.hexes, form.name)
    unjoined = StarMap(list(systems.values()), [], setup.settings.travel)
    lanes = []
    for pair, here in problems.each("lanes", setup.lanes):
        a, b = (_lane_end(unjoined, typed, here.at(end)) for end, typed in enumerate(pair))
        if a and b and unjoined.system_at(a) is unjoined.system_at(b):
            here.add(f"A lane joins two systems, but {pair[0]} and {pair[1]} are in the same one.")
        elif a and b:
            lanes.append((a, b))
    planets = {form.name: list[str](form.character) for form in (*setup.colonies, *setup.sites) if form.character}
    starmap = StarMap(unjoined.systems, lanes, setup.settings.travel, planets)
    if not problems:
        check_lanes(starmap, problems.at("lanes"))
    return starmap


def check_lanes(starmap: StarMap, problems: Problems) -> None:
    if starmap.travel == "lanes" and len(starmap.systems) > 1 and not starmap.lanes:
        problems.add('With travel = "lanes" no ship could leave its system, since the setup lists no lanes.')


def _lane_end(starmap: StarMap, typed: str, problems: Problems) -> Hex | None:
    hex = starmap.locate(typed, problems)
    system = hex and starmap.system_at(hex)
    if hex and (not system or system.hex == hex):
        problems.add(
            f"A lane ends in a system's outer hex, and {typed} is not one.", f"{system.name}.N" if system else None
        )
        return None
    return hex


def _add_empires(war: War, setup: FleetThrustSetupForm, ctx: Context, problems: Problems) -> None:
    for form, here in problems.each("empires", setup.empires):
        if "/" in form.name or match(form.name, [NOBODY]):
            here.at("name").add(f'An empire cannot be called "{form.name}": a result gives "/" and "nobody" a meaning.')
        elif is_new(form.name, war.empires, "empire", here):
            empire = war.empires[form.name] = Empire(form.name, form.tech, names=NameBook(list(form.ship_names)))
            ctx.ledger.earn(form.name, form.treasury, "opening", "the treasury at the start")
            for models, there in here.each("models", form.models):
                if design := there.at("design").name(models.design, [*war.designs, *war.elements], "design"):
                    empire.models[design] = empire.models.get(design, 0) + models.count
    treaties: list[tuple[str, Terms]] = [("peace", "peace"), ("alliances", "alliance")]
    for key, terms in treaties:
        for group, here in problems.each(key, getattr(setup, key)):
            known = {here.at(index).name(typed, war.empires, "empire") for index, typed in enumerate(group)}
            for one, other in permutations([name for name in war.empires if name in known], 2):
                war.empires[one].offers[other] = terms


def _add_owners(war: War, setup: FleetThrustSetupForm, problems: Problems) -> None:
    for key in ("designs", "brigade_types"):
        for form, here in problems.each(key, getattr(setup, key)):
            named = [here.at("owner").name(typed, war.empires, "empire") for typed in form.owner]
            if owners := [empire for empire in war.empires if empire in named]:
                war.state.owners[form.name] = owners


def _add_planets(war: War, setup: FleetThrustSetupForm, problems: Problems) -> None:
    for form, here in problems.each("colonies", setup.colonies):
        hex = _planet_hex(war, form, here)
        owner = form.owner and here.at("owner").name(form.owner, war.empires, "empire")
        colony = Colony(form.name, hex or "", form.size, owner, form.yard, form.hexes, sorted(set(form.ocean)))
        if colony.ocean and colony.ocean[-1] > form.hexes:
            here.at("ocean").add(f"{form.name} has only {form.hexes} hexes, so hex {colony.ocean[-1]} cannot be ocean.")
        if not colony.land:
            here.at("ocean").add(f"{form.name} is all ocean. A colony needs one hex of land.")
        elif hex:
            war.colonies[form.name] = colony
            if owner and war.empires[owner].capital is None:
                war.empires[owner].capital, war.empires[owner].original_capital = form.name, True
    for site, here in problems.each("sites", setup.sites):
        if hex := _planet_hex(war, site, here):
            war.state.sites[site.name] = Site(site.name, hex, site.hexes)


def _planet_hex(war: War, form: SiteForm, problems: Problems) -> Hex | None:
    starmap = war.state.starmap
    hex = starmap.locate(form.at, problems.at("at"))
    if len(form.character) > form.hexes:
        given = len(form.character)
        problems.at("character").add(f"{form.name} has {counted(form.hexes, 'hex', 'hexes')}, but {given} characters.")
    if hex and starmap.system_at(hex) is None:
        problems.at("at").add(f"{form.name} must be in a system, and {hex} is deep space.")
        return None
    return hex if is_new(form.name, [*war.colonies, *war.state.sites], "colony or site", problems) else None

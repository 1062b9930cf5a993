"""The map of the war, from a view alone."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.dice import Dice
from fleetthrust.core.output.chart import Chart, Ground, Link, Marker, Place
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.ruleset import View
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.characters import ground_character, space_character
from fleetthrust.rulesets.fleet_thrust.movement.fleets import fleet_of, leader_of, plot
from fleetthrust.rulesets.fleet_thrust.movement.supply import lines_of
from fleetthrust.rulesets.fleet_thrust.orders.intentions import intention
from fleetthrust.rulesets.fleet_thrust.state import Colony, Engagement, Galaxy
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex, coordinates, hex_at, neighbours, ring

MOST_HEXES = 2500  # beyond this, empty space is left blank
MOST_QUIET_PLANETS = 30  # beyond this, a planet has an inset only if there is something on it
WORDS = {"world": "colony", "force": "squadron", "supply": "supply line", "region": "outer hex", "centre": "inner hex"}
PLANET_WORDS = {"world": "ground", "force": "brigade", "water": "ocean"}
_PLANET = "0101"  # any hex with all six neighbours


def chart(war: War, view: View[Galaxy]) -> Chart:
    state = war.state
    markers = [_battle(each, each.hex) for each in state.engagements.values() if not each.waits]
    markers += [_colony(war, each) for each in war.colonies.values()]
    markers += [Marker("site", each.hex, each.name) for each in state.sites.values()]
    markers += [_squadron(war, each) for each in war.squadrons.values()]
    markers += _sightings(war, view)
    links = [Link("lane", list(lane)) for lane in state.starmap.lanes]
    links += [*_supply_lines(war, view.viewer), *_routes(war, view.viewer)]
    wanted = {marker.place for marker in markers} | {hex for link in links for hex in link.places}
    whose = f"As {view.viewer} knows it" if view.viewer else "The referee's map"
    return Chart(
        f"{whose}, week {view.turn}",
        "hex",
        [_place(war, hex, view.dice) for hex in _cropped(war, wanted)],
        links,
        markers,
        list(war.empires),
        list(_planets(war, view.dice)),
        WORDS,
    )


def _cropped(war: War, wanted: set[Hex]) -> list[Hex]:
    starmap = war.state.starmap
    hexes = wanted | {hex for system in starmap.systems for hex in system.hexes}
    if hexes and starmap.travel == "open":
        columns, rows = (range(min(each), max(each) + 1) for each in zip(*map(coordinates, hexes), strict=True))
        if len(columns) * len(rows) <= MOST_HEXES:
            hexes = {hex_at(column, row) for column in columns for row in rows}
        hexes |= {near for hex in wanted for near in neighbours(hex)}
    return sorted(hexes, key=coordinates)


def _place(war: War, hex: Hex, dice: Dice | None) -> Place:
    system = war.state.starmap.system_at(hex)
    if system is None:
        return Place(hex, hex, *coordinates(hex))
    inner = system.hex == hex
    ground: Ground = "centre" if inner else "region"
    label, character = system.name if inner else "", space_character(war.state, dice, hex) if dice else ""
    return Place(hex, war.place(hex), *coordinates(hex), label, ground, system.name, character=character)


def _battle(battle: Engagement, place: str) -> Marker:
    return Marker("battle", place, battle.id, note=" against ".join(map(listed, battle.sides)))


def _colony(war: War, colony: Colony) -> Marker:
    capital = colony.owner is not None and war.empires[colony.owner].capital == colony.name
    works = colony.works
    has = {"sector capital": works.sector_capital, "yard": colony.yard, "gate": works.gate, "sensors": works.sensors}
    tags = [f"size {colony.size}", *(word for word, there in has.items() if there)]
    note = "invaded" if war.invaded(colony) else "" if colony.owner else "neutral"
    return Marker("world", colony.hex, colony.name, colony.owner, tags, note, capital=capital)


def _squadron(war: War, squadron: Squadron) -> Marker:
    troops = listed(each.name for each in war.aboard(squadron))
    base = fleet.is_base(squadron, war.designs)
    notes = [
        counted(len(squadron.ships), "ship") if squadron.ships and not base else "",
        "raiding" if squadron.posture is fleet.Posture.RAID else "",
        troops and f"carrying {troops}",
        intention(war, squadron),
    ]
    return Marker(
        "base" if base else "force",
        squadron.hex,
        squadron.name,
        squadron.owner,
        note=", ".join(filter(None, notes)),
        cut_off=not squadron.in_supply,
    )


def _sightings(war: War, view: View[Galaxy]) -> Iterator[Marker]:
    """The referee sees what is there, and needs nobody's memory of it."""
    for seen in war.empires[view.viewer].intelligence.sightings if view.viewer else ():
        age = view.turn - seen.turn
        when = f"{counted(age, 'week')} ago" if age else "this week"
        yield Marker("sighting", seen.hex, when, seen.owner, note=seen.what)


def _supply_lines(war: War, viewer: str | None) -> Iterator[Link]:
    """A player cannot trace another's line, not knowing what blocks it."""
    for empire in [viewer] if viewer else war.empires:
        lines = lines_of(war, empire)
        for squadron in war.squadrons_of(empire):
            if squadron.in_supply and len(line := lines.line(squadron.hex)) > 1:
                yield Link("supply", line[::-1], empire, squadron.name)


def _routes(war: War, viewer: str | None) -> Iterator[Link]:
    """As each would sail if the week ran now, steering by what its owner knows."""
    closed = set(war.frozen())
    avoid: dict[str, set[Hex]] = {}
    for id, course in war.state.courses.items():
        squadron = war.squadrons.get(id)
        if squadron is None or len(leader_of(war, squadron)) > 1:
            continue
        owner = squadron.owner
        if owner not in avoid:
            avoid[owner] = (war if viewer else seen_by(war, owner)).blockaded_against(owner)
        followed = war.squadrons.get(course.chase or course.company or "")
        goals = [followed.hex] if followed else course.waypoints
        if route := plot(war, fleet_of(war, squadron), goals, closed, avoid[owner]):
            yield Link("route", [squadron.hex, *route], owner, squadron.name)


def _planets(war: War, dice: Dice | None) -> Iterator[Chart]:
    for colony in war.colonies.values():
        brigades = war.brigades_on(colony.name)
        if brigades or colony.holders or len(war.colonies) <= MOST_QUIET_PLANETS:
            yield _planet(war, colony, brigades, dice)


def _planet(war: War, colony: Colony, brigades: list[Brigade], dice: Dice | None) -> Chart:
    places = []
    for number, hex in enumerate([_PLANET, *ring(_PLANET, 1)][: colony.hexes], 1):
        place = Place(str(number), f"{colony.name}/{number}", *coordinates(hex), ground="water")
        if number in colony.land:
            character = ground_character(war.state, dice, colony.name, number) if dice else ""
            place = replace(place, ground="open", owner=colony.holder(number), character=character)
        places.append(place)
    fights = (each for each in war.state.engagements.values() if each.colony == colony.name and not each.waits)
    markers = [_battle(each, str(each.ground)) for each in fights]
    if divided := any(colony.holder(number) != colony.owner for number in colony.land):
        markers += [Marker("world", each.id, "", each.owner) for each in places if each.owner]
    markers += [
        Marker("force", str(each.hex), each.name, each.owner, note=intention(war, each), cut_off=not each.in_supply)
        for each in brigades
    ]
    note = (colony.owner or "Neutral") + (", in part" if divided else "")
    return Chart(colony.name, "hex", places, [], markers, list(war.empires), words=PLANET_WORDS, note=note)

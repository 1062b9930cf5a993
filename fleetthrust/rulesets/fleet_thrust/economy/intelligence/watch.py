"""Writes down what each empire sees and what its sensors pick up, and forgets what is stale."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import counted
from fleetthrust.economy.spies import sensor_range
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import sight
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import Sighting
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.space.hexes import Hex, distance


def reach_of(war: War, colony: Colony) -> int | None:
    """In hexes, if it has sensors. Both kinds of capital do."""
    if colony.owner is None:
        return None
    owner, tables = war.empires[colony.owner], war.tables.lightyear_intelligence
    is_seat = owner.capital == colony.name
    if not (is_seat or colony.works.sensors or colony.works.sector_capital):
        return None
    return sensor_range(owner.tech, tables.sensors, imperial_capital=is_seat) // tables.watch.light_years_a_hex


def look_about(war: War, empire: Empire, turn: int) -> None:
    """What is in sight replaces whatever was known of those places and squadrons."""
    friends, watched = war.friends_of(empire.name), sight.in_sight(war, empire.name)
    fresh = list(forces_at(war, watched, war.empires.keys() - friends, empire.name, turn))
    recognised, table = {each.unit for each in fresh if each.unit}, war.tables.lightyear_intelligence.watch

    def still_news(old: Sighting) -> bool:
        if old.source == "sensors":
            return turn - old.turn < table.contact_weeks
        return turn - old.turn < table.sighting_weeks and old.hex not in watched and old.unit not in recognised

    kept = [each for each in empire.intelligence.sightings if each.owner not in friends and still_news(each)]
    empire.intelligence.sightings = fresh + kept


def forces_at(war: War, hexes: set[Hex], owners: set[str], viewer: str, turn: int) -> Iterator[Sighting]:
    """Classes and troop counts."""
    unknown = sight.unknown_designs(war, viewer)
    for squadron in war.squadrons.values():
        if squadron.hex in hexes and squadron.owner in owners:
            designs = (war.designs[ship.design] for ship in squadron.ships)
            seen = [sight.outline(war, each) if each.name in unknown else each for each in designs]
            ships = dict(Counter(each.name for each in seen))
            masses = {each.name: each.mass for each in seen if each.name not in war.designs}
            what = f"{squadron.name}: {sight.tally(each.name for each in seen)}"
            yield Sighting(turn, squadron.hex, squadron.owner, what, "sight", squadron.id, ships, masses)
    garrisons: dict[tuple[str, str], list[Brigade]] = {}
    for brigade in war.brigades.values():
        if brigade.colony and brigade.owner in owners and war.hex_of(brigade) in hexes:
            garrisons.setdefault((brigade.colony, brigade.owner), []).append(brigade)
    for (colony, owner), troops in garrisons.items():
        what = f"{counted(len(troops), 'brigade')} on {colony}, {sum(each.points for each in troops):,} DSII points"
        yield Sighting(turn, war.colonies[colony].hex, owner, what, brigades={colony: len(troops)})


def read_sensors(war: War, empire: Empire, ctx: Context) -> None:
    """The number and size of ships that took an FTL step in range, and are not now in plain sight."""
    friends, watched = war.friends_of(empire.name), sight.in_sight(war, empire.name)
    colonies = (each for each in war.colonies.values() if each.owner in friends)
    stations = [(each.hex, reach) for each in colonies if (reach := reach_of(war, each)) is not None]
    contacts = []
    for id, trail in war.state.trails.items():
        squadron = war.squadrons.get(id)
        if squadron is None or squadron.owner in friends or squadron.hex in watched:
            continue
        blooms = (hex for step in pairwise(trail) if war.state.starmap.needs_ftl(*step) for hex in step)
        if heard := [hex for hex in blooms if any(distance(hex, at) <= reach for at, reach in stations)]:
            sizes = [war.designs[ship.design].role or "ship" for ship in squadron.ships]
            what, ships = sight.tally(sizes), dict(Counter(sizes))
            contacts.append(Sighting(ctx.turn, heard[-1], squadron.owner, what, "sensors", ships=ships))
    contacts.sort(key=lambda each: (each.hex, each.owner, each.what))
    for each in contacts:
        news = f"Sensors pick up ships of {each.owner} at {war.place(each.hex)}: {each.what}."
        ctx.tell(news, empire.name, News.SIGHTING, empire=empire.name, other=each.owner, place=war.place(each.hex))
    empire.intelligence.sightings[:0] = contacts


def end_lost_chases(war: War, ctx: Context) -> None:
    """Else the chaser's course would point at a squadron that nobody can see."""
    in_sight = cache(partial(sight.in_sight, war))
    for id, course in list(war.state.courses.items()):
        chaser, quarry = war.squadrons[id], war.squadrons.get(course.chase or "")
        if quarry and not fleet.is_base(quarry, war.designs) and quarry.hex not in in_sight(chaser.owner):
            del war.state.courses[id]
            news = f"{chaser.name} has lost sight of its quarry, and holds at {war.place(chaser.hex)}."
            ctx.tell(
                news, chaser.owner, News.LAPSE, empire=chaser.owner, place=war.place(chaser.hex), force=chaser.name
            )


def keep_watch(war: War, ctx: Context) -> None:
    if war.settings.fog:
        end_lost_chases(war, ctx)
        for empire in war.players():
            look_about(war, empire, ctx.turn)


def remember_battle(war: War, battle: Battle) -> None:
    """A class once fought is always recognised, and squadrons seen destroyed are not remembered as still there."""
    for empire in battle.empires:
        sight.meet(war, empire, {unit.design for unit in battle.units if unit.kind == "ship"})
    destroyed = {unit.group for unit in battle.units} - war.squadrons.keys()
    for empire in battle.empires if war.settings.fog else ():
        files = war.empires[empire].intelligence
        files.sightings = [each for each in files.sightings if each.unit not in destroyed]

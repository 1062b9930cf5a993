"""What an empire knows of the others, and what its spies are about."""

from collections.abc import Iterator

from fleetthrust.core.output.sections import Cell, Section, Table
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.fleet_thrust.economy.intelligence import missions, sight, watch
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def intelligence_sections(war: War, empire: Empire, turn: int) -> Iterator[Section]:
    files = empire.intelligence
    if forces := list(_others_forces(war, empire, turn)):
        yield Section("Intelligence", table=Table(["Age", "Empire", "At", "Forces", "From"], forces))
    week = war.monthly_week(turn + (war.state.orders_done == turn))
    lines = [f"The {missions.in_words(each)} is set for week {week}." for each in files.planned]
    lines += [f"Word of the {missions.in_words(each)} comes next week." for each in files.afield]
    reaches = ((each.name, watch.reach_of(war, each)) for each in war.colonies_of(empire.name))
    stations = [f"{counted(reach, 'hex', 'hexes')} from {name}" for name, reach in reaches if reach is not None]
    if stations and war.settings.fog:
        lines.append(f"Your sensors reach {listed(stations)}.")
    if files.devices:
        lines.append(f"Stolen plans let you build: {listed(files.devices)}.")
    rows: list[list[Cell]] = [[_age(turn - each.turn), each.owner, each.what] for each in files.findings]
    if lines or rows:
        yield Section("Spies and sensors", lines, Table(["Age", "Empire", "Spies found"], rows) if rows else None)


def _others_forces(war: War, empire: Empire, turn: int) -> Iterator[list[Cell]]:
    """What is in sight, then what was last known, then the bases of which only the place is known."""
    others = war.empires.keys() - {empire.name}
    hexes = sight.in_sight(war, empire.name) if war.settings.fog else sight.posts_of(war, set(war.empires))
    for each in watch.forces_at(war, hexes, others, empire.name, turn):
        yield ["now", each.owner, war.place(each.hex), each.what, each.source]
    for each in empire.intelligence.sightings if war.settings.fog else ():
        yield [_age(turn - each.turn), each.owner, war.place(each.hex), each.what, each.source]
    for base in war.squadrons.values():
        if base.hex not in hexes:
            yield ["now", base.owner, war.place(base.hex), f"{base.name}: a base", "charts"]


def _age(weeks: int) -> str:
    return counted(weeks, "week") if weeks else "this week"

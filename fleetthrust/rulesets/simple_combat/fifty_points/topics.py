"""The status, reports and map, made from one view."""

from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.simple_combat.fifty_points import grid, victory
from fleetthrust.rulesets.simple_combat.fifty_points.building import turns_needed
from fleetthrust.rulesets.simple_combat.fifty_points.movement import tally
from fleetthrust.rulesets.simple_combat.fifty_points.planets import teams_left
from fleetthrust.rulesets.simple_combat.fifty_points.state import REFINERIES, Fleet, Settlement, System
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone


def describe(zone: Zone, view: View[Settlement], topic: str, subject: str | None) -> Description:
    powers = [name for name in zone.state.powers if view.viewer in (None, name)]
    if topic == "status":
        sections = [_victory(zone, powers), _sectors(zone, powers), _fleets(zone)]
        return Description(sections, {"empires": [_data(zone, view, name) for name in powers]})
    if topic == "report" and view.viewer in zone.state.powers:
        sections = [_victory(zone, powers), _sectors(zone, powers), _fleets(zone), _ships(zone, powers[0])]
        idle = [
            f"{each.name} has nothing to build." for each in zone.yards(powers[0]) if not (each.building or each.queue)
        ]
        sections += [*_yards(zone, view, powers).sections, _systems(zone)]
        return Description(sections, {**_data(zone, view, powers[0]), "attention": idle})
    if topic == "gazette":
        return _gazette(zone)
    if topic == "yards":
        problems = Problems()
        named = [problems.name(subject, powers, "power") or ""] if subject else powers
        problems.refuse()
        return _yards(zone, view, named)
    if topic == "designs":
        classes = zone.combat.describe_classes(subject)
        rows: list[list[Cell]] = [[kind, price.turns, price.units] for kind, price in zone.numbers.ships.items()]
        classes.sections.append(Section("What a yard builds", table=Table(["Class", "Turns", "Units"], rows)))
        return classes
    raise Refused(f"Fifty Points has nothing to show about {topic}.")


def _section(title: str, columns: list[str], rows: list[list[Cell]]) -> Section:
    return Section(title, table=Table(columns, rows)) if rows else Section(title, ["None."])


def _data(zone: Zone, view: View[Settlement], name: str) -> dict[str, Any]:
    return {
        "name": name,
        "treasury": unspent(view.balances, name),
        "doctrine": zone.state.powers[name].doctrine,
        "entry": zone.state.powers[name].entry,
        "systems": [each.name for each in zone.colonies(name)],
        "fleets": [{"name": f.name, "at": f.square, "ships": [s.name for s in f.ships]} for f in zone.fleets(name)],
        "victory": {what: {"has": has, "needs": needs} for what, (has, needs) in victory.progress(zone, name).items()},
    }


def _victory(zone: Zone, powers: list[str]) -> Section:
    each = [victory.progress(zone, name) for name in powers]
    rows: list[list[Cell]] = [
        [what, needs, *(one[what][0] for one in each)] for first in each[:1] for what, (_, needs) in first.items()
    ]
    section = _section("Towards victory", ["Condition", "Needed", *powers], rows)
    section.lines = [f"{p.name} is {p.doctrine}, and enters at {p.entry}." for p in zone.state.powers.values()]
    return section


def _sectors(zone: Zone, powers: list[str]) -> Section:
    needed = zone.numbers.victory.systems
    rows: list[list[Cell]] = [
        [sector, needed, *(victory.counted_in(zone, name, sector) for name in powers)] for sector in zone.state.sectors
    ]
    return _section("Systems that count", ["Sector", "Needed", *powers], rows)


def _doing(zone: Zone, fleet: Fleet) -> str:
    if fleet.to:
        return f"to {zone.place(fleet.to)} in {grid.distance(fleet.square, fleet.to)}, then {ABOUT[fleet.task]}"
    if fleet.task in ("yard", "satellite", *REFINERIES):
        return f"{ABOUT[fleet.task]}, {fleet.progress}/{turns_needed(zone, fleet)}"
    if fleet.progress:
        return f"{ABOUT[fleet.task]}, {fleet.progress} tried"
    return "" if fleet.task == "hold" else ABOUT[fleet.task]


def _fleets(zone: Zone) -> Section:
    rows: list[list[Cell]] = [
        [fleet.owner, fleet.name, zone.place(fleet.square), tally(fleet.ships), _doing(zone, fleet)]
        for name in zone.state.powers
        for fleet in zone.fleets(name)
    ]
    return _section("Fleets", ["Power", "Fleet", "At", "Ships", "Orders"], rows)


def _ships(zone: Zone, power: str) -> Section:
    def freight(ship_id: str) -> str:
        run = zone.state.runs.get(ship_id)
        convoy = (
            "" if run is None else "convoy: return to the entry" if run.landed else "convoy: reach a system of yours"
        )
        return "; ".join(filter(None, (zone.state.cargo.get(ship_id), convoy)))

    rows: list[list[Cell]] = [
        [ship.name, ship.kind, fleet.name, ship.track, ship.parties, freight(ship.id)]
        for fleet in zone.fleets(power)
        for ship in fleet.ships
    ]
    return _section("Ships", ["Ship", "Class", "Fleet", "Damage", "Parties", "Freight"], rows)


def _yards(zone: Zone, view: View[Settlement], powers: list[str]) -> Description:
    columns, prices = ["Power", "Yard", "At", "Units", "Odd loads", "Building", "Queue"], zone.numbers.ships
    rows: list[list[Cell]] = [
        [
            name,
            yard.name,
            zone.place(yard.square),
            zone.units(view.balances, yard),
            ", ".join(f"{loads} {material}" for material, loads in yard.loads.items()),
            f"{yard.building} {yard.progress}/{prices[yard.building].turns}" if yard.building else "",
            ", ".join(yard.queue),
        ]
        for name in powers
        for yard in zone.yards(name)
    ]
    data = [dict(zip((each.lower().replace(" ", "_") for each in columns), row, strict=True)) for row in rows]
    return Description([_section("Yards", columns, rows)], data)


def _notes(zone: Zone, system: System) -> str:
    notes = ["pirates"] * system.pirates + ["materials"] * system.rich
    notes += [f"{material} refinery with {loads}" for material, loads in system.refineries.items()]
    notes += [f"{teams_left(zone, system)} teams left"] * bool(system.teams_lost)
    notes += [f"{system.claimant} claims it in turn {system.claim_turn}"] * bool(system.claimant)
    return ", ".join(notes)


def _systems(zone: Zone) -> Section:
    rows: list[list[Cell]] = [
        [s.name, s.square, s.sector, s.owner or "", s.rating or "", tally(s.guards + s.installations), _notes(zone, s)]
        for s in zone.state.systems
        if s.rating or s.owner
    ]
    return _section("Known systems", ["System", "Square", "Sector", "Held by", "Rating", "Defences", "Notes"], rows)


def _gazette(zone: Zone) -> Description:
    state = zone.state
    held = {
        name: [sum(s.sector == each for s in zone.colonies(name)) for each in state.sectors] for name in state.powers
    }
    rows: list[list[Cell]] = [[name, state.powers[name].doctrine, *counts] for name, counts in held.items()]
    return Description([_section("Systems held", ["Power", "Doctrine", *state.sectors], rows)], {"systems": held})


def chart(zone: Zone) -> Chart:
    state, places = zone.state, []
    for square in zone.squares:
        (x, y), system = grid.position(square), zone.system_at.get(square)
        sector = state.sectors[x * len(state.sectors) // state.width]
        places.append(Place(square, zone.place(square), x, y, region=sector, owner=system.owner if system else None))
    markers = [Marker("world", s.square, s.name, s.owner, note=_notes(zone, s)) for s in state.systems]
    markers += [Marker("site", each.entry, "Entry", each.name) for each in state.powers.values()]
    markers += [Marker("base", each.square, each.name, each.owner) for each in state.yards]
    markers += [Marker("force", each.square, each.name, each.owner, note=tally(each.ships)) for each in state.fleets]
    markers += [Marker("battle", each.at, each.id) for each in state.fights.values()]
    links = [Link("route", grid.path(f.square, f.to), f.owner, f.name) for f in state.fleets if f.to]
    words = {"force": "fleet", "base": "yard", "world": "system", "site": "entry square"}
    note = f"The sectors, from the left: {', '.join(state.sectors)}."
    return Chart("The zone", "square", places, links, markers, list(state.powers), words=words, note=note)

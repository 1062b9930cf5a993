"""The campaign in words and as a map, for whoever's view it is."""

from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.contact import scan_words
from fleetthrust.rulesets.conquest.movement import route, speed
from fleetthrust.rulesets.conquest.pilots import wing_words
from fleetthrust.rulesets.conquest.state import Fleet, Realm, Wing
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.ship import Ship, damage_words
from fleetthrust.space.hexes import coordinates


def describe(war: War, view: View[Realm], topic: str, subject: str | None) -> Description:
    problems = Problems()
    if topic == "status":
        return _status(war, view)
    if topic == "report" and view.viewer is not None:
        return _report(war, view, view.viewer)
    if topic == "gazette":
        return Description([_standings(war)], {})
    if topic == "yards":
        from fleetthrust.rulesets.conquest.yard_sheet import yards

        known = _known(war, view)
        empires = [problems.name(subject, known, "empire") or ""] if subject else known
        problems.refuse()
        return yards(war, empires, view.turn, view.balances)
    if topic == "designs":
        from fleetthrust.ships.catalogue import design_details, design_list

        design = problems.find(subject, war.state.designs, "design") if subject else None
        problems.refuse()
        return design_details(design, war.tables.full_thrust) if design else design_list(war.state.designs.values())
    raise Refused(f"Advanced conquest has nothing to show about {topic}.")


def fleet_value(war: War, empire: str) -> int:
    return war.value([ship for ship, _ in war.ships_of(empire)])


def _known(war: War, view: View[Realm]) -> list[str]:
    return [name for name in war.state.empires if view.viewer in (None, name)]


def _status(war: War, view: View[Realm]) -> Description:
    known = _known(war, view)
    empires: list[dict[str, Any]] = [
        {
            "name": name,
            "treasury": unspent(view.balances, name),
            "worlds": len(war.worlds_of(name)),
            "production": war.production(name),
            "fleet_value": fleet_value(war, name),
            "fallen": war.state.empires[name].fallen,
        }
        for name in known
    ]
    rows = [[each["name"], each["treasury"], each["fleet_value"]] for each in empires]
    fleets = [fleet for name in known for fleet in war.fleets_of(name)]
    sections = [
        Section("Empires", table=Table(["Empire", "Treasury", "Fleet value"], rows)),
        _standings(war),
        _fleets(war, fleets),
        *_contacts(war, view),
    ]
    data = {
        "empires": empires,
        "worlds": [
            {"name": w.name, "hex": w.hex, "kind": w.kind, "owner": w.owner, "production": w.production}
            for w in war.state.worlds.values()
        ],
        "fleets": [
            {"name": f.name, "empire": f.owner, "hex": f.hex, "ships": [s.name for s in f.ships]}
            | {"marines": war.marines_in(f)}
            for f in fleets
        ],
    }
    return Description(sections, data)


def _standings(war: War) -> Section:
    rows: list[list[Cell]] = []
    for name, empire in war.state.empires.items():
        founded = [world for world in war.state.worlds.values() if world.founder == name]
        kept = "fallen" if empire.fallen else f"holds {sum(w.owner == name for w in founded)} of {len(founded)}"
        rows.append([name, len(war.worlds_of(name)), war.production(name), kept])
    return Section("Standings", table=Table(["Empire", "Worlds", "Production", "Own territory"], rows))


def _fleets(war: War, fleets: list[Fleet]) -> Section:
    rows: list[list[Cell]] = [
        [f.name, f.owner, war.place(f.hex), len(f.ships), war.value(f.ships), war.marines_in(f), _orders(war, f)]
        for f in fleets
    ]
    return Section("Fleets", table=Table(["Fleet", "Empire", "At", "Ships", "Value", "Marines", "Orders"], rows))


def _orders(war: War, fleet: Fleet) -> str:
    words = [f"bound for {war.place(fleet.bound_for)}"] if fleet.bound_for else []
    words += ["to land"] * (fleet.landing is not None) + [f"{fleet.on_contact} on contact"] * bool(fleet.on_contact)
    return ", ".join(words)


def _seen(fleet: Fleet) -> str:
    return counted(len(fleet.ships), "ship") if fleet.ships else scan_words(fleet.scan) or "too far to scan"


def _contacts(war: War, view: View[Realm]) -> list[Section]:
    others = (fleet for fleet in war.state.fleets.values() if view.viewer not in (None, fleet.owner))
    rows: list[list[Cell]] = [[fleet.owner, war.place(fleet.hex), _seen(fleet)] for fleet in others]
    return [Section("Contacts", table=Table(["Empire", "At", "Scan"], rows))] if rows else []


def _report(war: War, view: View[Realm], empire: str) -> Description:
    worlds: list[list[Cell]] = [
        [w.name, w.hex, w.kind, w.production, w.yard, w.yard_damage, w.marines] for w in war.worlds_of(empire)
    ]
    ships: list[list[Cell]] = [[s.name, f.name, s.design, _condition(war, s)] for s, f in war.ships_of(empire)]
    attention = [
        f"{fleet.owner} has {_seen(fleet)} at {war.place(fleet.hex)}."
        for fleet in war.state.fleets.values()
        if fleet.scan
    ]
    sections = [
        *_contacts(war, view),
        _fleets(war, war.fleets_of(empire)),
        Section("Ships", table=Table(["Ship", "Fleet", "Design", "Condition"], ships)),
        Section("Worlds", table=Table(["World", "Hex", "Type", "Production", "Yard", "Yard hits", "Marines"], worlds)),
        _standings(war),
    ]
    return Description(sections, _status(war, view).data | {"attention": attention})


def _condition(war: War, ship: Ship) -> str:
    design, marines = war.design(ship), war.state.marines.get(ship.id, 0)
    words = [damage_words(ship, design), f"{marines} marines" if marines else ""]
    for group in design.groups if war.settings.fighter_quality else ():
        words.append(f"{group} {wing_words(war.state.wings.get(f'{ship.id}/{group}', Wing()))}")
    return "; ".join(filter(None, words))


def chart(war: War, view: View[Realm]) -> Chart:
    state, hexes = war.state, set(war.state.hexes)
    worlds = {world.hex: world for world in state.worlds.values()}
    regions = {hex: empire.name for empire in state.empires.values() for hex in empire.territory}
    places = []
    for hex in state.hexes:
        label, owner = (worlds[hex].name, worlds[hex].owner) if hex in worlds else ("", None)
        column, row = coordinates(hex)
        places.append(Place(hex, label or hex, column, row, label, "region", regions.get(hex, "neutral"), owner))
    markers = [
        Marker("world", w.hex, w.name, w.owner, note=f"{w.kind}, {w.production}", capital=w.kind == "homeworld")
        for w in worlds.values()
    ]
    links = []
    for fleet in state.fleets.values():
        if view.viewer not in (None, fleet.owner):
            markers.append(Marker("sighting", fleet.hex, fleet.name, fleet.owner, note=_seen(fleet)))
        elif war.is_base(fleet):
            markers.append(Marker("base", fleet.hex, fleet.name, fleet.owner, note=counted(len(fleet.ships), "base")))
        else:
            note = f"{_seen(fleet)}, moves {speed(war, fleet)}"
            markers.append(Marker("force", fleet.hex, fleet.name, fleet.owner, note=note))
        if fleet.bound_for:
            links.append(Link("route", [fleet.hex, *route(hexes, fleet.hex, fleet.bound_for)], fleet.owner, fleet.name))
    markers += [Marker("battle", each.hex, each.id) for each in state.engagements.values()]
    words = {"force": "fleet", "sighting": "contact"}
    return Chart("The territories", "hex", places, links, markers, list(state.empires), words=words)

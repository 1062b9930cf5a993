"""Where the campaign stands, for whoever's view it is."""

from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.combat.scanning import scan_words
from fleetthrust.rulesets.conquest.state import Fleet, Realm
from fleetthrust.rulesets.conquest.war import War


def known_empires(view: View[Realm]) -> list[str]:
    return [name for name in view.state.empires if view.viewer in (None, name)]


def status(war: War, view: View[Realm]) -> Description[Facts]:
    known = known_empires(view)
    empires: list[dict[str, Any]] = [
        {
            "name": name,
            "treasury": unspent(view.balances, name),
            "worlds": len(war.worlds_of(name)),
            "production": war.production(name),
            "fleet_value": war.fleet_value(name),
            "fallen": war.state.empires[name].fallen,
        }
        for name in known
    ]
    rows = [[each["name"], each["treasury"], each["fleet_value"]] for each in empires]
    fleets = [fleet for name in known for fleet in war.fleets_of(name)]
    sections = [
        Section("Empires", table=Table(["Empire", "Treasury", "Fleet value"], rows)),
        territories(war),
        fleet_table(war, fleets),
        *contact_table(war, view),
    ]
    data: Facts = {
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


def territories(war: War) -> Section:
    rows: list[list[Cell]] = []
    for name, empire in war.state.empires.items():
        founded = [world for world in war.state.worlds.values() if world.founder == name]
        kept = "fallen" if empire.fallen else f"holds {sum(w.owner == name for w in founded)} of {len(founded)}"
        rows.append([name, len(war.worlds_of(name)), war.production(name), kept])
    return Section("Territories", table=Table(["Empire", "Worlds", "Production", "Own territory"], rows))


def fleet_table(war: War, fleets: list[Fleet]) -> Section:
    rows: list[list[Cell]] = [
        [f.name, f.owner, war.place(f.hex), len(f.ships), war.value(f.ships), war.marines_in(f), _orders(war, f)]
        for f in fleets
    ]
    return Section("Fleets", table=Table(["Fleet", "Empire", "At", "Ships", "Value", "Marines", "Orders"], rows))


def _orders(war: War, fleet: Fleet) -> str:
    words = [f"bound for {war.place(fleet.bound_for)}"] if fleet.bound_for else []
    words += ["to land"] * (fleet.landing is not None) + [f"{fleet.on_contact} on contact"] * bool(fleet.on_contact)
    return ", ".join(words)


def seen_words(fleet: Fleet) -> str:
    return counted(len(fleet.ships), "ship") if fleet.ships else scan_words(fleet.scan) or "too far to scan"


def contact_table(war: War, view: View[Realm]) -> list[Section]:
    others = (fleet for fleet in war.state.fleets.values() if view.viewer not in (None, fleet.owner))
    rows: list[list[Cell]] = [[fleet.owner, war.place(fleet.hex), seen_words(fleet)] for fleet in others]
    return [Section("Contacts", table=Table(["Empire", "At", "Scan"], rows))] if rows else []

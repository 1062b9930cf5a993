"""Money, colonies and forces, for `status`."""

from math import floor
from typing import Any

from fleetthrust.core.ledger import Balances, unspent
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.ruleset import View
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.sight import tally
from fleetthrust.rulesets.fleet_thrust.orders.intentions import intention
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire, Galaxy
from fleetthrust.rulesets.fleet_thrust.view import is_veiled, known_of
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship, damage_words
from fleetthrust.ships.squadron import Posture, Squadron

UNKNOWN = "?"


def status(war: War, view: View[Galaxy]) -> Description[Facts]:
    balances = view.balances
    sightings = war.empires[view.viewer].intelligence.sightings if view.viewer else []
    data = {
        "empires": [_empire_data(war, each, balances) for each in war.empires.values()],
        "colonies": [
            {"name": each.name, "owner": each.owner, "size": each.size, "yard": each.yard, "hex": each.hex}
            for each in war.colonies.values()
        ],
        "squadrons": [_squadron_data(war, each) for each in war.squadrons.values()],
        "brigades": [_brigade_data(war, each) for each in war.brigades.values()],
        "sightings": [
            {"turn": each.turn, "hex": each.hex, "owner": each.owner, "what": each.what, "source": each.source}
            for each in sightings
        ],
    }
    sections = _sections(war, balances)
    if sightings:
        rows: list[list[Cell]] = [
            [each.turn, each.owner, war.place(each.hex), each.what, each.source] for each in sightings
        ]
        sections.append(Section("Last known", table=Table(["Week", "Owner", "At", "What", "By"], rows)))
    return Description(sections, data)


def _only(data: dict[str, Any], *known: str) -> dict[str, Any]:
    """The keys stay, and whatever is not known is null."""
    return {key: value if key in known else None for key, value in data.items()}


def _empire_data(war: War, empire: Empire, balances: Balances) -> dict[str, Any]:
    data = {"name": empire.name, "treasury": unspent(balances, empire.name), "tech": empire.tech}
    data |= {"capital": empire.capital, "treaties": _treaties(war, empire)}
    return _only(data, "name", "capital", "treaties") if is_veiled(war, empire.name) else data


def _brigade_data(war: War, brigade: Brigade) -> dict[str, Any]:
    data = {"name": brigade.name, "owner": brigade.owner, "type": brigade.design, "ds_points": brigade.points}
    data |= {"hex": war.hex_of(brigade), "at": war.whereabouts(brigade), "general": brigade.general}
    data |= {"in_supply": brigade.in_supply, "damaged": war.is_damaged(brigade)}
    if known_of(war, brigade) == "sheet":
        return data
    return _only(data, "name", "owner", "type", "ds_points", "hex", "at", "damaged")


def _treaties(war: War, empire: Empire) -> dict[str, str]:
    terms = {other: war.terms(empire.name, other) for other in war.empires if other != empire.name}
    return {other: each for other, each in terms.items() if each != "war"}


def _squadron_data(war: War, squadron: Squadron) -> dict[str, Any]:
    known = known_of(war, squadron)
    data = {
        "name": squadron.name,
        "owner": squadron.owner,
        "hex": squadron.hex,
        "in_supply": squadron.in_supply,
        "damaged": war.is_damaged(squadron),
        "posture": squadron.posture.value,
        "admiral": squadron.admiral,
        "speed": war.speed(squadron),
        "value": floor(fleet.value(squadron, war.designs)),
        "ships": None if known == "place" else [_ship_data(war, ship, known == "sheet") for ship in squadron.ships],
    }
    return data if known == "sheet" else _only(data, "name", "owner", "hex", "ships")


def _ship_data(war: War, ship: Ship, has_sheet: bool) -> dict[str, Any]:
    data = {
        "name": ship.name,
        "design": ship.design,
        "points": war.designs[ship.design].points,
        "hull": war.designs[ship.design].hull,
        "hull_lost": ship.hull_lost,
        "armour_lost": ship.armour_lost,
        "systems_out": ship.systems_out,
        "spent": ship.spent,
        "fighters_lost": ship.fighters_lost,
    }
    if has_sheet:
        return data
    return _only(data, "design", "points", "hull") if ship.design in war.designs else _only(data, "design")


def _sections(war: War, balances: Balances) -> list[Section]:
    order = list(war.empires)
    squadrons = sorted(war.squadrons.values(), key=lambda each: order.index(each.owner))
    tables: dict[str, Table] = {
        "Empires": Table(
            ["Empire", "Treasury", "Tech", "Colony size", "Fleet value", "Treaties"],
            [_empire_row(war, each, balances) for each in war.empires.values()],
        ),
        "Colonies": Table(
            ["Colony", "Owner", "At", "Size", "Yard", "Notes"],
            [_colony_row(war, each) for each in war.colonies.values()],
        ),
        "Squadrons": Table(
            ["Squadron", "Owner", "At", "Ships", "Value", "Speed", "Notes"],
            [_squadron_row(war, each) for each in squadrons],
        ),
        "Damage": Table(
            ["Ship", "Squadron", "Damage"],
            [
                [ship.name, squadron.name, words]
                for squadron in squadrons
                for ship in squadron.ships
                if (words := damage_words(ship, war.design_of(ship)))
            ],
        ),
        "Brigades": Table(
            ["Brigade", "Owner", "Type", "At", "DSII points", "Notes"],
            [_brigade_row(war, each) for each in sorted(war.brigades.values(), key=lambda b: order.index(b.owner))],
        ),
    }
    return [Section(title, table=table) for title, table in tables.items() if table.rows]


def _empire_row(war: War, empire: Empire, balances: Balances) -> list[Cell]:
    size, value = sum(each.size for each in war.colonies_of(empire.name)), war.value(war.squadrons_of(empire.name))
    treaties = ", ".join(f"{terms} with {other}" for other, terms in _treaties(war, empire).items())
    if is_veiled(war, empire.name):
        return [empire.name, UNKNOWN, UNKNOWN, size, UNKNOWN, treaties]
    return [empire.name, unspent(balances, empire.name), empire.tech, size, floor(value), treaties]


def _colony_row(war: War, colony: Colony) -> list[Cell]:
    notes = _notes(
        capital=any(each.capital == colony.name for each in war.empires.values()), invaded=war.invaded(colony)
    )
    return [
        colony.name,
        colony.owner or "neutral",
        f"{war.place(colony.hex)} ({colony.hex})",
        colony.size,
        colony.yard,
        notes,
    ]


def _squadron_row(war: War, squadron: Squadron) -> list[Cell]:
    if (known := known_of(war, squadron)) != "sheet":
        ships, classes = (
            (UNKNOWN, "base")
            if known == "place"
            else (len(squadron.ships), tally(each.design for each in squadron.ships))
        )
        return [squadron.name, squadron.owner, war.place(squadron.hex), ships, UNKNOWN, UNKNOWN, classes]
    notes = _notes(
        "" if squadron.admiral is None else f"admiral {squadron.admiral:+}",
        intention(war, squadron),
        raiding=squadron.posture is Posture.RAID,
        damaged=war.is_damaged(squadron),
        out_of_supply=not squadron.in_supply,
    )
    value = floor(fleet.value(squadron, war.designs))
    return [
        squadron.name,
        squadron.owner,
        war.place(squadron.hex),
        len(squadron.ships),
        value,
        war.speed(squadron),
        notes,
    ]


def _brigade_row(war: War, brigade: Brigade) -> list[Cell]:
    general = "" if brigade.general is None else f"general {brigade.general:+}"
    notes = _notes(
        general, intention(war, brigade), damaged=war.is_damaged(brigade), out_of_supply=not brigade.in_supply
    )
    return [brigade.name, brigade.owner, brigade.design, war.whereabouts(brigade), brigade.points, notes]


def _notes(*words: str, **states: bool) -> str:
    return ", ".join([*filter(None, words), *(state.replace("_", " ") for state, holds in states.items() if holds)])

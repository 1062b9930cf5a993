"""Money, colonies and forces, for `status`."""

from math import floor
from typing import Any

from fleetthrust.core.ledger import Balances, unspent
from fleetthrust.core.ruleset import View
from fleetthrust.core.sections import Cell, Description, Section, Table
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.intentions import intention
from fleetthrust.rulesets.fleet_thrust.state import Colony, Empire, Galaxy
from fleetthrust.rulesets.fleet_thrust.victory import standing_of
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import damage_words
from fleetthrust.ships.squadron import Posture, Squadron


def status(war: War, view: View[Galaxy]) -> Description:
    balances = view.balances
    data = {
        "empires": [
            {"name": each.name, "treasury": unspent(balances, each.name), "tech": each.tech, "capital": each.capital}
            | {"treaties": _treaties(war, each)}
            for each in war.empires.values()
        ],
        "colonies": [
            {"name": each.name, "owner": each.owner, "size": each.size, "yard": each.yard, "hex": each.hex}
            for each in war.colonies.values()
        ],
        "squadrons": [_squadron_data(war, each) for each in war.squadrons.values()],
        "brigades": [
            {"name": each.name, "owner": each.owner, "type": each.design, "ds_points": each.points}
            | {"hex": war.hex_of(each), "at": war.whereabouts(each), "general": each.general}
            | {"in_supply": each.in_supply, "damaged": each.damaged}
            for each in war.brigades.values()
        ],
    }
    return Description(_sections(war, balances), data)


def _treaties(war: War, empire: Empire) -> dict[str, str]:
    terms = {other: war.terms(empire.name, other) for other in war.empires if other != empire.name}
    return {other: each for other, each in terms.items() if each != "war"}


def _squadron_data(war: War, squadron: Squadron) -> dict[str, Any]:
    return {
        "name": squadron.name,
        "owner": squadron.owner,
        "hex": squadron.hex,
        "in_supply": squadron.in_supply,
        "damaged": fleet.is_damaged(squadron, war.designs),
        "posture": squadron.posture.value,
        "admiral": squadron.admiral,
        "speed": war.speed(squadron),
        "value": floor(fleet.value(squadron, war.designs)),
        "ships": [
            {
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
            for ship in squadron.ships
        ],
    }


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
                if (words := damage_words(ship, war.designs[ship.design]))
            ],
        ),
        "Brigades": Table(
            ["Brigade", "Owner", "Type", "At", "DSII points", "Notes"],
            [_brigade_row(war, each) for each in sorted(war.brigades.values(), key=lambda b: order.index(b.owner))],
        ),
    }
    return [Section(title, table=table) for title, table in tables.items() if table.rows]


def _empire_row(war: War, empire: Empire, balances: Balances) -> list[Cell]:
    size, value = standing_of(war, empire.name)
    treaties = ", ".join(f"{terms} with {other}" for other, terms in _treaties(war, empire).items())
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
    notes = _notes(
        "" if squadron.admiral is None else f"admiral {squadron.admiral:+}",
        intention(war, squadron),
        raiding=squadron.posture is Posture.RAID,
        damaged=fleet.is_damaged(squadron, war.designs),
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
    notes = _notes(general, intention(war, brigade), damaged=brigade.damaged, out_of_supply=not brigade.in_supply)
    return [brigade.name, brigade.owner, brigade.design, war.whereabouts(brigade), brigade.points, notes]


def _notes(*words: str, **states: bool) -> str:
    return ", ".join([*filter(None, words), *(state.replace("_", " ") for state, holds in states.items() if holds)])

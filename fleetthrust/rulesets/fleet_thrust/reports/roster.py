"""An empire's squadrons, its ships in mothballs and its brigades."""

from collections.abc import Iterator

from fleetthrust.core.battle.model import Unit
from fleetthrust.core.output.roster import Formation, Roster
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship, as_unit


def roster(war: War, empire: str) -> Roster:
    return Roster([*_squadrons(war, empire), *_mothballs(war, empire), *_brigades(war, empire)], war.settings.ds_per_ft)


def _squadrons(war: War, empire: str) -> Iterator[Formation]:
    for squadron in war.squadrons_of(empire):
        notes = [] if squadron.admiral is None else [f"Admiral {squadron.admiral:+}."]
        notes += ["Out of supply."] * (not squadron.in_supply)
        units = [_ship(war, ship, empire) for ship in squadron.ships]
        yield Formation(squadron.name, war.place(squadron.hex), units, notes)


def _mothballs(war: War, empire: str) -> Iterator[Formation]:
    for colony in war.colonies_of(empire):
        units, busy = [_ship(war, each.ship, empire) for each in colony.works.stored], {s.id for s in colony.slips}
        for unit in units:
            unit.notes += ["The yard is at work on it."] * (unit.id in busy)
        if units:
            yield Formation("", colony.name, units, mothballed=True)


def _brigades(war: War, empire: str) -> Iterator[Formation]:
    for brigade in war.brigades_of(empire):
        unit = war.brigade_unit(brigade)
        unit.notes += ["Out of supply."] * (not brigade.in_supply)
        yield Formation("", war.whereabouts(brigade), [unit])


def _ship(war: War, ship: Ship, empire: str) -> Unit:
    unit = as_unit(ship, war.design_of(ship), empire, "", war.tables.full_thrust)
    unit.notes += [f"{ship.crew.title()} crew."] * (ship.crew != "trained")
    return unit

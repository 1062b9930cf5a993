"""Technology that is learnt from captured ships."""

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.engine.context import Context
from fleetthrust.economy import research
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.ship import Ship


def tech_of(war: War, ship: Ship) -> int:
    """Its builder's level when it was launched. Its id names the builder, whoever has owned it since."""
    builder = war.empires.get(ship.id.partition("/")[0])
    if builder is None:  # it was disbanded, and what it knew is lost
        return 0
    return next((level for week, level in builder.government.old_tech if ship.launched <= week), builder.tech)


def study_prizes(war: War, battle: Battle, ctx: Context) -> None:
    owners = {unit.id: unit.empire for unit in battle.units}
    here = war.squadrons_at(battle.hex)
    for captor in battle.empires:
        ships = (ship for squadron in here if squadron.owner == captor for ship in squadron.ships)
        prizes = [ship for ship in ships if owners.get(ship.id, captor) != captor]
        if best := max(prizes, key=lambda ship: tech_of(war, ship), default=None):
            research.learn(
                FleetThrustRuler(war, war.empires[captor]), tech_of(war, best), f"the captured {best.name}", ctx
            )

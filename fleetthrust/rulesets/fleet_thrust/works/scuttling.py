"""Destroying one's own ships where they lie, to be rid of their upkeep."""

from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.staff import Staff
from fleetthrust.rulesets.fleet_thrust.works.disposal import disposal_fault, scrap_value
from fleetthrust.rulesets.fleet_thrust.works.dockyard import stranding, withdraw
from fleetthrust.rulesets.fleet_thrust.works.orders import Scuttle
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def scuttle(staff: Staff, order: Scuttle, problems: Problems) -> None:
    war = staff.war
    units: list[Squadron | Ship] = [*staff.squadrons, *staff.ships]
    if (unit := staff.own(order.unit, units, "ship, base or squadron", problems.at("unit"))) is None:
        return
    squadron, ships = (unit, [*unit.ships]) if isinstance(unit, Squadron) else (staff.squadron_of(unit), [unit])
    if not staff.is_free(unit.name, squadron.hex, problems):
        return
    for ship in ships:
        if fault := stranding(war, ship, squadron):
            problems.add(fault)
            continue
        if war.colonies_of(staff.empire) and not disposal_fault(war, staff.empire, "scrap", ship):
            worth = scrap_value(war, staff.empire, ship).amount
            staff.warnings.append(f"Scuttling {ship.name} returns nothing. It could be scrapped here for {worth:,}.")
        withdraw(staff, ship, squadron)
        staff.tell(f"{ship.name} is scuttled at {war.place(squadron.hex)}.")

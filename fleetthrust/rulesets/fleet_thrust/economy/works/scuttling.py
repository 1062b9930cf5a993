"""Destroying one's own ships where they lie, to be rid of their upkeep."""

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.economy.works.form import Scuttle
from fleetthrust.rulesets.fleet_thrust.economy.works.refits import stranding, withdraw
from fleetthrust.rulesets.fleet_thrust.economy.works.scrapping import disposal_fault, scrap_value
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def scuttle(command: Command, order: Scuttle, problems: Problems) -> None:
    war = command.war
    units: list[Squadron | Ship] = [*command.squadrons, *command.ships]
    if (unit := command.own(order.unit, units, "ship, base or squadron", problems.at("unit"))) is None:
        return
    squadron, ships = (unit, [*unit.ships]) if isinstance(unit, Squadron) else (command.squadron_of(unit), [unit])
    if not command.is_free(unit.name, squadron.hex, problems):
        return
    for ship in ships:
        if fault := stranding(war, ship, squadron):
            problems.add(fault)
            continue
        if war.colonies_of(command.empire) and not disposal_fault(war, command.empire, "scrap", ship):
            worth = scrap_value(war, command.empire, ship).amount
            command.warnings.append(f"Scuttling {ship.name} returns nothing. It could be scrapped here for {worth:,}.")
        withdraw(command, ship, squadron)
        news = f"{ship.name} is scuttled at {war.place(squadron.hex)}."
        command.tell(news, News.LOSS, place=war.place(squadron.hex), unit=ship.name)

"""Orders for a carrier to change its fighters, which it does when it is next reloaded."""

from dataclasses import replace

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.orders.form import Reload
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import loadout
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def order_loadouts(command: Command, orders: list[Reload], problems: Problems) -> None:
    """An order for a squadron is for each of its carriers."""
    war = command.war
    for order, here in problems.each("reload", orders):
        units: list[Squadron | Ship] = [*command.squadrons, *command.ships] if order.fighters else []
        if (unit := command.own(order.unit, units, "unit", Problems())) is None:  # the reload reports a wrong name
            continue
        ships = unit.ships if isinstance(unit, Squadron) else [unit]
        if not (carriers := [ship for ship in ships if loadout.berths(war.designs[ship.design])]):
            here.at("fighters").add(f"{unit.name} has no hangar, so it carries no fighters.")
        for ship in carriers:
            design = war.design_of(ship)
            if (groups := loadout.choose(design, order.fighters, war.tables.full_thrust, here)) is None:
                break
            war.state.next_loadouts.pop(ship.id, None)
            if groups != design.fighters:
                war.state.next_loadouts[ship.id] = groups
                news = f"{ship.name} is to change its fighter groups to {loadout.in_words(groups)}."
                command.tell(news, News.WORK, unit=ship.name)


def reload_cost(war: War, ship: Ship) -> int:
    """A group of another type is bought whole, and nothing comes back for the one that it replaces."""
    design, tables = war.design_of(ship), war.tables.full_thrust
    wanted = hulls.loaded(design, war.state.next_loadouts.get(ship.id, []), tables)
    prices = hulls.group_prices(wanted, tables)
    bought = {id: prices[id] for id, kind in wanted.groups.items() if design.groups.get(id) != kind}
    kept = replace(ship, fighters_lost={id: lost for id, lost in ship.fighters_lost.items() if id not in bought})
    return sum(bought.values()) + hulls.reload_cost(kept, design, tables)


def reload(war: War, ship: Ship) -> None:
    hulls.reload(ship)
    if groups := war.state.next_loadouts.pop(ship.id, None):
        war.state.loadouts[ship.id] = groups

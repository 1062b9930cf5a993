"""Scrapping and upkeep, which come before the fleets move."""

from collections.abc import Iterable

from fleetthrust.core.output.events import About, News
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy.income import account
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.orders.form import BudgetOrders
from fleetthrust.rulesets.conquest.state import Fleet, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships.pricing import divide_up
from fleetthrust.ships.ship import Ship


def ship_upkeep(war: War, prices: Iterable[int]) -> int:
    percent = war.tables.conquest.budget.upkeep_percent
    if war.settings.upkeep_rounding == "per-ship":
        return sum(divide_up(price * percent, 100) for price in prices)
    return divide_up(sum(prices) * percent, 100)


def bills(war: War, empire: str) -> tuple[int, int]:
    """The upkeep of its ships and bases, and of its yards."""
    yards = sum(world.yard for world in war.worlds_of(empire)) * war.tables.conquest.budget.yard_upkeep
    return ship_upkeep(war, (war.design(ship).points for ship, _ in war.ships_of(empire))), yards


def scrap_value(war: War, price: int) -> int:
    return price * war.tables.conquest.budget.scrap_percent // 100


def pay_upkeep(command: Command, orders: BudgetOrders, problems: Problems) -> None:
    war, empire = command.war, command.empire
    for order, here in problems.each("scrap", orders.scrap):
        for ship, fleet in command.ships(order.unit, here.at("unit")):
            _scrap(command, ship, fleet)
    for cut, here in problems.each("scrap_yard", orders.scrap_yard):
        if (world := command.world(cut.at, here.at("at"))) is None:
            continue
        if not world.yard:
            here.at("at").add(f"{world.name} has no yard to scrap.")
        elif (cut.mass or 0) > world.yard:
            here.at("mass").add(f"The yard at {world.name} has a mass of {world.yard:,}, not {cut.mass:,}.")
        else:
            _scrap_yard(command, world, cut.mass or world.yard)
    _scrap_the_unpaid(command)
    sheet, table = account(war, empire, command.ctx.turn), war.tables.conquest.budget
    sheet.ship_upkeep, sheet.yard_upkeep = bills(war, empire)
    sheet.upkeep_paid = True
    worth = sum(war.design(ship).points for ship, _ in war.ships_of(empire))
    rounded = "ship by ship" if war.settings.upkeep_rounding == "per-ship" else "once"
    working = f"{table.upkeep_percent}% of {worth:,} in ships and bases, rounded up {rounded}"
    command.ctx.ledger.pay(empire, sheet.ship_upkeep, "upkeep", working)
    mass = sum(world.yard for world in war.worlds_of(empire))
    command.ctx.ledger.pay(empire, sheet.yard_upkeep, "upkeep", f"{mass:,} mass of yards x {table.yard_upkeep}")


def _scrap_the_unpaid(command: Command) -> None:
    """Cheapest ships first, then bases, then yards, until the bill can be met."""
    war, empire = command.war, command.empire
    if (bill := sum(bills(war, empire))) <= command.money:
        return
    short = f"Upkeep is {bill:,} and the treasury holds {command.money:,}, so the cheapest units are scrapped."
    command.warnings.append(short)
    command.tell(short, News.SHORTFALL)
    for ship, fleet in sorted(war.ships_of(empire), key=lambda s: (war.design(s[0]).base, war.design(s[0]).points)):
        if sum(bills(war, empire)) <= command.money:
            return
        _scrap(command, ship, fleet)
    for world in sorted(war.worlds_of(empire), key=lambda world: world.yard):
        if world.yard and sum(bills(war, empire)) > command.money:
            _scrap_yard(command, world, world.yard)


def _scrap(command: Command, ship: Ship, fleet: Fleet) -> None:
    if marines := command.war.state.marines.get(ship.id):
        command.warnings.append(f"{marines:,} mass of marines are lost with {ship.name}.")
    if command.own_world(fleet):
        _sell(command, ship.name, command.war.design(ship).points, About(unit=ship.name))
    else:
        command.warnings.append(f"Scrapping {ship.name} returns nothing, as it is not at a world of {command.empire}.")
        text = f"{ship.name} is scrapped for nothing, away from any world of {command.empire}."
        command.tell(text, News.WORK, unit=ship.name)
    command.war.remove(ship, fleet)


def _scrap_yard(command: Command, world: World, mass: int) -> None:
    world.yard -= mass
    world.yard_damage = min(world.yard_damage, max(0, world.yard - 1))
    price = mass * command.war.tables.conquest.budget.yard_price
    _sell(command, f"{mass:,} mass of the yard at {world.name}", price, About(place=world.name))


def _sell(command: Command, what: str, price: int, about: About) -> None:
    percent = command.war.tables.conquest.budget.scrap_percent
    cash = scrap_value(command.war, price)
    command.ctx.ledger.earn(command.empire, cash, "scrap", f"{what}: {percent}% of {price:,}")
    account(command.war, command.empire, command.ctx.turn).scrap += cash
    command.tell(f"{what} is scrapped for {cash:,}.", News.WORK, **about)

"""Step 1: income, scrapping and upkeep."""

from collections.abc import Iterable

from fleetthrust.core.engine.context import Context
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.orders.budget_form import BudgetOrders
from fleetthrust.rulesets.conquest.state import Account, Fleet, World
from fleetthrust.rulesets.conquest.war import Staff, War
from fleetthrust.ships.pricing import divide_up
from fleetthrust.ships.ship import Ship

TURNS_KEPT = 4  # on the budget sheet; the ledger keeps them all


def account(war: War, empire: str, turn: int) -> Account:
    accounts = war.state.empires[empire].accounts
    if not accounts or accounts[-1].turn != turn:
        accounts.append(Account(turn))
        del accounts[:-TURNS_KEPT]
    return accounts[-1]


def units(staff: Staff, typed: str, problems: Problems) -> list[tuple[Ship, Fleet]]:
    """The ship with this name, or else all the ships of the fleet."""
    named = {fleet.name: [(ship, fleet) for ship in fleet.ships] for fleet in staff.war.fleets_of(staff.empire)}
    named |= {ship.name: [(ship, fleet)] for ship, fleet in staff.war.ships_of(staff.empire)}
    return problems.find(typed, named, f"ship or fleet of {staff.empire}") or []


def own_world(staff: Staff, fleet: Fleet) -> World | None:
    world = staff.war.world_at(fleet.hex)
    return world if world and world.owner == staff.empire else None


def vary_production(war: War, ctx: Context) -> None:
    for world in war.state.worlds.values():
        gain, loss = ctx.dice.rolls(f"production/{world.hex}", 2)
        before, world.production = world.production, max(0, world.production + gain - loss)
        if world.owner and world.production != before:
            ctx.tell(f"{world.name} now produces {world.production:,} ({before:,} + {gain} - {loss}).", world.owner)


def collect_income(war: War, empire: str, ctx: Context) -> None:
    paying = [world.production for world in war.worlds_of(empire) if world.captured != ctx.turn - 1]
    working = " + ".join(f"{paying.count(each)} x {each:,}" for each in sorted(set(paying), reverse=True))
    ctx.ledger.earn(empire, sum(paying), "income", working)
    account(war, empire, ctx.turn).income = sum(paying)


def ship_upkeep(war: War, prices: Iterable[int]) -> int:
    percent = war.tables.conquest.budget.upkeep_percent
    if war.settings.upkeep_rounding == "per-ship":
        return sum(divide_up(price * percent, 100) for price in prices)
    return divide_up(sum(prices) * percent, 100)


def bills(war: War, empire: str) -> tuple[int, int]:
    """The upkeep of its ships and bases, and of its yards."""
    yards = sum(world.yard for world in war.worlds_of(empire)) * war.tables.conquest.budget.yard_upkeep
    return ship_upkeep(war, (war.design(ship).points for ship, _ in war.ships_of(empire))), yards


def pay_upkeep(staff: Staff, orders: BudgetOrders, problems: Problems) -> None:
    war, empire = staff.war, staff.empire
    for order, here in problems.each("scrap", orders.scrap):
        for ship, fleet in units(staff, order.unit, here.at("unit")):
            _scrap(staff, ship, fleet)
    for cut, here in problems.each("scrap_yard", orders.scrap_yard):
        if (world := staff.world(cut.at, here.at("at"))) is None:
            continue
        if not world.yard:
            here.at("at").add(f"{world.name} has no yard to scrap.")
        elif (cut.mass or 0) > world.yard:
            here.at("mass").add(f"The yard at {world.name} has a mass of {world.yard:,}, not {cut.mass:,}.")
        else:
            _scrap_yard(staff, world, cut.mass or world.yard)
    _scrap_the_unpaid(staff)
    sheet, table = account(war, empire, staff.ctx.turn), war.tables.conquest.budget
    sheet.ship_upkeep, sheet.yard_upkeep = bills(war, empire)
    sheet.upkeep_paid = True
    worth = sum(war.design(ship).points for ship, _ in war.ships_of(empire))
    rounded = "ship by ship" if war.settings.upkeep_rounding == "per-ship" else "once"
    working = f"{table.upkeep_percent}% of {worth:,} in ships and bases, rounded up {rounded}"
    staff.ctx.ledger.pay(empire, sheet.ship_upkeep, "upkeep", working)
    mass = sum(world.yard for world in war.worlds_of(empire))
    staff.ctx.ledger.pay(empire, sheet.yard_upkeep, "upkeep", f"{mass:,} mass of yards x {table.yard_upkeep}")


def _scrap_the_unpaid(staff: Staff) -> None:
    """Cheapest ships first, then bases, then yards, until the bill can be met."""
    war, empire = staff.war, staff.empire
    if (bill := sum(bills(war, empire))) <= staff.money:
        return
    short = f"Upkeep is {bill:,} and the treasury holds {staff.money:,}, so the cheapest units are scrapped."
    staff.warnings.append(short)
    staff.tell(short)
    for ship, fleet in sorted(war.ships_of(empire), key=lambda s: (war.design(s[0]).base, war.design(s[0]).points)):
        if sum(bills(war, empire)) <= staff.money:
            return
        _scrap(staff, ship, fleet)
    for world in sorted(war.worlds_of(empire), key=lambda world: world.yard):
        if world.yard and sum(bills(war, empire)) > staff.money:
            _scrap_yard(staff, world, world.yard)


def _scrap(staff: Staff, ship: Ship, fleet: Fleet) -> None:
    if marines := staff.war.state.marines.get(ship.id):
        staff.warnings.append(f"{marines:,} mass of marines are lost with {ship.name}.")
    if own_world(staff, fleet):
        _sell(staff, ship.name, staff.war.design(ship).points)
    else:
        staff.warnings.append(f"Scrapping {ship.name} returns nothing, as it is not at a world of {staff.empire}.")
        staff.tell(f"{ship.name} is scrapped for nothing, away from any world of {staff.empire}.")
    staff.war.remove(ship, fleet)


def _scrap_yard(staff: Staff, world: World, mass: int) -> None:
    world.yard -= mass
    world.yard_damage = min(world.yard_damage, max(0, world.yard - 1))
    _sell(staff, f"{mass:,} mass of the yard at {world.name}", mass * staff.war.tables.conquest.budget.yard_price)


def _sell(staff: Staff, what: str, price: int) -> None:
    percent = staff.war.tables.conquest.budget.scrap_percent
    cash = price * percent // 100
    staff.ctx.ledger.earn(staff.empire, cash, "scrap", f"{what}: {percent}% of {price:,}")
    account(staff.war, staff.empire, staff.ctx.turn).scrap += cash
    staff.tell(f"{what} is scrapped for {cash:,}.")

"""Founding colonies and growing them."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, works
from fleetthrust.economy.prices import Sum
from fleetthrust.economy.stockpiles import CONSTRUCTION
from fleetthrust.rulesets.lightyear.economy import facilities
from fleetthrust.rulesets.lightyear.orders import warnings
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Colonise
from fleetthrust.rulesets.lightyear.state import Colony, System
from fleetthrust.rulesets.lightyear.war import War


def price(war: War, system: System) -> Sum:
    return works.colony(system.colony.size + 1 if system.colony else 1, war.tables.lightyear_works)


def obstacle(war: War, empire: str, system: System) -> str | None:
    colony, limit = system.colony, war.settings.colony_limit
    if colony and colony.owner != empire:
        return f"{colony.owner} has a colony at {system.name}."
    if colony and colony.size >= limit:
        return f"The colony at {system.name} is size {colony.size}, and none can be grown past {limit}."
    return None


def colonise(command: Command, orders: list[Colonise], problems: Problems) -> None:
    war, settling = command.war, command.own.plans.settling
    for order, here in problems.each("colonise", orders):
        if (system := command.system(order.at, here.at("at"))) is None:
            continue
        if why := obstacle(war, command.empire, system):
            here.add(why)
        elif system.name in settling:
            here.add(f"The work on the colony at {system.name} is already in hand. It grows one size at a time.")
        elif facilities.has_builder(command, system.name, "Work on a colony", here):
            settling[system.name] = 0
            warnings.of_colony(command, system.name)
    for at, paid in settling.items():
        cost, free = price(war, war.state.systems[at]), facilities.effort(command, at, with_yards=True)
        stockpile = command.stockpile(CONSTRUCTION)
        if (amount := min(cost.amount - paid, sum(free.values()), stockpile.available)) > 0:
            settling[at] += amount
            facilities.exert(command, free, amount)
            stockpile.pay(amount, "colony", f"{at}: {settling[at]:,} of {cost.amount:,} ({cost.working})")
            text = f"{amount:,} is paid for the colony at {at}, making {settling[at]:,} of {cost.amount:,}."
            command.tell(text, News.WORK, place=at)
        elif paid < cost.amount:
            warnings.of_no_payment(command, f"the colony at {at}", builders_spent=not any(free.values()))


def settle(war: War, ctx: Context) -> None:
    """At the week's end. If two would found one colony, the dice decide."""
    weeks, empires = war.tables.lightyear.weeks_a_month, war.state.empires
    for at in sorted({at for empire in empires.values() for at in empire.plans.settling}):
        system, names = war.state.systems[at], [name for name, each in empires.items() if at in each.plans.settling]
        for name in ctx.dice.draw(f"colony/{at}", names) if len(names) > 1 else names:
            settling, colony = empires[name].plans.settling, system.colony
            if obstacle(war, name, system) or settling[at] < price(war, system).amount:
                continue
            stayed = any(each.moved != ctx.turn for each in facilities.ships_with(war, name, at, "construction"))
            if colony is None and stayed:
                system.colony = Colony(name, 1, grew=ctx.turn)
                ctx.tell(f"{name} founds a colony at {at}.", EVERYBODY, News.COLONY, empire=name, place=at)
                del settling[at]
            elif colony and (colony.grew - 1) // weeks < (ctx.turn - 1) // weeks:
                colony.size, colony.grew = colony.size + 1, ctx.turn
                ctx.tell(f"The colony at {at} grows to size {colony.size}.", name, News.COLONY, empire=name, place=at)
                del settling[at]
        for name in names:
            if at in empires[name].plans.settling and (why := obstacle(war, name, system)):
                refund = prices.scrap(empires[name].plans.settling.pop(at), war.tables.lightyear)
                ctx.ledger.earn(name, refund.amount, "scrap", f"{at} abandoned: {refund.working}")
                text = f"{why} The work there ends, returning {refund.amount:,}."
                ctx.tell(text, name, News.LAPSE, empire=name, place=at)

"""Filling the stockpiles, and the monthly minimum for ships on the slips."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy import works
from fleetthrust.economy.build_queue import Slip
from fleetthrust.economy.orders import Deposit
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import open_papers, papers_of
from fleetthrust.rulesets.fleet_thrust.orders.context import Command
from fleetthrust.rulesets.fleet_thrust.war import War


def stockpile(command: Command, orders: list[Deposit], problems: Problems) -> None:
    week = command.war.monthly_week(command.ctx.turn)
    ordered: dict[str, Problems] = {}
    for order, here in problems.each("stockpile", orders):
        papers = open_papers(command.war, command.empire)
        if order.to in ordered:
            here.add(f"There are two orders for the {order.to} stockpile. Give it one.")
            continue
        ordered[order.to] = here
        papers.deposits[order.to] = order.amount
        if order.monthly:
            papers.standing[order.to] = order.amount
        if order.monthly or week != command.ctx.turn:
            when = f"every month from week {week}" if order.monthly else f"in week {week}"
            command.tell(f"{order.amount:,} will go to the {order.to} stockpile {when}.")
    if week != command.ctx.turn:
        return
    papers = papers_of(command.war, command.empire)
    for purse, wanted in (papers.standing | papers.deposits).items():
        if command.trial and purse in ordered:
            command.can_pay(wanted, f"Filling the {purse} stockpile", ordered[purse])
        if wanted:
            amount, pile = min(wanted, command.money), command.stockpile(purse)
            pile.fill(amount)
            short = f", {wanted - amount:,} short for want of money" if amount < wanted else ""
            command.tell(f"{amount:,} goes to the {purse} stockpile{short}. It holds {pile.held:,}.", News.MONEY)
    papers.deposits.clear()


def short_of_minimum(war: War, slip: Slip) -> int:
    """What it must still be given this month. Bases and troops have no minimum."""
    design = war.designs.get(slip.design)
    if design is None or design.base or not slip.paid:
        return 0
    return max(0, min(slip.owed, works.minimum_payment(slip.cost, war.tables.lightyear_works) - slip.this_month))


def close_month(war: War, ctx: Context) -> None:
    tables = war.tables.lightyear_works
    for colony in war.colonies.values():
        for slip in colony.slips:
            if short_of_minimum(war, slip):
                loss = works.missed_payment(
                    slip.cost, slip.paid, tables, of_cost=war.settings.missed_payment == "of-cost"
                )
                slip.paid -= loss.amount
                news = (
                    f"{slip.name} at {colony.name} was given {slip.this_month:,} last month, under its minimum of "
                    f"{works.minimum_payment(slip.cost, tables):,}. It loses {loss.amount:,} ({loss.working}), "
                    f"leaving {slip.paid:,} paid."
                )
                ctx.tell(
                    news, str(colony.owner), News.SHORTFALL, empire=str(colony.owner), place=colony.name, unit=slip.name
                )
            slip.this_month = 0
        if colony.works.papers:
            colony.works.papers.worked.clear()

"""An empire's money from now until next month's books, if it gives no further orders."""

from dataclasses import dataclass, field, replace

from fleetthrust.core.ledger import TREASURY, Ledger
from fleetthrust.economy import prices
from fleetthrust.economy.yards import Slip, lay_down, pay_for
from fleetthrust.rulesets.fleet_thrust.month import bills_of, next_income
from fleetthrust.rulesets.fleet_thrust.war import War


@dataclass
class Outlook:
    week: int  # the one that opens next month
    money: int
    yards: int  # to be paid before then
    income: prices.Sum
    upkeep: int
    slips: list[Slip] = field(default_factory=list)  # copies, as they will stand then

    @property
    def left(self) -> int:
        """Below nothing if the upkeep cannot be met."""
        return self.money - self.yards + self.income.amount - self.upkeep


def outlook(war: War, empire: str, money: int, turn: int, *, paid_this_week: bool) -> Outlook:
    tables = war.tables.lightyear
    month = turn + tables.weeks_a_month - (turn - 1) % tables.weeks_a_month
    yards = [(each, [replace(slip) for slip in each.slips]) for each in war.colonies_of(empire) if each.slips]
    balances = {empire: {TREASURY: money}}
    for week in range(turn + paid_this_week, month):
        for colony, slips in yards:
            unlaunched = [slip for slip in slips if slip.ready is None or slip.ready > week]
            lay_down(unlaunched, colony.yard)
            for slip in unlaunched:
                pay_for(slip, empire, colony.name, Ledger(balances, week), tables.building.weeks)
    slips = [slip for _, queue in yards for slip in queue]
    upkeep = sum(bill.amount for bill in bills_of(war, war.empires[empire]))
    # The books are opened before that week's launches.
    upkeep += sum(_first_upkeep(war, slip) for slip in slips if slip.ready is not None and slip.ready < month)
    spent = money - balances[empire][TREASURY]
    return Outlook(month, money, spent, next_income(war, war.empires[empire]), upkeep, slips)


def _first_upkeep(war: War, slip: Slip) -> int:
    cost = war.designs[slip.design].points if slip.design in war.designs else slip.cost
    return prices.upkeep(cost, war.tables.lightyear, in_full=False)

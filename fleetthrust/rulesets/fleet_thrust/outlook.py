"""An empire's money from now until next month's books, if it gives no further orders."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fleetthrust.core.ledger import Ledger
from fleetthrust.economy import prices
from fleetthrust.economy.stockpiles import CONSTRUCTION, Stockpile
from fleetthrust.economy.yards import Slip, lay_down, pay_for
from fleetthrust.rulesets.fleet_thrust.month import bills_of, next_income
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.rulesets.fleet_thrust.works.office import monthly_week, papers_of, ratings
from fleetthrust.rulesets.fleet_thrust.works.projects import hindrance


@dataclass
class Outlook:
    week: int  # the one that opens next month
    money: int  # in the treasury, which is all that upkeep can draw on
    yards: int  # to leave it before then, for ships, works and stockpiles
    income: prices.Sum
    debt: int  # for raids, which comes before upkeep
    upkeep: int
    slips: list[Slip] = field(default_factory=list)  # copies, as they will stand then

    @property
    def left(self) -> int:
        """Below nothing if the upkeep cannot be met."""
        return self.money - self.yards + self.income.amount - self.debt - self.upkeep


def outlook(war: War, empire: str, purses: Mapping[str, int], turn: int, *, paid_this_week: bool) -> Outlook:
    tables, month, locked = war.tables.lightyear, monthly_week(war, turn + 1), war.settings.budget_lock
    yards = [(each, [replace(slip) for slip in each.slips]) for each in war.colonies_of(empire) if each.slips]
    ledger = Ledger({empire: dict(purses)}, turn)
    money = ledger.balance(empire)
    for week in range(turn + paid_this_week, month):
        ledger.turn = week
        if week == turn + paid_this_week:
            _pay_for_works(war, empire, ledger)
        for colony, slips in yards:
            unlaunched = [slip for slip in slips if slip.ready is None or slip.ready > week]
            lay_down(unlaunched, colony.yard)
            for slip in unlaunched:
                pay_for(slip, empire, colony.name, ledger, tables.building.weeks, locked=locked)
    slips = [slip for _, queue in yards for slip in queue]
    upkeep = sum(bill.amount for bill in bills_of(war, war.empires[empire]))
    # The books are opened before that week's launches.
    upkeep += sum(_first_upkeep(war, empire, slip) for slip in slips if slip.ready is not None and slip.ready < month)
    spent, debt = money - ledger.balance(empire), war.empires[empire].service.raid_debt
    return Outlook(month, money, spent, next_income(war, war.empires[empire]), debt, upkeep, slips)


def _pay_for_works(war: War, empire: str, ledger: Ledger) -> None:
    """The standing deposits, and all that the builders can still do this month."""
    papers = papers_of(war, empire)
    if monthly_week(war, ledger.turn) == ledger.turn:
        for purse, wanted in (papers.standing | papers.deposits).items():
            Stockpile(ledger, empire, purse).fill(min(wanted, ledger.balance(empire)))
    pile, worked = Stockpile(ledger, empire, CONSTRUCTION, war.settings.budget_lock), dict(papers.worked)
    for work in papers.projects:
        if (owed := work.cost - work.paid) and not hindrance(war, empire, work):
            for builder, rating in ratings(war, empire, work.hex).items():
                share = max(0, min(owed, rating - worked.get(builder, 0), pile.available))
                pile.pay(share, "construction", work.name)
                worked[builder], owed = worked.get(builder, 0) + share, owed - share


def _first_upkeep(war: War, empire: str, slip: Slip) -> int:
    cost = war.designs[slip.design].points if slip.design in war.designs else slip.cost
    return prices.upkeep(cost, war.tables.lightyear, in_full=war.empires[empire].government.policy == "war")

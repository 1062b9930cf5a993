"""What will come of an empire's orders if it gives no more. Every page that looks ahead gets its figures here.

The coming weeks are played on a copy of the empire's own view, by the code that plays the real ones.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ledger import TREASURY, Ledger, balances_of
from fleetthrust.economy import policies, research
from fleetthrust.economy.prices import Sum
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import launch
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import rulers
from fleetthrust.rulesets.fleet_thrust.economy.income import open_books_of
from fleetthrust.rulesets.fleet_thrust.economy.repairs import needs_work
from fleetthrust.rulesets.fleet_thrust.economy.works.finishing import finish_projects
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of
from fleetthrust.rulesets.fleet_thrust.economy.works.stockpiles import close_month, short_of_minimum
from fleetthrust.rulesets.fleet_thrust.movement.fleets import move_fleets
from fleetthrust.rulesets.fleet_thrust.movement.supply import trace_supply
from fleetthrust.rulesets.fleet_thrust.orders.carry_out import carry_out_orders
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.view import seen_by
from fleetthrust.rulesets.fleet_thrust.war import War

HORIZON = 104  # in weeks: what is not ready by then has no date
TO_THE_YARDS = ("construction", "stockpile")


@dataclass
class Forecast:
    week: int  # the one that opens next month
    money: int  # in the treasury, which is all that upkeep can draw on
    yards: int = 0  # to leave it before then, for ships, works and stockpiles
    other: dict[str, int] = field(default_factory=dict)  # what else it gains or loses before then, by kind of posting
    income: Sum = field(default_factory=lambda: Sum(0, ""))
    debt: int = 0  # for raids, which comes before upkeep
    upkeep: int = 0
    underpaid: dict[str, int] = field(default_factory=dict)  # what ships will lack of this month's minimum, by name
    launches: dict[str, int] = field(default_factory=dict)  # the week, by the id of the unit on order
    finishes: dict[str, int] = field(default_factory=dict)  # the week, by the name of the work

    @property
    def left(self) -> int:
        """Below nothing if the upkeep cannot be met."""
        return self.money - self.yards + sum(self.other.values()) + self.income.amount - self.debt - self.upkeep

    def figures(self) -> dict[str, int]:
        before = {"week": self.week, "money": self.money, "yards": self.yards, "other": sum(self.other.values())}
        return before | {"income": self.income.amount, "debt": self.debt, "upkeep": self.upkeep, "left": self.left}


def forecast(war: War, empire: str, purses: Mapping[str, int], turn: int, *, ordered: bool = False) -> Forecast:
    """`ordered` means that this week's orders have just been tried on `war`, and nothing has moved yet."""
    rehearsal = _Rehearsal(war, empire, purses, turn)
    ahead = rehearsal.ahead
    if war.state.orders_done != turn:
        if not ordered:
            rehearsal.give_no_orders()
        rehearsal.move()
    while rehearsal.ctx.turn < ahead.week or (rehearsal.is_building() and rehearsal.ctx.turn < turn + HORIZON):
        rehearsal.next_week()
        rehearsal.give_no_orders()
        rehearsal.move()
    return ahead


class _Ones(Dice):
    """Nothing is foreseen that takes luck, such as a tech level that the lowest roll would miss."""

    def roll(self, purpose: str, sides: int = 6) -> int:
        return 1


class _Rehearsal:
    """Weeks without politics, battles, raids or conquests, in which only this empire acts."""

    def __init__(self, war: War, empire: str, purses: Mapping[str, int], turn: int) -> None:
        state = seen_by(war, empire).state.scratch()
        state.courses = {id: each for id, each in state.courses.items() if state.squadrons[id].owner == empire}
        self.war = War(state, war.settings.model_copy(update={"politics": False}), war.tables)
        self.empire, self.no_orders = empire, WeeklyOrders.model_validate({"empire": empire})
        self.ctx = Context(turn, _Ones("", turn), Ledger({empire: dict(purses)}, turn), [], lambda: "")
        self.ahead = Forecast(war.monthly_week(turn + 1), purses.get(TREASURY, 0))

    def is_building(self) -> bool:
        return bool(self._on_order() or papers_of(self.war, self.empire).projects)

    def give_no_orders(self) -> None:
        carry_out_orders(self.war, {self.empire: self.no_orders}, self.ctx)

    def move(self) -> None:
        war, papers = self.war, papers_of(self.war, self.empire)
        for ruler in rulers(war).values():
            policies.stand_down(ruler, self.ctx)
        research.roll(rulers(war), self.ctx)
        war.state.orders_done = self.ctx.turn
        war.state.trails.clear()
        # Plotting courses is slow, and where ships are bears on money only through works, scrapping and repairs.
        hurt = any(needs_work(war, ship) for ship, _ in war.ships_of(self.empire))
        if war.state.courses and (papers.projects or papers.disposals or hurt):
            move_fleets(war, self.ctx)
            trace_supply(war, only=self.empire)

    def next_week(self) -> None:
        war, ctx, ahead = self.war, self.ctx, self.ahead
        war.state.engagements.clear()
        finished = finish_projects(war, ctx)
        ctx.turn = ctx.ledger.turn = ctx.turn + 1
        ahead.finishes |= {work.name: ctx.turn for empire, work in finished if empire == self.empire}
        if ctx.turn == ahead.week:
            self._note_the_month()
            ahead.income, ahead.upkeep = open_books_of(war, war.empires[self.empire], ctx)
        else:
            open_books_of(war, war.empires[self.empire], ctx)
        waiting = self._on_order()
        launch(war, ctx)
        ahead.launches |= dict.fromkeys(waiting - self._on_order(), ctx.turn)
        if war.opens_a_month(ctx.turn):
            close_month(war, ctx)

    def _on_order(self) -> set[str]:
        return {slip.id for colony in self.war.colonies_of(self.empire) for slip in colony.slips}

    def _note_the_month(self) -> None:
        war, ahead, totals = self.war, self.ahead, Counter[str]()
        for posting in self.ctx.ledger.log:
            totals[posting.kind] += balances_of([posting]).get(self.empire, {}).get(TREASURY, 0)
        ahead.yards = -sum(totals.pop(kind, 0) for kind in TO_THE_YARDS)
        ahead.other = {kind: amount for kind, amount in totals.items() if amount}
        ahead.debt = war.empires[self.empire].service.raid_debt
        slips = (slip for colony in war.colonies_of(self.empire) for slip in colony.slips)
        ahead.underpaid = {slip.name: short for slip in slips if (short := short_of_minimum(war, slip))}

"""The economic half of the caretaker: it mends, settles, builds and posts its officers, in the week's order."""

from collections.abc import Iterator

from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.forms.base import LARGEST_NUMBER
from fleetthrust.core.problems import Problems
from fleetthrust.economy import prices, research
from fleetthrust.economy.orders import Declare, Deposit, Research
from fleetthrust.economy.policies import next_month
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.lightyear.caretaker.enemy import is_scout, is_warship, rating
from fleetthrust.rulesets.lightyear.caretaker.fleets import BUILDERS, LANDING_ODDS, Detachment, FleetPlanner
from fleetthrust.rulesets.lightyear.designs import pricing
from fleetthrust.rulesets.lightyear.economy import build_queue, building, colonies, income, officers, politics, repairs
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.orders.economy_form import Assign, Build, Colonise
from fleetthrust.rulesets.lightyear.orders.openings import buildable, sites
from fleetthrust.rulesets.lightyear.state import Design

RICH = 3  # research is bought only with this many times its price in hand
KEPT_PERCENT = 80  # of income, the most that maintenance may come to
UNREST = 4  # the political modifier at which it ends a war footing or a squeeze
WORTH_GROWING = 2  # the largest size that repays its price within a year
HOME_GARRISON = 2  # the grunts that never leave the capital's colony


class Spending:
    def __init__(self, command: Command, draft: CaretakerDraft, planner: FleetPlanner, plan: list[Detachment]) -> None:
        self.draft, self.command, self.war, self.own = draft, command, command.war, command.own
        self.planner, self.plan = planner, plan
        self.leaving = {ship.id for each in plan if each.to != each.at for ship in each.ships}
        self.units = sorted(self.war.units_of(draft.empire), key=lambda each: -each.design.cost)

    def work(self) -> None:
        if self.war.month_starts(self.command.ctx.turn):
            self._govern()
            self._allot()
        mending = self._mend()
        settling = self._sites()
        planned = {*settling, *(each.to for each in self.plan if each.name == BUILDERS)}
        self._build(sum(colonies.price(self.war, self.war.state.systems[at]).amount for at in planned))
        for at in settling:
            self.draft.add("colonise", {"at": at})
        colonies.colonise(self.command, [Colonise(at=at) for at in settling], Problems())
        build_queue.pay_yards(self.command, mending)
        self._assign()

    def _govern(self) -> None:
        """It starts no policy, since the modifier would outlast the player's absence."""
        if self.own.polity.policy in ("war", "squeeze") and self.own.polity.modifier >= UNREST:
            politics.set_policy(self.command, [Declare(declare="none")], Problems())
            self.draft.add("policy", {"declare": "none"})
        price = research.dice_price(self.command.ruler, 1).amount
        wanted = [Research(dice=1)] if not self.own.plans.programme and RICH * price <= self.command.money else []
        research.fund(self.command.ruler, self.command, wanted, Problems())
        if wanted:
            self.draft.add("research", {"dice": 1})

    def _allot(self) -> None:
        command, money = self.command, min(self.command.money, LARGEST_NUMBER)
        damage = sum(repairs.price(self.war, each, each.lost).amount for each in self.units if each.lost)
        mending = min(money, max(0, damage + money // 10 - command.stockpile(REPAIR).held))
        spare = command.stockpile(CONSTRUCTION).held > 2 * money  # left in the treasury, it can go to research
        shares = [
            Deposit(to="repair", amount=mending),
            Deposit(to="construction", amount=0 if spare else money - mending),
        ]
        income.fill_stockpiles(command, shares, Problems())
        for share in shares:
            self.draft.add("stockpile", {"to": share.to, "amount": share.amount})

    def _mend(self) -> dict[str, int]:
        used: dict[str, int] = {}
        for unit in (each for each in self.units if each.lost and not each.unpaid and each.id not in self.leaving):
            if repairs.mend(self.command, unit, None, used, Problems()):
                self.draft.add("repair", {"unit": unit.name})
        return used

    def _sites(self) -> list[str]:
        """Where a builder stays this week and a colony could be founded, or grown at a profit."""
        found: list[str] = []
        for unit in (each for each in self.units if each.device("construction") and each.state == "active"):
            if unit.at and unit.id not in self.leaving and unit.at not in (*self.own.plans.settling, *found):
                system = self.war.state.systems[unit.at]
                small = not system.colony or system.colony.size < WORTH_GROWING
                if small and not colonies.obstacle(self.war, self.own.name, system):
                    found.append(unit.at)
        return found

    def _build(self, reserved: int) -> None:
        """One unit at a time, by instalments if it must be."""
        war, own, tables = self.war, self.own, self.war.tables.lightyear
        money = self.command.stockpile(CONSTRUCTION).available - reserved - sum(each.slip.owed for each in own.projects)
        if money <= 0 or any(not each.slip.laid_down for each in own.projects):
            return
        earned = self.command.ruler.income(next_month(own.polity)).amount
        kept = sum(each.amount for each in income.bills(war, own, war.next_month(self.command.ctx.turn)))
        kept += sum(prices.upkeep(each.design.cost, tables, in_full=False) for each in own.projects)
        able = [
            each
            for each in buildable(war, own)
            if (each.kind == "grunt" or each.movement)
            and sites(war, own, each)
            and each.cost <= money + 2 * max(0, earned - kept)
            and 100 * (kept + prices.upkeep(each.cost, tables, in_full=False)) <= KEPT_PERCENT * earned
        ]
        for design in filter(None, self._wants(able)):
            places, problems = sites(war, own, design), Problems()
            at = self.planner.home if self.planner.home in places else places[0]
            building.build(self.command, [Build(design=design.name, at=at)], problems)
            if not problems.found:
                self.draft.add("build", {"design": design.name, "at": at})
                return

    def _wants(self, able: list[Design]) -> Iterator[Design | None]:
        """The most pressing first. A few large warships beat many small."""
        held = [each.design for each in self.units] + [each.design for each in self.own.projects]

        def cheapest(designs: list[Design]) -> Design | None:
            return min(designs, key=lambda each: each.cost, default=None)

        posts = [self.war.distance(self.planner.home or at, at) for at in self.planner.unwatched]
        if posts and not any(is_scout(each.design) for each in self.own.projects):
            yield cheapest([each for each in able if is_scout(each) and each.range >= min(posts)])
        if any(map(is_warship, held)):
            troops = [each for each in held if each.kind == "grunt"][HOME_GARRISON:]
            if sum(map(rating, troops)) < self._troops_wanted():
                yield cheapest([each for each in able if each.kind == "grunt"])
            room = pricing.LIFT * sum(each.devices.get("transport", 0) for each in held)
            if room < sum(pricing.size(each, self.own.tech) for each in troops):
                yield cheapest([each for each in able if "transport" in each.devices])
            empty = any(not each.colony for each in self.war.state.systems.values())
            if empty and not any("construction" in each.devices for each in held):
                yield cheapest([each for each in able if "construction" in each.devices])
        yield max(filter(is_warship, able), key=lambda each: (rating(each), -each.cost), default=None)

    def _troops_wanted(self) -> float:
        """Enough for the weakest colony that no capital guards; and always some, for whatever turns up."""
        war, planner = self.war, self.planner
        hostile = (at for at, e in war.state.systems.items() if e.colony and war.opposed(self.own.name, e.colony.owner))
        garrisons = [planner.enemy.garrison(at) for at in hostile if at not in planner.capitals]
        return max(1, min((each for each in garrisons if each), default=0) * LANDING_ODDS)

    def _assign(self) -> None:
        """The best officer who is no worse than none takes the largest warship of a task force that has none."""
        war, own, worth = self.war, self.own, self.war.tables.lightyear_service.officers
        free = [each for each in own.officers if not each.unit and worth[each.quality].modifier >= 0]
        for officer in sorted(free, key=lambda each: -worth[each.quality].modifier):
            flags, at = {each.unit for each in own.officers}, officers.where(war, own, officer)
            led = {each.force for each in self.units if each.id in flags}
            ships = (e for e in self.units if e.at == at and is_warship(e.design) and e.force and e.force not in led)
            if flag := next((each for each in ships if not officers.cannot_take(war, own, officer, each)), None):
                self.draft.add("assign", {"officer": officer.name, "to": flag.name})
                officers.assign(self.command, [Assign(officer=officer.name, to=flag.name)], Problems())

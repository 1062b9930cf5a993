"""The money that the caretaker has not yet promised this week."""

from fleetthrust.core.ledger import TREASURY, Balances
from fleetthrust.economy.research import dice_price, fee_owed
from fleetthrust.economy.stockpiles import CONSTRUCTION, REPAIR
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.economy.works.sites import papers_of, ratings
from fleetthrust.rulesets.fleet_thrust.war import War


class Purse:
    """Under `budget-lock`, what is spent in a monthly week is noted as deposits; in others only the stockpiles pay."""

    def __init__(self, war: War, empire: str, turn: int, balances: Balances) -> None:
        self.war, self.empire, self.monthly = war, war.empires[empire], war.opens_a_month(turn)
        held = balances.get(empire, {})
        self.treasury = held.get(TREASURY, 0)
        self.piles = {pile: held.get(pile, 0) for pile in (CONSTRUCTION, REPAIR)}
        self.deposits = dict.fromkeys(self.piles, 0)
        self.ordered: dict[str, int] = {}  # the deposits that its player left orders for
        self._draws = not war.settings.budget_lock or (self.monthly and bool(war.colonies_of(empire)))
        if self.monthly:
            self._keep_the_players_plans()

    def available(self, pile: str) -> int:
        return self.piles[pile] + self.treasury * self._draws

    def pay(self, pile: str, amount: int) -> bool:
        """All of it or none."""
        if affordable := amount <= self.available(pile):
            self.keep(pile, amount)
        return affordable

    def keep(self, pile: str, amount: int) -> None:
        """As much of it as there is."""
        amount = min(amount, self.available(pile))
        drawn = max(0, amount - self.piles[pile])
        self.piles[pile] -= amount - drawn
        self.treasury -= drawn
        self.deposits[pile] += drawn

    def keep_in_treasury(self, amount: int) -> None:
        self.treasury -= min(max(0, amount), self.treasury)

    def set_aside_for_works(self) -> None:
        """Works in progress are paid before anything that is ordered now."""
        for work in papers_of(self.war, self.empire.name).projects:
            self.keep(
                CONSTRUCTION, min(work.cost - work.paid, sum(ratings(self.war, self.empire.name, work.hex).values()))
            )

    def _keep_the_players_plans(self) -> None:
        war, government = self.war, self.empire.government
        if government.adoption and government.learned:
            owed = fee_owed(FleetThrustRuler(war, self.empire))
            self.keep_in_treasury(min(government.adoption.limit or owed, owed))
        if government.programme:
            self.keep_in_treasury(dice_price(FleetThrustRuler(war, self.empire), government.programme.dice).amount)
        die = war.tables.lightyear_intelligence.espionage.die_cost
        self.keep_in_treasury(sum(die * mission.dice for mission in self.empire.intelligence.planned))
        papers = papers_of(war, self.empire.name)
        for pile, wanted in (papers.standing | papers.deposits).items():
            self.ordered[pile] = min(wanted, self.treasury)
            self.treasury -= self.ordered[pile]
            self.piles[pile] += self.ordered[pile]

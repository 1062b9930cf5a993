"""The caretaker's orders, and what it builds."""

from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.ruleset import Ask, Caretaker, View
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker import fleets, freighters
from fleetthrust.rulesets.simple_combat.fifty_points.caretaker.plan import Plan
from fleetthrust.rulesets.simple_combat.fifty_points.orders.form import TurnOrders
from fleetthrust.rulesets.simple_combat.fifty_points.state import Settlement
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, automatic_orders

ENOUGH = 400  # multipliers: it builds no more warships


class FiftyPointsCaretaker(Caretaker[Settlement]):
    def orders(self, view: View[Settlement], ask: Ask, dice: Dice) -> dict[str, Any]:
        war, draft = self.rules.war(view.state), CaretakerDraft(TurnOrders, ask.empire)
        if ask.name == ALLOCATE:
            return automatic_orders(war.combat, view.state.fight_in_hand)
        plan = Plan(war, view.state.powers[ask.empire], view.turn, view.balances, draft)
        fleets.command(plan)
        _build(plan, freighters.employ(plan))
        return draft.orders


def _build(plan: Plan, freighters_wanted: int) -> None:
    war, prices = plan.war, plan.war.table.ships
    coming = [kind for yard in plan.yards for kind in (yard.building, *yard.queue)]
    have = [ship.kind for fleet in plan.fleets for ship in fleet.ships] + coming
    needs = ["FR"] * (freighters_wanted - coming.count("FR"))
    if plan.mine and "CS" not in have:
        needs.append("CS")
    if plan.free_yards:
        needs += ["CA"] * (war.table.yards.builders - have.count("CA"))
    warships_wanted = ["DD", "CA"] * (sum(map(plan.strength, plan.warships)) < ENOUGH)
    for yard in plan.yards:
        if yard.building or yard.queue:
            continue
        units = war.units(plan.balances, yard)
        # The first yard turns out the freighters, which leaves the others free for warships.
        first = [each for each in reversed(needs) if each != "FR" or yard is plan.yards[0]]
        wishes = (each for each in (*first, *warships_wanted, *needs) if each in prices)
        if kind := next((each for each in wishes if prices[each].units <= units), None):
            plan.draft.add("build", {"design": kind, "at": yard.name})
            if kind in needs:
                needs.remove(kind)

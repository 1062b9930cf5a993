"""The caretaker's week, job by job."""

from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.core.ledger import Balances
from fleetthrust.core.ruleset import Ask, Caretaker, View
from fleetthrust.rulesets.fleet_thrust.caretaker.fleets import make_plan
from fleetthrust.rulesets.fleet_thrust.caretaker.piracy import raid
from fleetthrust.rulesets.fleet_thrust.caretaker.position import Position
from fleetthrust.rulesets.fleet_thrust.caretaker.purse import Purse
from fleetthrust.rulesets.fleet_thrust.caretaker.regrouping import regroup
from fleetthrust.rulesets.fleet_thrust.caretaker.repairs import mend
from fleetthrust.rulesets.fleet_thrust.caretaker.sailing import order_fleets
from fleetthrust.rulesets.fleet_thrust.caretaker.spending import spend
from fleetthrust.rulesets.fleet_thrust.caretaker.troops import order_troops
from fleetthrust.rulesets.fleet_thrust.orders.check import problems_of
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.war import War


class FleetThrustCaretaker(Caretaker[Galaxy]):
    rules: FleetThrust

    def orders(self, view: View[Galaxy], ask: Ask, dice: Dice) -> dict[str, Any]:
        war, empire = self.rules.war(view.state), ask.empire
        draft = draft_orders(war, empire, view.turn, view.balances, dice)
        return draft.legal(lambda orders: problems_of(war, empire, orders, view.turn, view.balances))


def draft_orders(war: War, empire: str, turn: int, balances: Balances, dice: Dice) -> CaretakerDraft:
    """Ships are mended and regrouped before they sail, so the plan is made for the fleet as it will then be."""
    draft, purse = CaretakerDraft(WeeklyOrders, empire), Purse(war, empire, turn, balances)
    if war.empires[empire].government.pirate:
        raid(Position(war, empire, turn, dice), draft)
        return draft
    purse.set_aside_for_works()
    dock = mend(war, empire, purse, draft)
    position = Position(regroup(dock.war, empire, dock.busy, draft), empire, turn, dice)
    plan = make_plan(position)
    order_fleets(plan, draft)
    order_troops(plan, draft)
    if position.empire.player and position.colonies:
        spend(position, plan, dock.room, purse, draft)
    return draft

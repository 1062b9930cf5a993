"""Plays for an absent empire, from its view. Each order is tried on a copy, so the next starts from its effect."""

from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Caretaker, View
from fleetthrust.rulesets.conquest.caretaker.enemy import choice_on_contact
from fleetthrust.rulesets.conquest.caretaker.fleets import FleetPlanner
from fleetthrust.rulesets.conquest.caretaker.spending import spend
from fleetthrust.rulesets.conquest.combat.engagements import in_contact
from fleetthrust.rulesets.conquest.economy.upkeep import pay_upkeep
from fleetthrust.rulesets.conquest.movement import move_fleets
from fleetthrust.rulesets.conquest.orders.context import on_trial
from fleetthrust.rulesets.conquest.orders.form import MonthlyOrders
from fleetthrust.rulesets.conquest.state import SCAN, Realm


class ConquestCaretaker(Caretaker[Realm]):
    def orders(self, view: View[Realm], ask: Ask, dice: Dice) -> dict[str, Any]:
        war, empire = self.rules.war(view.state), ask.empire
        if ask.name == SCAN:
            met = in_contact(war, empire)
            return {"stance": [{"fleet": each.name, "choice": choice_on_contact(war, each)} for each in met]}
        command = on_trial(war, view, empire)
        pay_upkeep(command, checked(MonthlyOrders, {"empire": empire}), Problems())
        orders = FleetPlanner(command, dice).orders()
        move_fleets(command.war, command.war.fleets_of(empire), command.ctx)
        return orders | spend(command)

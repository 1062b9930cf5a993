"""Plays for an absent empire, from its view. Each order is tried on a copy, so the next starts from its effect."""

from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import View
from fleetthrust.rulesets.conquest.admiralty import Admiralty
from fleetthrust.rulesets.conquest.appraisal import choice_on_contact
from fleetthrust.rulesets.conquest.contact import in_contact
from fleetthrust.rulesets.conquest.movement import move_fleets
from fleetthrust.rulesets.conquest.orders import on_trial
from fleetthrust.rulesets.conquest.orders_form import MonthlyOrders
from fleetthrust.rulesets.conquest.spending import spend
from fleetthrust.rulesets.conquest.state import Realm
from fleetthrust.rulesets.conquest.upkeep import pay_upkeep
from fleetthrust.rulesets.conquest.war import War


def scan_orders(war: War, empire: str) -> dict[str, Any]:
    return {
        "stance": [{"fleet": each.name, "choice": choice_on_contact(war, each)} for each in in_contact(war, empire)]
    }


def monthly_orders(war: War, view: View[Realm], empire: str, dice: Dice) -> dict[str, Any]:
    staff = on_trial(war, view, empire)
    pay_upkeep(staff, checked(MonthlyOrders, {"empire": empire}), Problems())
    orders = Admiralty(staff, dice).orders()
    move_fleets(staff.war, staff.war.fleets_of(empire), staff.ctx)
    return orders | spend(staff)

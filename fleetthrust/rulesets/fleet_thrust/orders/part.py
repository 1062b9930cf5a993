"""What the engine asks about orders."""

from fleetthrust.core.ruleset import Ask, Choice, Orders, Review, View
from fleetthrust.rulesets.fleet_thrust.orders.check import check_orders
from fleetthrust.rulesets.fleet_thrust.orders.choices import choices
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from fleetthrust.rulesets.fleet_thrust.orders.phrases import PHRASES
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustOrders(Orders[Galaxy]):
    rules: FleetThrust
    phrases = PHRASES

    def choices(self, view: View[Galaxy], ask: Ask) -> list[Choice]:
        return choices(self.rules.war(view.state), ask.empire, view.balances)

    def check(self, view: View[Galaxy], ask: Ask, orders: WeeklyOrders) -> Review:
        return check_orders(self.rules.war(view.state), ask.empire, orders, view.turn, view.balances)

    def unit_names(self, view: View[Galaxy]) -> list[str]:
        return self.rules.war(view.state).names_of(view.viewer) if view.viewer else []

    def other_names(self, view: View[Galaxy]) -> list[str]:
        war = self.rules.war(view.state)
        places = [*(each.name for each in war.state.starmap.systems), *(each.name for each in war.colonies.values())]
        return [*places, *war.designs, *war.brigade_types, *(each.name for each in war.squadrons.values())]

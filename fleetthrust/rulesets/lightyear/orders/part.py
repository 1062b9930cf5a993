"""What a player may order, and what would come of it."""

from fleetthrust.core.ruleset import Ask, Choice, Orders, Phrase, Review, View
from fleetthrust.rulesets.lightyear.orders.carry_out import check_orders
from fleetthrust.rulesets.lightyear.orders.choices import choices
from fleetthrust.rulesets.lightyear.orders.form import WeeklyOrders
from fleetthrust.rulesets.lightyear.state import Cluster


class LightYearOrders(Orders[Cluster]):
    phrases = (
        Phrase("move", "move {force} to {to}"),
        Phrase("embark", "embark {grunts} on {force}"),
        Phrase("build", "build {design} at {at}"),
        Phrase("stockpile", "stockpile {amount} for {to}"),
        Phrase("repair", "repair {unit}"),
        Phrase("upgrade", "upgrade {unit} to {design}"),
        Phrase("scrap", "scrap {unit}"),
        Phrase("colonise", "colonise {at}"),
        Phrase("assign", "assign {officer} to {to}"),
    )

    def choices(self, view: View[Cluster], ask: Ask) -> list[Choice]:
        return choices(self.rules.war(view.state), ask.empire, view.turn, view.balances)

    def check(self, view: View[Cluster], ask: Ask, orders: WeeklyOrders) -> Review:
        return check_orders(self.rules.war(view.state), ask.empire, orders, view.turn, view.balances)

    def unit_names(self, view: View[Cluster]) -> list[str]:
        war, viewer = self.rules.war(view.state), view.viewer or ""
        return [each.name for each in (*war.forces_of(viewer), *war.units_of(viewer))]

    def other_names(self, view: View[Cluster]) -> list[str]:
        return [*view.state.systems, *(name for each in view.state.empires.values() for name in each.designs)]

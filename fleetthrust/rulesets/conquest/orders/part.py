"""What an empire may order, and trying its orders on a copy to check them."""

from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Ask, Choice, Orders, Phrase, Review, Route, View
from fleetthrust.rulesets.conquest.economy import building, upkeep
from fleetthrust.rulesets.conquest.movement import courses, move_fleets
from fleetthrust.rulesets.conquest.orders.carry_out import answer_scan, carry_out, rename_units
from fleetthrust.rulesets.conquest.orders.choices import budget_choices, monthly_choices, scan_choices
from fleetthrust.rulesets.conquest.orders.context import on_trial
from fleetthrust.rulesets.conquest.orders.form import MonthlyOrders, ScanOrders
from fleetthrust.rulesets.conquest.state import SCAN, Realm


class ConquestOrders(Orders[Realm]):
    phrases = (
        Phrase("move", "move {fleet} to {to}"),
        Phrase("stance", "stance {fleet} {choice}"),
        Phrase("embark", "embark {fleet}"),
        Phrase("land", "land {fleet}"),
        Phrase("invade", "invade {at} with {fleet}"),
    )

    def choices(self, view: View[Realm], ask: Ask) -> list[Choice]:
        war = self.rules.war(view.state)
        if ask.name == SCAN:
            return scan_choices(war, ask.empire)
        return monthly_choices(war, ask.empire) + budget_choices(war, ask.empire, view.turn, view.balances)

    def check(self, view: View[Realm], ask: Ask, orders: MonthlyOrders | ScanOrders) -> Review:
        command, problems, routes = on_trial(self.rules.war(view.state), view, ask.empire), Problems(), []
        war, empire, ctx = command.war, command.empire, command.ctx
        if isinstance(orders, ScanOrders):
            answer_scan(command, orders, problems)
        else:
            upkeep.pay_upkeep(command, orders, problems)
            carry_out(command, orders, problems)
            routes = [Route(fleet.name, way) for fleet, way in courses(war, war.fleets_of(empire))]
            move_fleets(war, war.fleets_of(empire), ctx)
            building.build(command, orders, problems)
            rename_units(command, orders, problems)
        left = None if isinstance(orders, ScanOrders) else command.money
        return Review(problems.found, ctx.heard_by(empire), command.warnings, routes, left)

    def unit_names(self, view: View[Realm]) -> list[str]:
        return [fleet.name for fleet in view.state.fleets.values() if fleet.owner == view.viewer]

    def other_names(self, view: View[Realm]) -> list[str]:
        return [*view.state.worlds, *view.state.designs]

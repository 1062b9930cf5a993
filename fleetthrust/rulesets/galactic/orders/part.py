"""What a team may order, and what would come of it."""

from typing import Any

from fleetthrust.core.ledger import unspent
from fleetthrust.core.ruleset import Ask, Choice, Orders, Phrase, Review, View
from fleetthrust.rulesets.galactic.combat import rounds
from fleetthrust.rulesets.galactic.orders import carry_out
from fleetthrust.rulesets.galactic.orders.choices import choices
from fleetthrust.rulesets.galactic.state import Galaxy


class GalacticOrders(Orders[Galaxy]):
    phrases = (Phrase("travel", "send {fleet} to {to}"), Phrase("garrison", "garrison {planet}"))

    def choices(self, view: View[Galaxy], ask: Ask) -> list[Choice]:
        return choices(self.rules.war(view.state), ask, unspent(view.balances, ask.empire))

    def check(self, view: View[Galaxy], ask: Ask, orders: Any) -> Review:
        war = self.rules.war(view.state)
        if ask.name == "round":
            return rounds.check_round(war, ask.empire, orders)
        return carry_out.check(war, ask.empire, orders, view.turn, view.balances)

    def unit_names(self, view: View[Galaxy]) -> list[str]:
        return [each.name for each in self.rules.war(view.state).groups(view.viewer)]

    def other_names(self, view: View[Galaxy]) -> list[str]:
        return list(view.state.planets)

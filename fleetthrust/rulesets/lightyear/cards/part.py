"""A card for each task force, grunt, base and system, and one for the empire."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Card, offered
from fleetthrust.core.ruleset import Ask, Cards, View
from fleetthrust.rulesets.lightyear.cards import empire, forces, systems, units
from fleetthrust.rulesets.lightyear.cards.desk import Desk
from fleetthrust.rulesets.lightyear.orders.economy_form import ECONOMY_KEYS
from fleetthrust.rulesets.lightyear.state import Cluster


class LightYearCards(Cards[Cluster]):
    def cards(self, view: View[Cluster]) -> list[Card]:
        desk = self._desk(view, view.viewer or "")
        war, name = desk.war, desk.own.name
        own_first = sorted(war.state.systems.values(), key=lambda each: not each.colony or each.colony.owner != name)
        return [
            *(forces.card(desk, each) for each in war.forces_of(name)),
            *(units.card(desk, each) for kind in ("grunt", "base") for each in war.units_of(name, kind)),
            *(systems.card(desk, each) for each in own_first),
            empire.card(desk),
        ]

    def actions(self, view: View[Cluster], ask: Ask, card: Card) -> list[Action]:
        desk = self._desk(view, ask.empire)
        return offered(each for each in _actions(desk, card) if desk.own.player or each.order not in ECONOMY_KEYS)

    def _desk(self, view: View[Cluster], name: str) -> Desk:
        return Desk(self.rules.war(view.state), view.state.empires[name], view.turn, view.balances)


def _actions(desk: Desk, card: Card) -> Iterator[Action]:
    war, name = desk.war, desk.own.name
    if card.kind == "force":
        return forces.actions(desk, next(each for each in war.forces_of(name) if each.name == card.name))
    if card.kind == "world":
        return systems.actions(desk, war.state.systems[card.name])
    if card.kind == "empire":
        return empire.actions(desk)
    kind = "grunt" if card.kind == "army" else "base"
    return units.actions(desk, next(each for each in war.units_of(name, kind) if each.name == card.name))

"""What the engine asks about cards: which orders each kind of thing takes."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Card
from fleetthrust.core.ruleset import Ask, Cards, View
from fleetthrust.rulesets.fleet_thrust.cards import building, sailing, things, troops
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk
from fleetthrust.rulesets.fleet_thrust.orders.context import by_name
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustCards(Cards[Galaxy]):
    rules: FleetThrust

    def cards(self, view: View[Galaxy]) -> list[Card]:
        return list(things.cards(self._desk(view, view.viewer))) if view.viewer else []

    def actions(self, view: View[Galaxy], ask: Ask, card: Card) -> list[Action]:
        return sorted(_actions(self._desk(view, ask.empire), card), key=lambda each: bool(each.group))

    def _desk(self, view: View[Galaxy], empire: str) -> Desk:
        return Desk(self.rules.war(view.state), empire, view.turn, view.balances)


def _actions(desk: Desk, card: Card) -> Iterator[Action]:
    war, colony = desk.war, desk.war.colonies.get(card.name)
    if card.kind == "force" and (squadron := by_name(desk.squadrons).get(card.name)):
        yield from sailing.moving(desk, squadron)
        yield from troops.of_squadron(desk, squadron)
    elif card.kind == "army" and (brigade := by_name(war.brigades_of(desk.empire)).get(card.name)):
        yield from troops.of_brigade(desk, brigade)
    elif card.kind == "yard" and colony and colony.owner == desk.empire:
        yield from building.ships(desk, colony)
    elif card.kind == "world" and colony:
        if colony.owner == desk.empire:
            yield from building.troops(desk, colony)
        yield from troops.of_colony(desk, colony)
        yield from sailing.sending(desk, colony.hex)
    elif card.kind == "world" and (site := war.state.sites.get(card.name)):
        yield from sailing.sending(desk, site.hex)

"""What the engine asks about cards: which orders each kind of thing takes."""

from collections.abc import Iterator

from fleetthrust.core.output.cards import Action, Card, offered
from fleetthrust.core.ruleset import Ask, Cards, View
from fleetthrust.rulesets.fleet_thrust.cards import (
    building,
    empire,
    organising,
    refitting,
    sailing,
    things,
    troops,
    works,
)
from fleetthrust.rulesets.fleet_thrust.cards.desk import Desk
from fleetthrust.rulesets.fleet_thrust.orders.context import by_name
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy

OF_A_SQUADRON = (
    sailing.moving,
    sailing.holding,
    sailing.standing,
    troops.of_squadron,
    works.of_squadron,
    sailing.by_gate,
    organising.of_squadron,
    organising.paid_first,
    refitting.of_squadron,
    sailing.in_battle,
)
OF_A_BRIGADE = (
    troops.of_brigade,
    sailing.holding,
    organising.of_brigade,
    organising.paid_first,
    refitting.of_brigade,
    troops.in_battle,
)


class FleetThrustCards(Cards[Galaxy]):
    rules: FleetThrust

    def cards(self, view: View[Galaxy]) -> list[Card]:
        return list(things.cards(self._desk(view, view.viewer))) if view.viewer else []

    def actions(self, view: View[Galaxy], ask: Ask, card: Card) -> list[Action]:
        return offered(_actions(self._desk(view, ask.empire), card))

    def builds(self, view: View[Galaxy], ask: Ask, card: Card) -> list[Action]:
        if not _can_build(card, ask):
            return []
        offer = building.ships if card.kind == "yard" else building.troops
        return offered(
            each for each in offer(self._desk(view, ask.empire), view.state.colonies[card.name]) if each.build
        )

    def count_builds(self, view: View[Galaxy], ask: Ask, card: Card) -> int:
        if not _can_build(card, ask):
            return 0
        designs = building.ship_classes if card.kind == "yard" else building.troop_types
        return len(designs(self._desk(view, ask.empire), view.state.colonies[card.name]))

    def _desk(self, view: View[Galaxy], viewer: str) -> Desk:
        return Desk(self.rules.war(view.state), viewer, view.turn, view.balances)


def _can_build(card: Card, ask: Ask) -> bool:
    return card.kind in ("yard", "world") and card.owner == ask.empire


def _actions(desk: Desk, card: Card) -> Iterator[Action]:
    war, colony = desk.war, desk.war.colonies.get(card.name)
    if card.kind == "force" and (squadron := by_name(desk.squadrons).get(card.name)):
        for offer in OF_A_SQUADRON:
            yield from offer(desk, squadron)
    elif card.kind == "army" and (brigade := by_name(war.brigades_of(desk.empire)).get(card.name)):
        for give in OF_A_BRIGADE:
            yield from give(desk, brigade)
    elif card.kind == "yard" and colony and colony.owner == desk.empire:
        yield from building.ships(desk, colony)
        yield from refitting.of_yard(desk, colony)
        yield from works.enlarging(desk, colony, "More room")
    elif card.kind == "world" and colony:
        if colony.owner == desk.empire:
            yield from building.troops(desk, colony)
            yield from works.of_colony(desk, colony)
        yield from troops.of_colony(desk, colony)
        help = "" if war.allied(desk.empire, colony.owner) else "Ships alone cannot take a colony. That needs troops."
        yield from sailing.sending(desk, colony.hex, help)
    elif card.kind == "world" and (site := war.state.sites.get(card.name)):
        yield from works.of_site(desk, site)
        yield from sailing.sending(desk, site.hex)
    elif card.kind == "empire":
        yield from empire.of_empire(desk)

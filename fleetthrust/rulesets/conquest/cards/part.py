"""A card for each fleet and world, and one for the empire."""

from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.cards import Action, Card, offered
from fleetthrust.core.ruleset import Ask, Cards, View
from fleetthrust.rulesets.conquest.cards import fleets, servicing, worlds
from fleetthrust.rulesets.conquest.economy.upkeep import bills
from fleetthrust.rulesets.conquest.state import SCAN, Realm
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.story.names import ship_names_action


class ConquestCards(Cards[Realm]):
    def cards(self, view: View[Realm]) -> list[Card]:
        war, empire = self.rules.war(view.state), view.viewer or ""
        own_first = sorted(war.state.worlds.values(), key=lambda world: world.owner != empire)
        return [
            *(fleets.card(war, each) for each in sorted(war.fleets_of(empire), key=war.is_base)),
            *(worlds.card(war, empire, each, view.turn) for each in own_first),
            _empire_card(war, empire, unspent(view.balances, empire)),
        ]

    def actions(self, view: View[Realm], ask: Ask, card: Card) -> list[Action]:
        war, scanning = self.rules.war(view.state), ask.name == SCAN
        if card.kind == "force":
            fleet = next(each for each in war.fleets_of(ask.empire) if each.name == card.name)
            if scanning:
                return offered(fleets.on_contact(war, fleet))
            return offered([*fleets.monthly(war, fleet), *servicing.actions(war, fleet, view.turn)])
        if scanning:
            return []
        if card.kind == "world":
            return offered(worlds.actions(war, ask.empire, war.state.worlds[card.name], view))
        return [ship_names_action(war.state.empires[ask.empire].names, "")]

    def count_builds(self, view: View[Realm], ask: Ask, card: Card) -> int:
        if card.kind != "world" or ask.name == SCAN:
            return 0
        return len(
            list(worlds.classes(self.rules.war(view.state), ask.empire, view.state.worlds[card.name], view.turn))
        )


def _empire_card(war: War, empire: str, money: int) -> Card:
    facts = [
        ("Treasury", f"{money:,}"),
        ("Production", f"{war.production(empire):,} a month"),
        ("Upkeep", f"{sum(bills(war, empire)):,} a month"),
        ("Worlds", f"{len(war.worlds_of(empire)):,}"),
    ]
    return Card("empire", empire, "Empire", owner=empire, facts=facts)

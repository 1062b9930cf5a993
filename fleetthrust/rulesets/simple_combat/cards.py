"""The cards that both campaigns on Simple Combat have: a fight by hand, and a power's way of fighting."""

from collections.abc import Iterable, Iterator, Sequence

from fleetthrust.core.output.cards import Action, Card, Option, Pick, offered
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.ruleset import Ask, Cards, View
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, WAYS
from fleetthrust.rulesets.simple_combat.state import AnyTheatre, Fight, Mode, Ship

FIGHT = "Fight"
_WAY_NOTES: dict[Mode, str] = {
    "automatic": "Each fight is settled at once",
    "by-hand": "You share out each ship's roll on these pages",
    "table": "Each fight waits for its result",
}


class FightingCards(Cards[AnyTheatre]):
    """A campaign adds the cards of its map, and the orders that open its turn."""

    def on_the_map(self, view: View[AnyTheatre], power: str) -> Iterable[Card]:
        raise NotImplementedError

    def power_facts(self, view: View[AnyTheatre], power: str) -> list[tuple[str, str]]:
        raise NotImplementedError

    def turn_actions(self, view: View[AnyTheatre], power: str, card: Card) -> Iterable[Action]:
        raise NotImplementedError

    def cards(self, view: View[AnyTheatre]) -> list[Card]:
        power = view.viewer or ""
        fights = [_fight_card(each) for each in view.state.fights.values() if each.rolling]
        facts = [*self.power_facts(view, power), ("Fights", WAYS[self._mode(view, power)])]
        own = Card("empire", power, "Power", owner=power, facts=facts)
        return [*(each for each in fights if each.owner == power), *self.on_the_map(view, power), own]

    def actions(self, view: View[AnyTheatre], ask: Ask, card: Card) -> list[Action]:
        if ask.name == ALLOCATE:
            return offered(
                _allocating(self.rules.simple_combat, view.state.fight_in_hand) if card.word == FIGHT else ()
            )
        if card.kind != "empire":
            return offered(self.turn_actions(view, ask.empire, card))
        ways = [Option(mode, words.capitalize(), _WAY_NOTES[mode]) for mode, words in WAYS.items()]
        pick = Pick("combat", "Fight", "one", ways, default=self._mode(view, ask.empire))
        return [Action("combat", "Choose how to fight", picks=[pick], help="It stands until you choose again.")]

    def _mode(self, view: View[AnyTheatre], power: str) -> Mode:
        mode: Mode = view.state.modes.get(power, self.rules.settings.combat)
        return mode


def ship_option(combat: SimpleCombat, ship: Ship, *more: str) -> Option:
    damage = f"damage {ship.damage} of {ship.hull}" if ship.damage else ""
    return Option(ship.name, note=", ".join(filter(None, (combat.classes[ship.kind].name, damage, *more))))


def ship_facts(combat: SimpleCombat, ships: Sequence[Ship]) -> list[tuple[str, str]]:
    kinds = [ship.kind for ship in ships]
    classes = listed(counted(kinds.count(kind), combat.classes[kind].name.lower()) for kind in dict.fromkeys(kinds))
    damaged = listed(f"{ship.name} ({ship.damage} of {ship.hull})" for ship in ships if ship.damage)
    return [("Ships", classes), ("Strength", str(combat.strength(ships))), *[("Damaged", damaged)] * bool(damaged)]


def _fight_card(fight: Fight) -> Card:
    ship = fight.roller
    facts = [
        ("Its damage", f"{ship.damage} of {ship.hull}"),
        ("Volley", str(fight.volley)),
    ]
    rolled = f"{ship.name} rolled {counted(fight.points, 'point')}, and has {fight.attack_on(ship)} aimed at it."
    standing = f"{rolled} Points left over defend it. If you place none, all are placed for you."
    afloat = [each.name for each in fight.afloat(ship.owner)]
    return Card("force", f"Fight at {fight.place}", FIGHT, fight.place, ship.owner, facts, standing, afloat)


def _allocating(combat: SimpleCombat, fight: Fight) -> Iterator[Action]:
    ship, rolled = fight.roller, fight.points
    consorts = [each for each in fight.afloat(ship.owner) if each is not ship]

    def ships(key: str, label: str, among: list[Ship]) -> Pick:
        options = [
            ship_option(combat, each, f"{fight.attack_on(each)} aimed at it", f"defence {fight.defence_of(each)}")
            for each in among
        ]
        return Pick(key, label, "one", options)

    def points(key: str, default: int) -> Pick:
        return Pick(key, "Points", "number", default=default, most=rolled)

    needed = min(rolled, max(0, fight.attack_on(ship) - fight.defence_of(ship)))
    target = ships("target", "Target", fight.afloat(fight.enemy_of(ship.owner)))
    about = "A ship takes 1 damage for each point by which the attack on it passes its defence."
    yield Action("attack", "Attack", picks=[target, points("points", rolled - needed or rolled)], help=about)
    about = f"Keeps points for {ship.name}, which also gets any that are left over."
    yield Action("defend", "Defend", picks=[points("defend", needed or rolled)], help=about)
    yield Action("lend", "Defend another ship", picks=[ships("to", "Ship", consorts), points("points", rolled // 2)])
    about = f"{ship.name} lowers its shields, and so counts {combat.table.shields} more damage in this volley."
    yield Action("board", "Board", picks=[ships("board", "Target", combat.boardable(fight, ship))], help=about)
    yield Action("next", "Choose who rolls next", picks=[ships("next", "Ship", consorts)])
    if ship.owner not in fight.leaving:
        yield Action("leave", "Leave the fight", {"leave": True}, help="Your ships go when this volley ends.")
    about = "The rest of this fight is played for you."
    yield Action("automatic", "Finish it for me", {"automatic": True}, help=about)

"""What one of an empire's yards can build now."""

from dataclasses import dataclass

from markupsafe import Markup

from fleetthrust.core.output.cards import Action, Build, Card
from fleetthrust.core.output.sections import Cell
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS, Ask
from fleetthrust.story.battles import capitalised
from ftbridge.campaign import Campaign
from ftbridge.drafts.unsent import open_asks, order_list
from ftbridge.web.orders.deck import Deck, Words
from ftbridge.web.player import diagrams
from ftbridge.web.player.showing import own_cards
from ftbridge.web.recall import recall


@dataclass(frozen=True)
class Offer:
    card: Card
    action: Action
    build: Build
    diagram: Markup | None
    about: str
    facts: list[tuple[str, Cell]]

    @property
    def name(self) -> str:
        return capitalised(self.build.design)


@dataclass(frozen=True)
class Shipyard:
    is_open: bool  # orders can be given now
    yards: list[str]
    chosen: Card | None
    offers: dict[str, list[Offer]]  # the chosen yard's, by heading
    ordered: list[tuple[Words, bool]]  # the builds on this turn's list, and whether each is sent


def shipyard(now: Campaign, empire: str, wanted: str | None) -> Shipyard:
    """With no yard named, the one that has most to offer. Between orders, the classes can still be looked at."""
    ask = Ask(empire, ORDERS)
    able = recall(("builders", empire), lambda: _builders(now, ask))
    name = max(able, key=lambda each: (each == wanted, sum(count for _, count in able[each])), default="")
    cards = [card for card, _ in able.get(name, [])]
    offers = recall(("offers", empire, name), lambda: _offers(now, ask, cards))
    is_open = ask in open_asks(now, empire)
    ordered = _ordered(now, ask) if is_open else []
    return Shipyard(is_open, list(able), cards[0] if cards else None, offers, ordered)


def _ordered(now: Campaign, ask: Ask) -> list[tuple[Words, bool]]:
    deck, entries = Deck(now, ask.empire, ask), order_list(now, ask).entries
    return [(deck.words(each), each.sent) for each in entries if (origin := deck.origin(each)) and origin[1].build]


def _builders(now: Campaign, ask: Ask) -> dict[str, list[tuple[Card, int]]]:
    """With how much each offers. By name, so that a yard's ships and its colony's troops are offered together."""
    cards = [each for kind in ("yard", "world") for each in own_cards(ask.empire) if each.kind == kind]
    found: dict[str, list[tuple[Card, int]]] = {}
    for card, count in zip(cards, now.count_builds(ask, cards), strict=True):
        if count:
            found.setdefault(card.name, []).append((card, count))
    return found


def _offers(now: Campaign, ask: Ask, cards: list[Card]) -> dict[str, list[Offer]]:
    designs, offers = now.designs(ask.empire), dict[str, list[Offer]]()
    builds = [(card, action) for card in cards for action in now.builds(ask, card)]
    for card, action in builds:
        if build := action.build:
            diagram = diagrams.of_class(designs.get(build.design))
            offer = Offer(card, action, build, diagram, *_described(now, ask.empire, build.design))
            offers.setdefault(action.group, []).append(offer)
    return offers


def _described(now: Campaign, empire: str, design: str) -> tuple[str, list[tuple[str, Cell]]]:
    """What `designs` says of it first: a row of figures, or else some sentences."""
    try:
        first = now.describe("designs", design, empire).sections[0]
    except Refused:  # such as a crew, which has no design
        return "", []
    if first.table and len(first.table.rows) == 1:
        return "", [pair for pair in zip(first.table.columns, first.table.rows[0], strict=True) if pair[1]][1:]
    return " ".join(first.lines), []

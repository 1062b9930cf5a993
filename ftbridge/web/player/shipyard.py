"""What one of an empire's yards can build now."""

from dataclasses import dataclass

from markupsafe import Markup

from fleetthrust.core.output.cards import Action, Build, Card
from fleetthrust.core.output.sections import Cell
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS, Ask
from fleetthrust.story.battles import capitalised
from ftbridge.campaign import Campaign
from ftbridge.drafts.unsent import open_asks
from ftbridge.web.player import diagrams
from ftbridge.web.player.showing import own_cards
from ftbridge.web.recall import recall


@dataclass(frozen=True)
class Offer:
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
    yards: list[Card]
    chosen: Card | None
    offers: dict[str, list[Offer]]  # the chosen yard's, by heading


def shipyard(now: Campaign, empire: str, wanted: str | None) -> Shipyard:
    """With no yard named, the one that has most to offer. Between orders, the classes can still be looked at."""
    ask = Ask(empire, ORDERS)
    able = recall(("builders", empire), lambda: _builders(now, ask))
    card, actions = max(able, key=lambda pair: (pair[0].name == wanted, len(pair[1])), default=(None, []))
    offers = recall(("offers", empire, card and card.name), lambda: _offers(now, empire, actions))
    return Shipyard(ask in open_asks(now, empire), [each for each, _ in able], card, offers)


def _builders(now: Campaign, ask: Ask) -> list[tuple[Card, list[Action]]]:
    cards = (each for each in own_cards(ask.empire) if each.kind in ("yard", "world"))
    found: dict[str, tuple[Card, list[Action]]] = {}
    for card in cards:  # a colony and its yard may share a name
        if builds := [each for each in now.actions(ask, card) if each.build]:
            found[card.name] = max(found.get(card.name, (card, [])), (card, builds), key=lambda pair: len(pair[1]))
    return list(found.values())


def _offers(now: Campaign, empire: str, actions: list[Action]) -> dict[str, list[Offer]]:
    designs, offers = now.designs(empire), dict[str, list[Offer]]()
    for action in actions:
        if build := action.build:
            diagram = diagrams.of_class(designs.get(build.design))
            offer = Offer(action, build, diagram, *_described(now, empire, build.design))
            offers.setdefault(action.group, []).append(offer)
    return offers


def _described(now: Campaign, empire: str, design: str) -> tuple[str, list[tuple[str, Cell]]]:
    """What `designs` says of it first: some sentences, or else a row of figures."""
    try:
        first = now.describe("designs", design, empire).sections[0]
    except Refused:  # such as a crew, which has no design
        return "", []
    if first.lines or not first.table:
        return " ".join(first.lines), []
    return "", [pair for pair in zip(first.table.columns, first.table.rows[0], strict=True) if pair[1]][1:]

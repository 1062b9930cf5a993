"""What the orders page shows."""

from typing import Any

from flask import render_template, request
from werkzeug.datastructures import MultiDict

from fleetthrust.core.output.cards import Card
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS
from ftbridge.drafts.order_list import handed_back
from ftbridge.drafts.unsent import left_unsent, open_asks
from ftbridge.order_fields import problem_words
from ftbridge.web.access import campaign, own_empire
from ftbridge.web.orders.decision import Decision, open_ask
from ftbridge.web.orders.deck import Deck, key_of
from ftbridge.web.orders.open_card import open_card
from ftbridge.web.player.showing import for_whom, map_of

HEADINGS = {"force": "Your forces", "army": "Your troops", "yard": "Your yards", "world": "Your worlds"}


def whole_page(refusals: list[str] | None = None, kept_late: bool = False, back: str | None = None) -> str:
    now, empire = campaign(), own_empire()
    decision, closed = _decision()
    values = _card_values(decision, MultiDict() if kept_late else request.values, bool(refusals))
    deck = values["deck"]
    asked = _asked(deck) if decision and decision.ask.name != ORDERS else []
    entries = decision.list.entries if decision else []
    if decision and len(asked) == 1 and not (values["opened"] or entries or decision.list.handed_in or refusals):
        values["opened"] = open_card(deck, [], MultiDict({"card": key_of(asked[0])}), False)
    return render_template(
        "web/orders/page.html",
        **values,
        clock=now.clock,
        closed=closed,
        asks=[each.name for each in open_asks(now, empire)],
        verdict=decision and decision.verdict(),
        asked=asked,
        ordered=[origin[0] for origin in map(deck.origin, entries) if origin],
        things=_things(deck, asked),
        map=map_of(empire),
        missed=left_unsent(now, empire),
        handed_back=handed_back(now.folder, empire),
        kept_late=kept_late,
        refusals=refusals or [],
        back=back,
    )


def card_alone() -> str:
    return render_template("web/orders/card.html", **_card_values(_decision()[0], request.args, False))


def _card_values(decision: Decision | None, asked: MultiDict[str, str], refused: bool) -> dict[str, Any]:
    empire = own_empire()
    deck = Deck(campaign(), empire, decision.ask if decision else None)
    named = {"ask": decision.ask.name} if decision and decision.ask.name != ORDERS else {}
    return {
        "empire": empire,
        "whom": for_whom(),
        "here": for_whom() | named,
        "decision": decision,
        "deck": deck,
        "opened": open_card(deck, decision.list.entries if decision else [], asked, refused),
    }


def _decision() -> tuple[Decision | None, list[str]]:
    """The one asked for, or else the one that is open, or else why none is."""
    closed = []
    for name in dict.fromkeys([request.values.get("ask"), None]):
        try:
            return Decision(campaign(), open_ask(campaign(), own_empire(), name)), []
        except Refused as refusal:
            closed = [problem_words(each) for each in refusal.problems]
    return None, closed


def _asked(deck: Deck) -> list[Card]:
    return [each for each in deck.cards if deck.actions(each)]


def _things(deck: Deck, asked: list[Card]) -> dict[str, list[Card]]:
    """Every card but those that head the page, by heading, so that none needs the map."""
    things: dict[str, list[Card]] = {heading: [] for heading in [*HEADINGS.values(), "Your empire", "Others"]}
    for card in (each for each in deck.cards if each not in asked):
        things[HEADINGS.get(card.kind, "Your empire") if deck.is_own(card) else "Others"].append(card)
    return {heading: cards for heading, cards in things.items() if cards}

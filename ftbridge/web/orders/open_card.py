"""The card that a link or a tap asks for, with the action that is being filled in."""

from contextlib import suppress
from dataclasses import dataclass, field

from werkzeug.datastructures import MultiDict

from fleetthrust.core.output.cards import Action, Card, Pick
from fleetthrust.core.problems import Refused
from ftbridge.drafts.entries import Entry
from ftbridge.web.orders.deck import Deck
from ftbridge.web.orders.filling import picked, values_of, with_values


@dataclass
class OpenCard:
    card: Card
    groups: dict[str, list[Action]]  # by heading; the commonest have none
    neighbours: list[Card]
    given: list[Entry] = field(default_factory=list)
    action: Action | None = None
    armed: bool = False  # the action was not asked for: it is the first, and a tap on the map gives it
    editing: Entry | None = None
    by_place: bool = False  # a place was tapped, so another of the things there may have been meant


def open_card(deck: Deck, entries: list[Entry], asked: MultiDict[str, str], refused: bool) -> OpenCard | None:
    """`refused` says that `asked` is a filled form, which is to come back as it was."""
    editing = next((each for each in entries if each.id == asked.get("edit")), None)
    card, action = (editing and deck.editable(editing)) or (None, None)
    if editing and action:
        action = with_values(action, values_of(editing))
    card = card or deck.card(asked.get("card", ""))
    card = card or deck.tapped(asked.get("at", ""), asked.get("thing", ""), asked.get("owner", ""))
    if card is None:
        return None
    actions = deck.actions(card)
    action = action or next((each for each in actions if each.label == asked.get("action", asked.get("label"))), None)
    if action and refused:
        with suppress(Refused):
            action = with_values(action, picked(asked))
    opened = OpenCard(card, {}, [each for each in deck.at(card.place) if each != card], action=action, editing=editing)
    opened.by_place = "at" in asked and not asked.get("thing")
    for each in actions:
        opened.groups.setdefault(each.group, []).append(each)
    opened.given = [each for each in entries if deck.concerns(each, card)]
    if not action and actions and not actions[0].group and card.kind in ("force", "army") and only_place(actions[0]):
        opened.action, opened.armed = actions[0], True
    return opened


def only_place(action: Action) -> Pick | None:
    """Its place, if nothing else has to be chosen."""
    open_picks = [
        each
        for each in action.picks
        if each.kind == "place" or (each.required and each.default is None and each.kind != "tick")
        if not each.rare
    ]
    return open_picks[0] if [each.kind for each in open_picks] == ["place"] else None

"""An empire's cards for one decision: which is meant by a link or a tap, and which gave an order on its list."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fleetthrust.core.forms.fields import label_of
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.cards import Action, Card, Pick
from fleetthrust.core.output.chart import Chart, Marker
from fleetthrust.core.ruleset import Ask
from ftbridge.campaign import Campaign
from ftbridge.drafts.entries import Entry, shown
from ftbridge.order_fields import Order, orders_of
from ftbridge.web.orders.filling import as_list, option_for, order_field, values_of
from ftbridge.web.orders.plain_actions import plain_action
from ftbridge.web.recall import recall


@dataclass(frozen=True)
class Words:
    """An order as a player reads it."""

    subject: str
    action: str
    place: str
    details: list[str]

    def __str__(self) -> str:
        head = ": ".join(filter(None, [self.subject, self.action]))
        return " · ".join([f"{head} → {self.place}" if self.place else head, *self.details])


def key_of(card: Card) -> str:
    return f"{card.kind}:{card.name}"


def cards_of(campaign: Campaign, empire: str) -> list[Card]:
    return recall(("cards", empire), lambda: campaign.cards(empire))


def chart_of(campaign: Campaign, empire: str) -> Chart | None:
    return recall(("chart", empire), lambda: campaign.chart(empire))


def offered_orders(campaign: Campaign, ask: Ask) -> list[Order]:
    form = campaign.order_forms[ask.name]
    return recall(("orders", ask), lambda: orders_of(form, campaign.choices(ask.empire, ask.name), every=True))


class Deck:
    def __init__(self, campaign: Campaign, empire: str, ask: Ask | None) -> None:
        """With no decision open, cards can still be read."""
        self.campaign, self.empire, self.ask = campaign, empire, ask
        self._given = cards_of(campaign, empire)
        self._whole = Card("empire", empire, "Empire", owner=empire)
        self.cards = self._given or [self._whole]
        self._actions: dict[str, list[Action]] = recall(("actions", empire, ask), dict)  # filled as cards are opened
        self._origins: dict[str, tuple[Card, Action] | None] = recall(("origins", empire, ask), dict)

    def actions(self, card: Card) -> list[Action]:
        if self.ask is None or card not in self.cards:
            return []
        if not self._given:
            return [plain_action(each) for each in offered_orders(self.campaign, self.ask)]
        if key_of(card) not in self._actions:
            self._actions[key_of(card)] = self.campaign.actions(self.ask, card)
        return self._actions[key_of(card)]

    def is_own(self, card: Card) -> bool:
        return card.owner == self.empire or card.kind == "empire"

    def card(self, key: str) -> Card | None:
        return next((each for each in self.cards if key_of(each) == key), None)

    def at(self, place: str) -> list[Card]:
        """The player's own first."""
        here = [each for each in self.cards if place and each.place == place and each.kind != "empire"]
        return sorted(here, key=lambda each: not self.is_own(each))

    def tapped(self, place: str, thing: str, owner: str) -> Card | None:
        """What has no card of its own, such as an enemy's force, gets one of what the map says."""
        here = self.at(place)
        found = [each for each in here + self.cards if each.name == thing and each.kind != "empire"] if thing else here
        return next((each for each in found if not owner or each.owner == owner), None) or self._seen(
            place, thing, owner
        )

    def _seen(self, place: str, thing: str, owner: str) -> Card | None:
        whole = chart_of(self.campaign, self.empire) if place else None
        for chart in [whole, *whole.insets] if whole else []:
            if spot := next((each for each in chart.places if each.name == place), None):
                markers = [each for each in chart.markers if each.place == spot.id]
                for marker in (each for each in markers if each.name == thing and owner in ("", each.owner)):
                    facts = [("Known", words)] if (words := _known(marker)) else []
                    return Card("world", thing, label_of(chart.word(marker.kind)), place, marker.owner, facts)
                facts = [(each.name or label_of(chart.word(each.kind)), _known(each, each.owner)) for each in markers]
                return Card("world", place, "Place", place, facts=facts or [("Here", "Nothing that you know of")])
        return None

    def origin(self, entry: Entry) -> tuple[Card, Action] | None:
        """The action that says most of the order, however that came to be on the list."""
        if entry.mark not in self._origins:
            self._origins[entry.mark] = self._best_fit(entry)
        return self._origins[entry.mark]

    def concerns(self, entry: Entry, card: Card) -> bool:
        """It was given from this card, or is to this force or to a part of it."""
        origin = self.origin(entry)
        moves = card.kind in ("force", "army") and self.is_own(card)
        return (origin is not None and origin[0] == card) or (moves and _names(values_of(entry), card))

    def editable(self, entry: Entry) -> tuple[Card, Action] | None:
        found = self.origin(entry)
        if found is None and self.ask:
            order = next((each for each in offered_orders(self.campaign, self.ask) if each.key == entry.order), None)
            return (self._whole, plain_action(order)) if order else None
        return found

    def words(self, entry: Entry) -> Words:
        values = values_of(entry)
        card, action = self.origin(entry) or (None, Action(entry.order, label_of(entry.order)))
        picks = {each.key: each for each in action.picks}
        subject = card.name if card and card.kind != "empire" else ""
        place, details = "", []
        for key, value in values.items():
            pick = picks.get(key) or Pick(key, label_of(key), "text")
            if key == "unit" and card is None:
                subject = shown(value)
            elif pick.kind == "place" and not place:
                place = _said(pick, value)
            elif pick.kind == "tick" and not (value or pick.default or key == entry.order):
                continue
            elif key in picks or key not in action.given or len(as_list(value)) > len(as_list(action.given[key])):
                said, label = _said(pick, value), pick.label.rstrip("?:")
                details.append(said if label == action.label else label if value is True else f"{label}: {said}")
        return Words(subject, action.label.rstrip("…"), place, details)

    def _best_fit(self, entry: Entry) -> tuple[Card, Action] | None:
        values = values_of(entry)
        for cards in self._likely(values):
            fits = [
                (fit, card.name == values.get("unit"), card, action)
                for card in cards
                for action in self.actions(card)
                if action.order == entry.order and (fit := self._fit(action, values))
            ]
            if fits:
                return max(fits, key=lambda each: each[:2])[2:]
        return None

    def _likely(self, values: dict[str, Any]) -> Iterator[list[Card]]:
        """Working out a card's actions is slow, so those that the order names are tried first."""
        named = [each for each in self.cards if _names(values, each)]
        yield [each for each in named if self.is_own(each)]
        yield [each for each in self.cards if each.kind == "empire" or each in named]
        yield [each for each in self.cards if self.is_own(each)]

    def _fit(self, action: Action, values: dict[str, Any]) -> tuple[int, int] | None:
        assert self.ask
        order = order_field(self.campaign.order_forms[self.ask.name], action.order)
        full = {key: each.default for key, each in order.fields.items()} | values
        if not all(_folded(value) <= _folded(full.get(key)) for key, value in action.given.items()):
            return None
        needed = [each for each in action.picks if each.required and each.kind != "tick"]
        if any(full.get(each.key) is None for each in needed):
            return None
        offered = sum(
            all(option_for(pick, each) for each in as_list(values[pick.key])) or pick.anywhere or not pick.options
            for pick in action.picks
            if pick.key in values
        )
        return len(action.given.keys() & values.keys()) + offered, len(action.given)


def _known(marker: Marker, owner: str | None = None) -> str:
    return ", ".join(filter(None, [owner, *marker.tags, marker.note]))


def _names(values: dict[str, Any], card: Card) -> bool:
    names = _folded([card.name, *card.units])
    return any(names & _folded(value) for value in values.values())


def _folded(value: Any) -> set[str]:
    return {fold(str(each)) for each in as_list(value)}


def _said(pick: Pick, value: Any) -> str:
    def label(each: Any) -> Any:
        option = option_for(pick, each)
        return (option and option.label) or each

    if isinstance(value, dict):
        return shown({label(name): count for name, count in value.items()})
    return shown([label(each) for each in as_list(value)])

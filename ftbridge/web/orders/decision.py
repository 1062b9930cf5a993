"""One empire's pending decision: its list, and what the rules make of that list."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fleetthrust.core.problems import Problem, Refused
from fleetthrust.core.ruleset import ORDERS, Ask, Review, Route
from ftbridge.campaign import Campaign, Done
from ftbridge.drafts.entries import Entry, as_orders, clashes, digest, entries_of, left_of
from ftbridge.drafts.unsent import order_list
from ftbridge.order_fields import as_source, problem_words
from ftbridge.web.orders.deck import cards_of, offered_orders
from ftbridge.web.orders.filling import order_field
from ftbridge.web.recall import recall


@dataclass
class Verdict:
    problems: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    money_left: int | None = None


def open_ask(campaign: Campaign, empire: str, name: str | None = None) -> Ask:
    """The one named, or else the first that waits. Refuses, saying why, if there is none."""
    waiting = [each.name for each in campaign.waiting if each.empire == empire]
    return campaign.ask(empire, name or (waiting[0] if waiting and ORDERS not in waiting else None))


class Decision:
    def __init__(self, campaign: Campaign, ask: Ask) -> None:
        self.campaign, self.ask, self.turn = campaign, ask, campaign.turn_number
        self.form = campaign.order_forms[ask.name]
        self.list = order_list(campaign, ask)

    @property
    def stamp(self) -> str:
        """Changes with the list or with the question, so that nobody sends what they have not seen."""
        # Every page's bar has it, so the slower choices are read only in mid-turn, where a question may come again.
        orders = offered_orders(self.campaign, self.ask) if self.ask.name != ORDERS else []
        asked = [choice.about for order in orders for choice in order.choices]
        shown = repr(cards_of(self.campaign, self.ask.empire))
        return digest([as_orders(self.list.entries), asked, shown, self.campaign.clock])

    def verdict(self) -> Verdict:
        orders = as_orders(self.list.entries)
        return recall(("verdict", self.ask, digest(orders)), lambda: self._check(orders))

    def money_left(self) -> int | None:
        return (self.verdict() if self.list.entries else self._of_no_orders()).money_left

    def money_due(self, money: int) -> int:
        """The part of it that goes even if no order is given."""
        left = self._of_no_orders().money_left
        return 0 if left is None else max(money - left, 0)

    def add(self, entry: Entry, instead_of: Entry | None = None) -> list[Entry]:
        """Refuses an order that brings new problems. Returns the others that it replaces."""
        order = order_field(self.form, entry.order)
        before, added = self.verdict().problems, self.list.edits.added
        place = added[: added.index(instead_of)] if instead_of in added else None
        if instead_of:
            self.list.edits.remove(instead_of)
        if order.many and not order.form:
            entry = self._with_earlier_names(entry)
        replaced = [
            each
            for each in self.list.entries + self.list.outranked
            if clashes(self.form, each, entry) or (order.most == 1 and each.order == entry.order)
        ]
        for each in replaced:
            self.list.edits.remove(each)
            if rest := left_of(self.form, each, entry):
                self.list.add(rest)
        # An edited order keeps its place, since the first on the list is the first to be paid for.
        self.list.add(entry, None if place is None else sum(each in added for each in place))
        trial = self.verdict()
        if new := [Problem(each) for each in trial.problems if each not in before]:
            raise Refused(new)
        if not trial.problems and entry in added:
            at, tidied = added.index(entry), self._tidied(entry)
            added.remove(entry)
            self.list.add(tidied, at)
        return replaced

    def draft(self, press: str) -> bool:
        """Fills an empty list with the caretaker's orders, if it has any."""
        if self.list.entries:
            raise Refused("Your list has orders on it now, so the caretaker has left it alone.")
        drafted = entries_of(self.campaign.draft_orders(self.ask.empire, self.ask.name))
        for number, entry in enumerate(drafted):
            self.list.add(replace(entry, id=f"{press}-{number}", sent=False))
        return bool(drafted)

    def send(self) -> Done:
        done = self.campaign.submit_orders([as_source(self.ask, self.turn, as_orders(self.list.entries))])
        self.list.mark_sent()
        return done

    def _with_earlier_names(self, entry: Entry) -> Entry:
        """An order that is a list of names is given from one card after another, and each adds to it."""
        for earlier in [each for each in self.list.entries if each.order == entry.order]:
            self.list.edits.remove(earlier)
            entry = replace(entry, value=[each for each in earlier.value if each not in entry.value] + entry.value)
        return entry

    def _tidied(self, entry: Entry) -> Entry:
        """As it will be stored, so that it is known again if it arrives by another route."""
        form = self.form.model_validate(as_orders([entry]) | {"empire": self.ask.empire})
        value = form.as_typed().get(entry.order, entry.value)
        return replace(entry, value=value[-1] if entry.listed else value)

    def _of_no_orders(self) -> Review:
        return recall(("no orders", self.ask), lambda: self.campaign.review(self.ask, {}))

    def _check(self, orders: dict[str, Any]) -> Verdict:
        # With nothing to read and nothing to replace, a trial of handing in has nothing to add.
        if not (orders or self.list.handed_in or (review := self._of_no_orders()).problems):
            return Verdict([], review.effects, review.warnings, review.routes, review.money_left)
        try:
            done = self.campaign.check_orders([as_source(self.ask, self.turn, orders)])
        except Refused as refusal:
            return Verdict(_distinct(refusal.problems))
        review = self.campaign.review(self.ask, orders)
        return Verdict([], review.effects, done.warnings, review.routes, review.money_left)


def _distinct(problems: Sequence[Problem]) -> list[str]:
    return list(dict.fromkeys(map(problem_words, problems)))

"""One empire's pending decision: the orders on offer, its list, and what the rules make of that list."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fleetthrust.core.problems import Problem, Refused
from fleetthrust.core.ruleset import ORDERS, Ask, Route
from ftbridge.campaign import Campaign, Done
from ftbridge.drafts.entries import Entry, as_orders, clashes, digest, entries_of, left_of, worded
from ftbridge.drafts.unsent import order_list
from ftbridge.order_fields import Order, as_source, orders_of, problem_words
from ftbridge.web.orders.forms import mover
from ftbridge.web.recall import recall


@dataclass
class Verdict:
    problems: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)


def open_ask(campaign: Campaign, empire: str, name: str | None = None) -> Ask:
    """The one named, or else the first that waits. Refuses, saying why, if there is none."""
    waiting = [each.name for each in campaign.waiting if each.empire == empire]
    return campaign.ask(empire, name or (waiting[0] if waiting and ORDERS not in waiting else None))


class Decision:
    def __init__(self, campaign: Campaign, ask: Ask) -> None:
        self.campaign, self.ask, self.turn = campaign, ask, campaign.turn_number
        self.form = campaign.order_forms[ask.name]
        self.orders = recall(
            ("orders", ask), lambda: orders_of(self.form, campaign.choices(ask.empire, ask.name), every=True)
        )
        self.mover = mover(self.orders)
        self.list = order_list(campaign, ask)

    @property
    def stamp(self) -> str:
        """Changes with the list or with the question, so that nobody sends what they have not seen."""
        asked = [choice.about for order in self.orders for choice in order.choices]
        return digest([as_orders(self.list.entries), asked])

    def order(self, key: str | None) -> Order:
        order = next((each for each in self.orders if each.key == key), None)
        if order is None:
            raise Refused("That order cannot be given now.")
        return order

    def verdict(self) -> Verdict:
        orders = as_orders(self.list.entries)
        return recall(("verdict", self.ask, digest(orders)), lambda: self._check(orders))

    def add(self, key: str, value: Any, id: str) -> list[str]:
        """Refuses an order that brings new problems. Returns a line for each that it replaces."""
        order = self.order(key)
        before = self.verdict().problems
        entry = Entry(id, key, value, order.shape == "list")
        replaced = [
            each
            for each in self.list.entries + self.list.outranked
            if clashes(self.form, each, entry) or (order.single and each.order == key)
        ]
        for each in replaced:
            self.list.edits.remove(each)
            if rest := left_of(self.form, each, entry):
                self.list.add(rest)
        trial = self._check(as_orders([*self.list.entries, entry]))
        if new := [Problem(each) for each in trial.problems if each not in before]:
            raise Refused(new)
        self.list.add(self._tidied(entry) if not trial.problems else entry)
        return [f"It replaces {worded(each)}." for each in replaced]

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

    def _tidied(self, entry: Entry) -> Entry:
        """As it will be stored, so that it is known again if it arrives by another route."""
        form = self.form.model_validate(as_orders([*self.list.entries, entry]) | {"empire": self.ask.empire})
        value = form.as_typed()[entry.order]
        return replace(entry, value=value[-1] if entry.listed else value)

    def _check(self, orders: dict[str, Any]) -> Verdict:
        try:
            done = self.campaign.check_orders([as_source(self.ask, self.turn, orders)])
        except Refused as refusal:
            return Verdict(_distinct(refusal.problems))
        review = self.campaign.review(self.ask, orders)
        return Verdict([], review.effects, done.warnings, review.routes)


def _distinct(problems: Sequence[Problem]) -> list[str]:
    return list(dict.fromkeys(map(problem_words, problems)))

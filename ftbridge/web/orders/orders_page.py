"""The orders page: a list that a player adds to and removes from, and then sends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.campaign import Done
from ftbridge.drafts.entries import Entry, digest
from ftbridge.drafts.unsent import Unsent, forget, keep_late, left_unsent, open_asks, order_list
from ftbridge.order_fields import problem_words
from ftbridge.store.side import Side
from ftbridge.web.access import campaign, flash_done, open_to, own_empire
from ftbridge.web.orders.decision import Decision, open_ask
from ftbridge.web.orders.deck import Deck
from ftbridge.web.orders.filling import filled_in
from ftbridge.web.orders.parts import lend_parts
from ftbridge.web.orders.showing import card_alone, whole_page
from ftbridge.web.page_words import in_page_words
from ftbridge.web.player.showing import for_whom

pages = Blueprint("orders", __name__)
lend_parts(pages)
GONE = "That order has already been removed, replaced or sent. Here is your list as it stands."


@pages.get("/orders")
@open_to("player", "referee")
def page() -> ResponseReturnValue:
    """The page's script asks for a card alone, so that the map stays as it is."""
    return card_alone() if "X-Card-Alone" in request.headers else whole_page()


@pages.post("/orders/add")
@open_to("player", "referee")
def add() -> ResponseReturnValue:
    def change(decision: Decision, press: str) -> Done:
        edited = _listed(decision, request.form["edit"]) if "edit" in request.form else None
        return _added(decision, filled_in(decision.form, request.form, press), edited)

    return _press(change)


def _added(decision: Decision, entry: Entry, edited: Entry | None = None) -> Done:
    before = decision.verdict().warnings
    replaced = [f"It replaces {_words(decision, each)}." for each in decision.add(entry, edited)]
    summary = f"{'Changed' if edited else 'Added'}, not yet sent. {_words(decision, entry)}."
    return Done(summary, replaced, warnings=[each for each in decision.verdict().warnings if each not in before])


def _listed(decision: Decision, id: str | None) -> Entry:
    entry = next((each for each in decision.list.entries if each.id == id), None)
    if entry is None:
        raise Refused(GONE)
    return entry


def _words(decision: Decision, entry: Entry) -> str:
    return str(Deck(decision.campaign, decision.ask.empire, decision.ask).words(entry))


@pages.post("/orders/draft")
@open_to("player", "referee")
def draft() -> ResponseReturnValue:
    def change(decision: Decision, press: str) -> Done:
        if not decision.draft(press):
            return Done("There is nothing new to suggest. You may send the list empty.")
        return Done("A draft is on your list, not yet sent. Change what you like, then send it.")

    return _press(change)


@pages.post("/orders/remove")
@open_to("player", "referee")
def remove() -> ResponseReturnValue:
    def change(decision: Decision, press: str) -> Done:
        entry = _listed(decision, request.form.get("entry"))
        decision.list.edits.remove(entry)
        return Done(f"Taken off your list. {_words(decision, entry)}.")

    return _press(change)


@pages.post("/orders/unsent")
@open_to("player", "referee")
def unsent() -> ResponseReturnValue:
    """Adds again, or forgets, a change that is on no list. Forgetting needs no open decision."""
    side = Side(campaign().folder)

    def change(decision: Decision, press: str) -> Done:
        chosen = _chosen_unsent()
        if chosen.removal:
            raise Refused("A removal cannot be added again. Take the order off your list, if it is there.")
        done = _added(decision, replace(chosen.entry, id=press, sent=False))
        decision.list.save(press)
        forget(side, chosen)
        decision.list = order_list(decision.campaign, decision.ask)  # it may have been set aside from this same list
        return done

    if request.form.get("again") == "yes":
        return _press(change)
    try:
        with side.changing():
            chosen = _chosen_unsent()
            forget(side, chosen)
    except Refused as refusal:
        return _refusal(refusal)
    flash_done(Done(f"Forgotten. {chosen.words}."))
    return redirect(url_for("orders.page", ask=request.form.get("ask"), **for_whom()), 303)


def _chosen_unsent() -> Unsent:
    for each in left_unsent(campaign(), own_empire()):
        if each.id == request.form.get("entry"):
            return each
    raise Refused("That order has already been added again or forgotten.")


@pages.post("/orders/send")
@open_to("player", "referee")
def send() -> ResponseReturnValue:
    def change(decision: Decision, press: str) -> Done:
        if request.form.get("stamp") != decision.stamp:
            raise Refused(
                "Nothing was sent: your list or the campaign has changed since that page was shown, perhaps from "
                "another phone. Look the list over, then send it."
            )
        warnings = list(decision.verdict().warnings)  # the bar sends from pages that do not show them
        return Done(f"Sent. {in_page_words(decision.send().summary, {})}", warnings=warnings)

    return _press(change)


def _press(change: Callable[[Decision, str], Done]) -> ResponseReturnValue:
    """The same form from the same page counts once, however often it arrives."""
    now, press = campaign(), digest([request.path, request.form.to_dict(flat=False)])
    try:
        if request.form.get("turn") != str(now.turn_number):
            raise Refused(f"Nothing was changed: that page was for another turn, and it is now {now.clock}.")
        ask = open_ask(now, own_empire(), request.form.get("ask"))
    except Refused as refusal:
        return _refusal(refusal, kept_late=_keep_late(press))
    try:
        with Side(now.folder).changing():  # or of two presses at once, the second would save over the first
            decision = Decision(now, ask)
            if press in decision.list.edits.presses:
                done = Done("That had already been done, so it was not done twice.")
            else:
                done = change(decision, press)
                decision.list.save(press)
    except Refused as refusal:
        return _refusal(refusal)
    flash_done(done)
    named = ask.name if len(open_asks(now, ask.empire)) > 1 else None
    return redirect(_way_back() or url_for("orders.page", ask=named, **for_whom()), 303)


def _way_back() -> str | None:
    """Another of this link's own pages, if the press came from one."""
    back = request.form.get("back", "")
    return back if back.startswith(f"/{g.link}/") and back.isprintable() else None


def _keep_late(press: str) -> bool:
    """Sets aside an order given on a page that is out of date, since its card may be gone."""
    name, turn = request.form.get("ask", ""), request.form.get("turn", type=int)
    form = campaign().order_forms.get(name)
    if form and turn is not None:
        with suppress(Refused):  # it is no order, or cannot be saved: either way the form comes back filled in
            keep_late(Side(campaign().folder), Ask(own_empire(), name), turn, filled_in(form, request.form, press))
            return True
    return False


def _refusal(refusal: Refused, kept_late: bool = False) -> ResponseReturnValue:
    return whole_page([problem_words(each) for each in refusal.problems], kept_late, _way_back()), 409

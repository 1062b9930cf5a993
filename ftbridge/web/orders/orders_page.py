"""The orders page: a list that a player adds to and removes from, and then sends."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.campaign import Done
from ftbridge.drafts.entries import Entry, digest, worded
from ftbridge.drafts.order_list import handed_back
from ftbridge.drafts.unsent import Unsent, forget, keep_late, left_unsent, open_asks, order_list
from ftbridge.order_fields import orders_of, problem_words
from ftbridge.store.side import Side
from ftbridge.web.access import campaign, flash_done, open_to, own_empire
from ftbridge.web.orders.decision import Decision, open_ask
from ftbridge.web.orders.forms import FIELD, filled_in, grouped
from ftbridge.web.player import for_whom
from ftbridge.web.recall import recall
from ftbridge.web.touch_map import TouchMap, touch_map

pages = Blueprint("orders", __name__)


@pages.get("/orders")
@open_to("player", "referee")
def page() -> ResponseReturnValue:
    return _page()


@pages.post("/orders/add")
@open_to("player", "referee")
def add() -> ResponseReturnValue:
    def change(decision: Decision, press: str) -> Done:
        order = decision.order(request.form.get("order"))
        value = filled_in(order, request.form)
        replaced = decision.add(order.key, value, press)
        return Done(f"Added to your list, not yet sent. {worded(Entry(press, order.key, value, False))}.", replaced)

    return _press(change)


@pages.post("/orders/draft")
@open_to("player", "referee")
def draft() -> ResponseReturnValue:
    def change(decision: Decision, press: str) -> Done:
        if not decision.draft(press):
            return Done("The caretaker would order nothing new. You may send the list empty.")
        return Done("The caretaker's draft is on your list, not yet sent. Change what you like, then send it.")

    return _press(change)


@pages.post("/orders/remove")
@open_to("player", "referee")
def remove() -> ResponseReturnValue:
    def change(decision: Decision, press: str) -> Done:
        entry = next((each for each in decision.list.entries if each.id == request.form.get("entry")), None)
        if entry is None:
            raise Refused("That order has already been removed, replaced or sent. Here is your list as it stands.")
        decision.list.edits.remove(entry)
        return Done(f"Taken off your list. {worded(entry)}.")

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
        replaced = decision.add(chosen.entry.order, chosen.entry.value, press)
        decision.list.save(press)
        forget(side, chosen)
        decision.list = order_list(decision.campaign, decision.ask)  # it may have been set aside from this same list
        return Done(f"Added to your list, not yet sent. {chosen.words}.", replaced)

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
        return Done(f"Sent. {decision.send().summary}")

    return _press(change)


def _press(change: Callable[[Decision, str], Done]) -> ResponseReturnValue:
    """The same form from the same page counts once, however often it arrives."""
    now, press = campaign(), digest([request.path, request.form.to_dict()])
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
    return redirect(url_for("orders.page", ask=named, **for_whom()), 303)


def _keep_late(press: str) -> bool:
    """Sets aside an order typed on a page that is out of date, since its form may be gone."""
    name, turn = request.form.get("ask", ""), request.form.get("turn", type=int)
    form = campaign().order_forms.get(name)
    orders = orders_of(form, [], every=True) if form else []
    order = next((each for each in orders if each.key == request.form.get("order")), None)
    if order and turn is not None:
        with suppress(Refused):  # nothing was typed, or it cannot be saved: either way the form comes back filled in
            entry = Entry(press, order.key, filled_in(order, request.form), order.shape == "list")
            keep_late(Side(campaign().folder), Ask(own_empire(), name), turn, entry)
            return True
    return False


def _refusal(refusal: Refused, kept_late: bool = False) -> ResponseReturnValue:
    return _page([problem_words(each) for each in refusal.problems], kept_late), 409


def _page(refusals: list[str] | None = None, kept_late: bool = False) -> str:
    now, empire = campaign(), own_empire()
    decision, closed = None, []
    for name in dict.fromkeys([request.values.get("ask"), None]):
        try:
            decision = Decision(now, open_ask(now, empire, name))
            break
        except Refused as refusal:
            closed = [problem_words(each) for each in refusal.problems]
    return render_template(
        "web/orders.html",
        empire=empire,
        whom=for_whom(),
        clock=now.clock,
        decision=decision,
        closed=closed,
        asks=[each.name for each in open_asks(now, empire)],
        verdict=decision and decision.verdict(),
        groups=decision and grouped(decision.form, decision.orders),
        map=recall(("orders map", empire, decision and decision.ask), lambda: _map(empire, decision)),
        missed=left_unsent(now, empire),
        handed_back=handed_back(now.folder, empire),
        kept_late=kept_late,
        refusals=refusals or [],
        typed={} if kept_late else request.form,
        showing=secrets.token_hex(8),
        prefix=FIELD,
        worded=worded,
    )


def _map(empire: str, decision: Decision | None) -> TouchMap | None:
    chart = campaign().chart(empire)
    fields = decision.mover.fields if decision and decision.mover else []
    movable = [name for each in fields if each.key == "unit" for name in each.options]
    return touch_map(chart, empire, movable) if chart else None

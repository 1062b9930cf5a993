"""The orders page: a list that a player adds to and removes from, and then sends."""

import secrets
from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Refused
from ftbridge.campaign import Done
from ftbridge.order_drafts import Entry, digest, forget_unsent, left_unsent
from ftbridge.order_fields import in_words
from ftbridge.store.side import Side
from ftbridge.web.access import campaign, flash_done, open_to
from ftbridge.web.order_desk import Desk, open_ask
from ftbridge.web.order_forms import FIELD, filled_in, grouped, worded
from ftbridge.web.player import for_whom, own_empire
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
    def change(desk: Desk, press: str) -> Done:
        order = next((each for each in desk.orders if each.key == request.form.get("order")), None)
        if order is None:
            raise Refused("That order cannot be given now.")
        value = filled_in(order, request.form)
        replaced = desk.add(order.key, value, press)
        return Done(f"Added to your list, not yet sent. {worded(Entry(press, order.key, value, False))}.", replaced)

    return _press(change)


@pages.post("/orders/draft")
@open_to("player", "referee")
def draft() -> ResponseReturnValue:
    def change(desk: Desk, press: str) -> Done:
        if not desk.draft(press):
            return Done("The caretaker would order nothing new. You may send the list empty.")
        return Done("The caretaker's draft is on your list, not yet sent. Change what you like, then send it.")

    return _press(change)


@pages.post("/orders/remove")
@open_to("player", "referee")
def remove() -> ResponseReturnValue:
    def change(desk: Desk, press: str) -> Done:
        entry = next((each for each in desk.list.entries if each.id == request.form.get("entry")), None)
        if entry is None:
            raise Refused("That order has already been removed, replaced or sent. Here is your list as it stands.")
        desk.list.remove(entry)
        return Done(f"Taken off your list. {worded(entry)}.")

    return _press(change)


@pages.post("/orders/unsent")
@open_to("player", "referee")
def unsent() -> ResponseReturnValue:
    """Adds again, or forgets, an order that missed its turn."""

    def change(desk: Desk, press: str) -> Done:
        where = Side(campaign().folder), desk.ask.empire, desk.turn, desk.ask
        entry = next((each for each in left_unsent(*where) if each.id == request.form.get("entry")), None)
        if entry is None:
            raise Refused("That order has already been added again or forgotten.")
        again = request.form.get("again") == "yes"
        replaced = desk.add(entry.order, entry.value, press) if again else []
        desk.list.save(press)
        forget_unsent(*where, [entry.id])
        return Done(f"{'Added to your list, not yet sent' if again else 'Forgotten'}. {worded(entry)}.", replaced)

    return _press(change)


@pages.post("/orders/send")
@open_to("player", "referee")
def send() -> ResponseReturnValue:
    def change(desk: Desk, press: str) -> Done:
        if request.form.get("stamp") != desk.stamp:
            raise Refused(
                "Nothing was sent: your list or the campaign has changed since that page was shown, perhaps from "
                "another phone. Look the list over, then send it."
            )
        return Done(f"Sent. {desk.send().summary}")

    return _press(change)


def _press(change: Callable[[Desk, str], Done]) -> ResponseReturnValue:
    """The same form from the same page counts once, however often it arrives."""
    now, press = campaign(), digest([request.path, request.form.to_dict()])
    try:
        if request.form.get("turn") != str(now.turn_number):
            raise Refused(f"Nothing was changed: that page was for another turn, and it is now {now.clock}.")
        desk = Desk(now, open_ask(now, own_empire(), request.form.get("ask")))
        if press in desk.list.presses:
            done = Done("That had already been done, so it was not done twice.")
        else:
            done = change(desk, press)
            desk.list.save(press)
    except Refused as refusal:
        return _page([in_words(each) for each in refusal.problems]), 409
    flash_done(done)
    named = desk.ask.name if len([each for each in now.waiting if each.empire == desk.ask.empire]) > 1 else None
    return redirect(url_for("orders.page", ask=named, **for_whom()), 303)


def _page(refusals: list[str] | None = None) -> str:
    now, empire = campaign(), own_empire()
    desk, closed = None, []
    for name in dict.fromkeys([request.values.get("ask"), None]):
        try:
            desk = Desk(now, open_ask(now, empire, name))
            break
        except Refused as refusal:
            closed = [in_words(each) for each in refusal.problems]
    return render_template(
        "web/orders.html",
        empire=empire,
        whom=for_whom(),
        clock=now.clock,
        desk=desk,
        closed=closed,
        asks=[each.name for each in now.waiting if each.empire == empire],
        verdict=desk and desk.verdict(),
        groups=desk and grouped(desk.form, desk.orders),
        map=recall(("orders map", empire, desk and desk.ask), lambda: _map(empire, desk)),
        missed=left_unsent(Side(now.folder), empire, now.turn_number, desk.ask if desk else None),
        refusals=refusals or [],
        typed=request.form,
        showing=secrets.token_hex(8),
        prefix=FIELD,
        worded=worded,
    )


def _map(empire: str, desk: Desk | None) -> TouchMap | None:
    chart = campaign().rule_set.chart(campaign().view(empire))
    fields = desk.mover.fields if desk and desk.mover else []
    movable = [name for each in fields if each.key == "unit" for name in each.options]
    return touch_map(chart, empire, movable) if chart else None

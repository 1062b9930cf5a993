"""The only player in a campaign runs it from their own link, and so sees no more than their empire may."""

from flask import Blueprint, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ftbridge.campaign import Campaign, Done
from ftbridge.web.access import NOT_YOURS, campaign, flash_done, open_to, visitor
from ftbridge.web.page_words import by_name
from ftbridge.web.referee.acting import check_step

pages = Blueprint("solo", __name__)


@pages.post("/solo/turn")
@open_to("player")
def turn() -> ResponseReturnValue:
    now, empire = campaign(), visitor().empire
    if empire is None or now.people != [empire]:
        abort(403, NOT_YOURS)
    # A second tap arrives with the step that the first one started from, and gets the same answer.
    pressed = request.form.get("step"), "dice" in request.form
    last_pressed, step_after, done = current_app.extensions.get("solo", (None, None, None))
    if (pressed, now.step) != (last_pressed, step_after):
        check_step(now, discreet=True)
        done = _run(now, empire)
        current_app.extensions["solo"] = pressed, now.step, done
    flash_done(done)
    return redirect(url_for("player.home"), 303)


def _run(now: Campaign, empire: str) -> Done:
    heard, began = len(now.events(viewer=empire)), now.turn_number
    if "dice" in request.form:
        now.resolve([each.id for each in now.battles() if empire in each.empires])
    _settle_the_others(now, empire)
    if now.winners is None and not now.holding_the_turn:
        now.turn()
        _settle_the_others(now, empire)
    news = [by_name(each.text, empire) for each in now.events(viewer=empire)[heard:]]
    return Done(_stopped(now, began), news)


def _stopped(now: Campaign, began: int) -> str:
    if now.winners is not None:
        return "The war is over."
    if now.holding_the_turn:
        return "A battle is waiting for you."
    return f"It is now {now.clock}." if now.turn_number > began else "The turn has run as far as it can without you."


def _settle_the_others(now: Campaign, empire: str) -> None:
    """One at a time, since a result may raise a battle or do away with one."""
    while now.winners is None and (others := [each.id for each in now.battles() if empire not in each.empires]):
        now.resolve(others[:1])

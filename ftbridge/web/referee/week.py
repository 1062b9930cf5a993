"""The referee's pages."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar, get_args

from flask import Blueprint, abort, g, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.analysis.game_night import USUAL_HOURS
from fleetthrust.core.forms.fields import about
from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.commands.referee import Absent
from ftbridge.intake import Source
from ftbridge.intake.source import source_from_bytes
from ftbridge.links import Kind, Links, link_url
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.qr import qr_svg
from ftbridge.web.access import base_url, campaign, flash_done, folder, open_to, started
from ftbridge.web.guards import token_for
from ftbridge.web.recall import standings_for
from ftbridge.web.referee import adjust_fields
from ftbridge.web.referee.printing import everything_zipped
from ftbridge.web.start import starting
from ftbridge.web.uploads import uploads

pages = Blueprint("referee", __name__)
Word = TypeVar("Word", bound=str)
Number = TypeVar("Number", int, float)
Page = Callable[[Sequence[Problem]], str]


@pages.get("/referee")
@open_to("referee")
def home(problems: Sequence[Problem] = ()) -> str:
    if not started():
        return starting.page(problems)
    now = campaign()
    try:
        evening = now.tonight(_number("tables", int), _number("hours", float), request.args.getlist("away"))
    except Refused as refusal:
        evening, problems = now.tonight(), [*problems, *refusal.problems]
    return render_template(
        "web/referee/week.html",
        now=now,
        advice=evening.suggestions,
        tables=evening.tables,
        landings=evening.landings,
        usual_hours=USUAL_HOURS,
        status=now.status(),
        standings=standings_for(None),
        claims=evening.claims,
        units=Units,
        flags=adjust_fields.boxes(now.turn_form, now.empires),
        problems=problems,
    )


@pages.post("/referee/orders")
@open_to("referee")
def paste_orders() -> ResponseReturnValue:
    def submit(now: Campaign) -> Done:
        if not (sources := _pasted()):
            raise Refused("Paste some orders into the box, or choose a file.")
        return now.submit_orders(sources)

    return act(submit)


@pages.post("/referee/turn")
@open_to("referee")
def turn() -> ResponseReturnValue:
    def run(now: Campaign) -> Done:
        absent = _chosen("absent", get_args(Absent))
        flags = adjust_fields.change_from(now.turn_form, request.form)
        taken = _take_pasted_first(now)
        done = now.turn("carry" in request.form, absent, flags, overrule="overrule" in request.form)
        if taken:
            done.summary = f"{taken.summary} {done.summary}"
            done.lines[:0], done.warnings[:0] = taken.lines, taken.warnings
        return done

    return act(run)


@pages.post("/referee/resolve")
@open_to("referee")
def resolve() -> ResponseReturnValue:
    return act(
        lambda now: now.resolve(
            request.form.getlist("battle"), all="all" in request.form, overrule="overrule" in request.form
        )
    )


@pages.post("/referee/call-off")
@open_to("referee")
def call_off() -> ResponseReturnValue:
    battle, reason = request.form.get("battle", ""), request.form.get("reason", "")
    return act(lambda now: now.call_off(battle, reason, overrule="overrule" in request.form))


@pages.get("/referee/print")
@open_to("referee")
def print_everything() -> ResponseReturnValue:
    now = campaign()
    zipped = everything_zipped(now, base_url(), _chosen("paper", Paper), _chosen("units", Units))
    return send_file(io.BytesIO(zipped), "application/zip", True, f"turn-{now.turn_number}.zip")


@pages.get("/referee/adjust")
@open_to("referee")
def adjustments(problems: Sequence[Problem] = ()) -> str:
    now = campaign()
    forms, what = now.adjustment_forms, request.values.get("what", "")
    return render_template(
        "web/referee/adjust.html",
        kinds={name: about(form) for name, form in forms.items()},
        what=what,
        boxes=adjust_fields.boxes(forms[what], now.empires) if what in forms else None,
        problems=problems,
    )


@pages.post("/referee/adjust")
@open_to("referee")
def adjust() -> ResponseReturnValue:
    def change(now: Campaign) -> Done:
        what = request.form.get("what", "")
        form = now.adjustment_forms.get(what)
        typed = adjust_fields.change_from(form, request.form) if form else {}
        return now.adjust(what, typed, request.form.get("reason", ""))

    return act(change, adjustments, ".adjustments")


@pages.get("/referee/links")
@open_to("referee")
def links(problems: Sequence[Problem] = ()) -> str:
    base, cards = base_url(), []
    for (kind, name), secret in _handed_out().items():
        whose, url = name or "the referee", link_url(base, secret)
        qr = qr_svg(url, f"QR code for {whose}")
        cards.append({"kind": kind, "name": name, "whose": whose, "url": url, "qr": qr, "shown": token_for(secret)})
    local = base.startswith(("http://127.0.0.1", "http://localhost", "http://[::1]"))
    return render_template("web/referee/links.html", cards=cards, local=local, problems=problems)


@pages.post("/referee/links")
@open_to("referee")
def replace_link() -> ResponseReturnValue:
    # No step records a link, so the form says which link its page showed.
    shown = request.form.get("shown")
    found = next((whose for whose, secret in _handed_out().items() if token_for(secret) == shown), None)
    if found is None:
        return links([Problem("That link has been replaced already. The ones below are current.")]), 409
    kept = Links(folder())
    kept.withdraw(*found)
    g.link = kept.referee()
    flash_done(Done(f"The link for {found[1] or 'the referee'} is new, and the old one opens nothing."))
    return redirect(url_for(".links"), 303)


def act(change: Callable[[Campaign], Done], page: Page = home, then: str = ".home") -> ResponseReturnValue:
    """A refusal shows the page as things stand now, with whatever was typed still in it."""
    try:
        check_step(campaign())
        flash_done(change(campaign()))
    except Refused as refusal:
        return page(refusal.problems), 409
    return redirect(url_for(then), 303)


def check_step(now: Campaign, *, discreet: bool = False) -> None:
    if request.form.get("step") != str(now.step):
        latest = "" if discreet else f"The latest: {now.history()[-1].summary} "
        raise Refused(
            f"The campaign has changed since that page was shown. {latest}"
            "Look at how things stand now, then try again if you still mean to."
        )


def _chosen(name: str, options: Iterable[Word]) -> Word:
    """The first, if none was sent."""
    chosen = next((option for option in options if request.values.get(name, option) == option), None)
    if chosen is None:
        abort(400, f"That is not one of the choices for {name}.")
    return chosen


def _number(name: str, kind: Callable[[str], Number]) -> Number | None:
    typed = request.args.get(name, "").strip()
    try:
        return kind(typed) if typed else None
    except ValueError:
        raise Refused(f'Give the {name} as a number, not "{typed}".') from None


def _pasted() -> list[Source]:
    text = request.form.get("orders", "")
    return uploads("files") + ([source_from_bytes("Pasted orders", text.encode())] if text.strip() else [])


def _take_pasted_first(now: Campaign) -> Done | None:
    """Orders that were left in the box when the turn was run."""
    try:
        if not (sources := _pasted()):
            return None
        taken = now.submit_orders(sources)
    except Refused as refusal:
        why = "The turn was not run, since the pasted orders cannot be taken. Put them right, or empty the box."
        raise Refused([Problem(why), *refusal.problems]) from None
    flash_done(taken)  # in case the turn is refused
    return taken


def _handed_out() -> dict[tuple[Kind, str], str]:
    now, kept = campaign(), Links(folder())
    found: dict[tuple[Kind, str], str] = {("player", name): kept.player(name) for name in now.people}
    for battle in now.to_print():
        found["battle", battle.id] = kept.battle(battle, now.step)
    found["referee", ""] = kept.referee()
    return found

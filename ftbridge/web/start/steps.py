"""What the steps of the start share: the draft, the way from one to another, and their frame."""

from collections.abc import Sequence
from typing import Any

from flask import abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from fleetthrust.core.colours import colours_of
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.problems import Problem, Refused
from ftbridge.sheets.maps.symbols import liveries
from ftbridge.start import draft as drafts
from ftbridge.start.draft import Draft
from ftbridge.start.games import game
from ftbridge.start.preview import seat_problems, takes_forces
from ftbridge.web.access import campaign, folder, started
from ftbridge.web.look import drawn_badge

_STEPS = {"start.games": "Game", "start_players.page": "Players", "muster.everyone": "Fleets", "start_map.page": "Map"}


def draft() -> Draft:
    """No step is open once the campaign has begun."""
    if started():
        if request.method == "POST":
            raise Refused(f"{campaign().name} has begun already, so this was not taken.")
        abort(redirect(url_for("home")))
    if "draft" not in g:
        g.draft = drafts.load(folder())
    found: Draft = g.draft
    return found


def chosen() -> Draft:
    if draft().way is None:
        abort(redirect(url_for("start.games"), 303))
    return draft()


def seated() -> Draft:
    if seat_problems(chosen()):
        abort(redirect(url_for("start_players.page", check=1), 303))
    return draft()


def save() -> None:
    drafts.save(folder(), draft())


def typed(name: str) -> str:
    return " ".join(request.form.get(name, "").split())


def onward(otherwise: str) -> ResponseReturnValue:
    """To the step whose button was pressed. The page's script sends `keep`, to save what is typed and stay."""
    if "keep" in request.form:
        return "", 204
    wanted = request.form.get("go")
    return redirect(url_for(wanted) if wanted in _STEPS else otherwise, 303)


def show(template: str, step: str, problems: Sequence[Problem] = (), **values: Any) -> str:
    now = draft()
    steps = {
        key: label for key, label in _STEPS.items() if key != "muster.everyone" or not now.way or takes_forces(now)
    }
    return render_template(
        f"web/start/{template}.html",
        draft=now,
        game=game(now.rules),
        steps=steps,
        step=step,
        problems=problems,
        **{"badges": _badges(now)} | values,
    )


def badges_on(chart: Chart) -> dict[str | None, Markup]:
    return {name: drawn_badge(livery) for name, livery in liveries(chart).items()}


def _badges(now: Draft) -> dict[str | None, Markup]:
    names = [each.name for each in now.seats if each.name]
    colours = colours_of(names, {each.name: each.colour for each in now.seats if each.colour})
    return badges_on(Chart("", "plane", [], owners=names, colours=colours))

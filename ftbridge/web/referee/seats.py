"""The referee's page for players who join or leave."""

from collections.abc import Sequence

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem
from ftbridge.web.access import campaign, open_to
from ftbridge.web.referee.acting import act

pages = Blueprint("seats", __name__)


@pages.get("/referee/players")
@open_to("referee")
def players(problems: Sequence[Problem] = ()) -> str:
    return render_template("web/referee/players.html", now=campaign(), problems=problems)


@pages.post("/referee/join")
@open_to("referee")
def join() -> ResponseReturnValue:
    empire, at = request.form.get("empire", ""), request.form.get("at", "").strip() or None
    return act(lambda now: now.join(empire, at, new="new" in request.form), players, ".players")


@pages.post("/referee/leave")
@open_to("referee")
def leave() -> ResponseReturnValue:
    empire = request.form.get("empire", "")
    return act(lambda now: now.leave(empire, disband="disband" in request.form), players, ".players")

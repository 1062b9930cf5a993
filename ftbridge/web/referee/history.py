"""The referee's page for going back."""

from collections.abc import Sequence

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem
from ftbridge.campaign import Campaign
from ftbridge.web.access import campaign, open_to
from ftbridge.web.referee.acting import act

pages = Blueprint("history", __name__)


@pages.get("/referee/history")
@open_to("referee")
def history(problems: Sequence[Problem] = ()) -> str:
    now = campaign()
    return render_template("web/referee/history.html", lines=now.history(), undone=now.to_redo(), problems=problems)


@pages.post("/referee/undo")
@open_to("referee")
def undo() -> ResponseReturnValue:
    return act(Campaign.undo, history, ".history")


@pages.post("/referee/redo")
@open_to("referee")
def redo() -> ResponseReturnValue:
    return act(Campaign.redo, history, ".history")

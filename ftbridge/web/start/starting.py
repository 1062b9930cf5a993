"""The referee's first page, while the folder has no campaign."""

from collections.abc import Sequence

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem, Refused
from fleetthrust.rulesets import RULE_SETS, rule_set
from ftbridge.campaign import Campaign, Done
from ftbridge.web.access import campaign, flash_done, folder, open_to, started
from ftbridge.web.uploads import uploads

pages = Blueprint("start", __name__)


def page(problems: Sequence[Problem] = ()) -> str:
    titles = {name: rule_set(name)[1].title for name in RULE_SETS}
    return render_template("web/start/start.html", samples=Campaign.samples(), titles=titles, problems=problems)


@pages.post("/referee/start")
@open_to("referee")
def start() -> ResponseReturnValue:
    try:
        if started():
            raise Refused(f"{campaign().name} has already been started here.")
        new = _new_campaign()
    except Refused as refusal:
        return page(refusal.problems), 409
    flash_done(Done(new.history()[0].summary, ["Give each player their link, from the Links page."]))
    return redirect(url_for("referee.home"), 303)


def _lines(name: str) -> list[str]:
    return [line.strip() for line in request.form.get(name, "").splitlines() if line.strip()]


def _new_campaign() -> Campaign:
    sent = request.form
    way, seed = sent.get("way"), sent.get("seed", "").strip() or None
    if way == "sample":
        return Campaign.create(folder(), sample=sent.get("sample", ""), seed=seed)
    if way == "players":
        players, caretaker = _lines("players"), _lines("caretaker")
        return Campaign.create(folder(), players=players, caretaker=caretaker, rules=sent.get("rules"), seed=seed)
    if not (files := uploads("setup")):
        raise Refused("Choose a setup file to start from.")
    return Campaign.create(folder(), setup=files[0], seed=seed)

"""What the referee does with a battle besides taking its result, and the list of those that are settled."""

from collections.abc import Sequence

from flask import render_template, request
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem, Refused
from ftbridge.web.access import campaign, open_to
from ftbridge.web.page_words import battle_names
from ftbridge.web.recall import whole_story
from ftbridge.web.referee.acting import act, pages
from ftbridge.web.referee.week import HOME, home


@pages.post("/referee/resolve")
@open_to("referee")
def resolve() -> ResponseReturnValue:
    sent = request.form
    return act(
        lambda now: now.resolve(sent.getlist("battle"), all="all" in sent, overrule="overrule" in sent), home, HOME
    )


@pages.post("/referee/call-off")
@open_to("referee")
def call_off() -> ResponseReturnValue:
    battle, reason = request.form.get("battle", ""), request.form.get("reason", "")
    return act(lambda now: now.call_off(battle, reason, overrule="overrule" in request.form), home, HOME)


@pages.get("/referee/scenario")
@open_to("referee")
def scenarios(problems: Sequence[Problem] = ()) -> str:
    now, typed = campaign(), request.values.get("battle", "")
    try:
        titles, battle = now.scenario_titles(typed), now.battle(typed)
    except Refused:
        return home(problems or [Problem("That battle no longer waits to be fought.")])
    name = battle_names()[battle.id]
    return render_template("web/referee/scenario.html", battle=battle, name=name, titles=titles, problems=problems)


@pages.post("/referee/scenario")
@open_to("referee")
def choose_scenario() -> ResponseReturnValue:
    battle, scenario = request.form.get("battle", ""), request.form.get("scenario", "")
    return act(lambda now: now.choose_scenario(battle, scenario), scenarios, HOME)


@pages.get("/referee/settled")
@open_to("referee")
def settled() -> str:
    return render_template("web/referee/settled.html", now=campaign(), fought=whole_story().news)

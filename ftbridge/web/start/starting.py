"""The first step: choosing a game, a sample or a file. Also starting over, and getting a campaign back."""

from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.problems import Problem, Refused
from ftbridge.campaign import Campaign, Done
from ftbridge.history import starting_over
from ftbridge.history.export import is_export
from ftbridge.intake import LARGEST_FILE, Source, source_from_bytes
from ftbridge.intake.designs.files import design_source
from ftbridge.start import draft as drafts
from ftbridge.start import games as catalogue
from ftbridge.start.preview import seat_its_empires
from ftbridge.web.access import campaign, flash_done, folder, open_to, started
from ftbridge.web.guards import LARGEST_BODY, takes_up_to
from ftbridge.web.start import steps

pages = Blueprint("start", __name__)


def page(problems: Sequence[Problem] = ()) -> str:
    aside = starting_over.waiting_aside(folder())
    return steps.show("games", "start.games", problems, games=catalogue.games(), aside=aside)


@pages.get("/referee/start")
@open_to("referee")
def games() -> str:
    return page()


@pages.post("/referee/start")
@open_to("referee")
def choose() -> ResponseReturnValue:
    draft, offered = steps.draft(), catalogue.games()
    if request.form.get("rules") in [each.name for each in offered]:
        draft.way, draft.rules = "fair", request.form["rules"]
    elif request.form.get("sample") in [sample.name for each in offered for sample in each.samples]:
        draft.way, draft.sample = "sample", request.form["sample"]
        seat_its_empires(draft)
    else:
        abort(400, "That is not one of the games.")
    steps.save()
    return redirect(url_for("start_players.page"), 303)


@pages.get("/referee/start/file")
@open_to("referee")
def file(problems: Sequence[Problem] = ()) -> str:
    return steps.show("file", "start.games", problems)


@pages.post("/referee/start/file")
@open_to("referee")
@takes_up_to(LARGEST_BODY)
def take_file() -> ResponseReturnValue:
    draft = steps.draft()
    try:
        source = _uploaded()
        if source and is_export(source):
            name = Campaign.create(folder(), export=source).name
            flash_done(Done(f"{name} is here, as it stood when it was exported.", ["Give each player their link."]))
            return redirect(url_for("referee.links"), 303)
        done = _take_setup(draft, source)
    except Refused as refusal:
        return file(refusal.problems), 409
    flash_done(done)
    return redirect(url_for("start_players.page"), 303)


@pages.get("/referee/start/over")
@open_to("referee")
def over(problems: Sequence[Problem] = ()) -> str:
    now = campaign() if started() else None
    return render_template("web/start/over.html", now=now, shown=_standing(), problems=problems)


@pages.post("/referee/start/over")
@open_to("referee")
def start_over() -> ResponseReturnValue:
    if request.form.get("shown") != _standing():
        return over([Problem("Things have changed since that page was shown, so nothing was done. Look again.")]), 409
    if started():
        now = campaign()
        name, played = now.name, now.step > 1
        starting_over.start_over(folder())
        if played:  # the players have seen what those dice do
            steps.draft().seed = drafts.new_seed()
            steps.save()
        flash_done(Done(f"{name} is put aside. You can get it back from this page."))
    else:
        drafts.forget(folder())
        flash_done(Done("You have a clean sheet."))
    return redirect(url_for(".games"), 303)


@pages.post("/referee/start/back")
@open_to("referee")
def get_back() -> ResponseReturnValue:
    steps.draft()
    starting_over.get_back(folder(), request.form.get("aside", ""))
    flash_done(Done(f"{campaign().name} is back as you left it, and its players' links work again."))
    return redirect(url_for("referee.home"), 303)


def _standing() -> str:
    """What a confirmation is for, so that a second tap or an old page does away with nothing else."""
    return f"{campaign().mark} {campaign().step}" if started() else "draft"


def _uploaded() -> Source | None:
    upload = request.files.get("file")
    if not upload or not upload.filename:
        return None
    data = upload.read()
    source = source_from_bytes(upload.filename, data, LARGEST_BODY)
    if len(data) > LARGEST_FILE and not is_export(source):
        raise Refused([Problem("This is no export, and is too large for a setup.", file=source.name)])
    return source


def _take_setup(draft: drafts.Draft, source: Source | None) -> Done:
    """The files are kept even if they are refused, so that only the wrong or missing one need be given again."""
    draft.setup = source or draft.setup
    draft.way = None if draft.way == "file" else draft.way
    try:
        for each in request.files.getlist("beside"):
            if each.filename:
                draft.beside[Path(each.filename).name] = design_source(each.filename, each.read())
    finally:
        steps.save()
    if draft.setup is None:
        raise Refused("Choose a setup file or an export.")
    way, draft.way = draft.way, "file"
    try:
        done = seat_its_empires(draft)
    except Refused:
        draft.way = way
        raise
    steps.save()
    return Done(f"{draft.setup.name} is read.", warnings=[*draft.setup.doubts, *done.warnings])

"""The gazette, which is the same for every reader, and a player's own dispatches."""

from collections.abc import Sequence
from io import BytesIO

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from fleetthrust.core.colours import shades
from fleetthrust.core.problems import Problem, Refused
from ftbridge.queries.dispatches import LONGEST_DISPATCH
from ftbridge.queries.gazette.model import Gazette
from ftbridge.sheets.gazette.articles import in_full
from ftbridge.sheets.gazette.page import gazette_html, gazette_map
from ftbridge.sheets.gazette.picture import as_png
from ftbridge.sheets.gazette.text import gazette_text
from ftbridge.sheets.pdf import Printed, makes_pdfs, printed
from ftbridge.sheets.pdf.letters import letter_warnings
from ftbridge.sheets.pdf.standalone import standalone
from ftbridge.web.access import campaign, flash_done, open_to, own_empire, visitor
from ftbridge.web.pdfs import download_printed, warn_of_download
from ftbridge.web.recall import recall

pages = Blueprint("gazette", __name__)
MAP_HEIGHT = 150.0


class _NoPdf(Exception):
    """Raised, so that a browser's failure is not kept as the gazette."""

    def __init__(self, made: Printed) -> None:
        self.made = made


@pages.get("/gazette")
@open_to("player", "referee")
def page(problems: Sequence[Problem] = ()) -> str:
    now, empire, gazette = campaign(), visitor().empire, _gazette()
    fought = [each for each in now.story(empire).news[::-1] if empire in each.empires] if empire else []
    return render_template(
        "web/gazette.html",
        gazette=gazette,
        articles=in_full(gazette),
        map=recall("gazette map", lambda: gazette.chart and gazette_map(gazette.chart, MAP_HEIGHT)),
        colours={name: shades(colour).solid for name, colour in gazette.colours.items()},
        endings=("png", "pdf", "txt") if makes_pdfs() else ("html", "txt"),
        fought=fought,
        sent=now.dispatches(empire) if empire else {},
        longest=LONGEST_DISPATCH,
        problems=problems,
    )


@pages.get("/gazette/download/<ending>")
@open_to("player", "referee")
def download(ending: str) -> ResponseReturnValue:
    gazette = _gazette()
    if ending not in ("html", "txt", *("pdf", "png") * makes_pdfs()):
        abort(404, "The gazette does not come in that form.")
    try:
        content, warnings = recall(("gazette", ending), lambda: _made(gazette, ending))
    except _NoPdf as failure:
        return download_printed(failure.made, f"gazette-{gazette.turn}")
    warn_of_download(warnings)
    return send_file(BytesIO(content), as_attachment=True, download_name=f"gazette-{gazette.turn}.{ending}")


@pages.post("/gazette/dispatch")
@open_to("player")
def dispatch() -> ResponseReturnValue:
    text = None if "withdraw" in request.form else request.form.get("text", "")
    try:
        flash_done(campaign().dispatch(request.form.get("battle", ""), own_empire(), text))
    except Refused as refusal:
        return page(refusal.problems), 409
    return redirect(url_for("gazette.page"), 303)


def _gazette() -> Gazette:
    return recall("gazette", campaign().gazette)


def _made(gazette: Gazette, ending: str) -> tuple[bytes, list[str]]:
    if ending == "txt":
        return gazette_text(gazette).encode(), []
    html = gazette_html(gazette)
    if ending == "html":
        return standalone(html).encode(), []
    made = printed(html)
    if made.pdf is None:
        raise _NoPdf(made)
    return (as_png(made.pdf) if ending == "png" else made.pdf), letter_warnings(html, made.pdf)

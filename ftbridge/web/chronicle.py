"""The chronicle, to download."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ftbridge.sheets.chronicle.pages import chronicle_html, chronicle_stem
from ftbridge.sheets.pdf import makes_pdfs
from ftbridge.web.access import campaign, open_to, own_empire
from ftbridge.web.pdfs import download_page

pages = Blueprint("chronicle", __name__)


@pages.get("/chronicle")
@open_to("player", "referee")
def public() -> ResponseReturnValue:
    return _download(None)


@pages.get("/chronicle/own")
@open_to("player", "referee")
def own() -> ResponseReturnValue:
    return _download(own_empire())


def _download(empire: str | None) -> ResponseReturnValue:
    now, on_paper = campaign(), request.args.get("format") == "pdf" and makes_pdfs()
    html = chronicle_html(now.chronicle(empire), replay=not on_paper)
    return download_page(html, chronicle_stem(now.turn_number, empire, now.empires), on_paper)

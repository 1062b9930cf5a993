"""Whether a PDF really comes out, and with which letters."""

import io
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from ftbridge.campaign import Campaign
from ftbridge.doctor.finding import Finding, Health
from ftbridge.doctor.python import REINSTALL
from ftbridge.sheets import pdf
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import browsers, pango
from ftbridge.sheets.pdf.letters import GET_A_FONT, missing_letters, named

LINE = "ftbridge prints."
# A letter of each that the bundled font lacks.
SCRIPTS = {
    "Arabic": "\u0628",
    "Chinese": "\u9f8d",
    "Hebrew": "\u05e9",
    "Hindi": "\u0915",
    "Japanese": "\u3042",
    "Korean": "\ud55c",
    "Thai": "\u0e01",
    "emoji": "\U0001f680",
}
_OUR_FONT = ("Sheet", "SourceSans3")  # as WeasyPrint names it, and as a browser does


def pdfs(folder: Path) -> Finding:
    from pypdf import PdfReader

    made = pdf.printed(_page(LINE))
    with_pango = pango.how_to_install()
    if made.pdf is None:
        text = " ".join(["Pango was not found.", *(made.faults or ["Nor was Chrome, Edge or Chromium."])])
        first = "Until this is mended you get web pages, which you can print from any browser."
        browser = "Update that browser" if browsers.installed() else "Install Chrome, Edge or Chromium"
        return Finding(Health.FAULT, text, [first, f"{browser}, or else install Pango.", *with_pango])
    if LINE not in PdfReader(io.BytesIO(made.pdf)).pages[0].extract_text():
        return Finding(Health.FAULT, f"{made.engine} made a PDF, but the test line is not in it.", with_pango)
    text = f"{made.engine} printed a test line."
    if made.engine == pdf.WEASYPRINT:
        return Finding(Health.OK, text)
    return Finding(Health.OK, text, ["That is all you need. To print without a browser, install Pango.", *with_pango])


def fonts(folder: Path) -> Finding:
    from pypdf import PdfReader

    own = _campaign_letters(folder)
    page = _page(" ".join([LINE, *SCRIPTS.values(), *own]))
    if (made := pdf.printed(page).pdf) is None:
        return Finding(Health.WARNING, "They cannot be checked until a PDF can be made.")
    first: Any = PdfReader(io.BytesIO(made)).pages[0]
    used = [str(each.get_object().get("/BaseFont")) for each in first["/Resources"]["/Font"].values()]
    if not any(name in each for name in _OUR_FONT for each in used):
        return Finding(Health.FAULT, "ftbridge's own font did not load, so the sheets will not fit.", [REINSTALL])
    missing = missing_letters(page, made)
    if needed := [each for each in missing if each in own]:
        return Finding(Health.WARNING, f"No font has {named(needed)}, which this campaign uses.", [GET_A_FONT])
    text = "ftbridge's own font prints, with Latin, Greek and Cyrillic letters."
    if lacking := [script for script, letter in SCRIPTS.items() if letter in missing]:
        return Finding(Health.OK, text, [f"Names in {listed(lacking, 'or')} would need another font installed."])
    return Finding(Health.OK, text)


def _page(text: str) -> str:
    return render("test_page.html", paper=Paper.A4, text=text)


def _campaign_letters(folder: Path) -> list[str]:
    with suppress(Refused):  # the campaign has a check of its own
        names = json.dumps(Campaign.open(folder).status().data, ensure_ascii=False)
        return [each for each in dict.fromkeys(names) if not each.isascii()]
    return []

"""Turns a page of HTML into a PDF: with WeasyPrint, or else with a browser that is on this machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ftbridge.sheets.pdf import browser, browsers, pango, weasy
from ftbridge.sheets.pdf.parts import in_parts
from ftbridge.sheets.pdf.standalone import standalone

WEASYPRINT = "WeasyPrint"
_MEANWHILE = "Open the HTML file in a browser and print it from there."
NO_ENGINE = (
    f"PDFs need Chrome, Edge, Chromium or the Pango library, and none was found on this machine. {_MEANWHILE} "
    "To get PDFs, install one of those browsers, or see what else would do: ftbridge doctor"
)


@dataclass(frozen=True)
class Printed:
    data: bytes  # a PDF, or else HTML that needs no other file
    engine: str | None = None
    why_not: str = ""  # for the user, when there is no PDF
    faults: Sequence[str] = ()  # just the causes, with no advice

    @property
    def pdf(self) -> bytes | None:
        return self.data if self.engine else None

    @property
    def ending(self) -> str:
        return "pdf" if self.engine else "html"


def engine() -> str | None:
    """The name of what will be asked to print first."""
    return WEASYPRINT if pango.loaded() else next((each.name for each in browsers.installed()), None)


def makes_pdfs() -> bool:
    """A browser may still fail when it is asked."""
    return engine() is not None


def printed(html: str) -> Printed:
    if pango.loaded():
        return Printed(in_parts(html, weasy.printed), WEASYPRINT)
    faults = []
    for each in browsers.installed():
        try:
            return Printed(in_parts(html, partial(browser.printed, browser=each)), each.name)
        except browsers.Failed as fault:
            faults.append(f"{each.name} ({each.path}) made no PDF: {fault}.")
    advice = f"{_MEANWHILE} For PDFs, close the browser and try again, or see what else would do: ftbridge doctor"
    why_not = " ".join([*faults, advice] if faults else [*browsers.misnamed(), NO_ENGINE])
    return Printed(standalone(html).encode(), why_not=why_not, faults=faults or browsers.misnamed())

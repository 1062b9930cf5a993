"""Turns a page of HTML into a PDF, where this machine can."""

import io
import mimetypes
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from typing import Any

from fleetthrust.core.problems import Refused
from ftbridge.bundled_files import bundled
from ftbridge.sheets.pdf_fields import write_with_fields

SCHEME = "bundled:"
NO_PANGO = """\
PDFs need the Pango library, which is not on this machine. Open the HTML file in a browser and print it from there.
To get PDFs, install Pango:
  Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS: brew install pango
  Windows: install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango"""


def makes_pdfs() -> bool:
    return _weasyprint() is not None


def as_pdf(html: str) -> bytes | None:
    """None without Pango."""
    weasyprint = _weasyprint()
    if weasyprint is None:
        return None

    class BundledOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            kind = mimetypes.guess_type(url.removeprefix(SCHEME))[0] or "application/octet-stream"
            return weasyprint.urls.URLFetcherResponse(url, asset(url), {"Content-Type": kind})

    try:
        return write_with_fields(weasyprint.HTML(string=html, url_fetcher=BundledOnly()).render())
    except OSError as error:  # WeasyPrint puts the fonts in temporary files
        raise Refused(
            f"Cannot make a PDF, because its temporary files cannot be written: {error.strerror or error}. "
            "Is the disk full? Nothing was written."
        ) from None


def asset(url: str) -> bytes:
    """The file of the templates folder that `bundled:fonts/Name.ttf` names. A page can reach nothing else."""
    folder = bundled("templates").resolve()
    path = (folder / url.removeprefix(SCHEME)).resolve()
    if not url.startswith(SCHEME) or not path.is_relative_to(folder):
        raise ValueError(f"{url} is not a bundled file")
    return path.read_bytes()


@cache
def _weasyprint() -> Any:
    # Without Pango the import prints a notice of its own, which would spoil our output.
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return import_module("weasyprint")
    except OSError:
        return None

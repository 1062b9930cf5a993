"""Prints with WeasyPrint, which needs Pango."""

import mimetypes
from collections.abc import Callable
from functools import partial
from typing import Any

from fleetthrust.core.problems import Refused
from ftbridge.sheets.pdf.assets import SCHEME, asset
from ftbridge.sheets.pdf.drawings import parsed
from ftbridge.sheets.pdf.fields import write_with_fields
from ftbridge.sheets.pdf.html_reader import mend_its_cache
from ftbridge.sheets.pdf.pango import loaded

_FIRST_WORDS = """<html lang="en-GB"><style>{}</style><footer><b>Sheet</b> 1</footer><h1>Heading</h1>
<p style="width: 9mm">Some <b>words</b> that wrap <input name="a" title="b"></p><table><tr><td>Cell</td></tr></table>
<svg viewBox="0 0 9 9"><path d="M0 0L9 9"/><text x="0" y="9">A</text></svg>"""


def warmed_up() -> Callable[[str], bytes]:
    """A quicker `printed`, for a short-lived process with time in hand. It keeps the fonts from one PDF to the next."""
    mend_its_cache()
    quicker = partial(printed, fonts=loaded().text.fonts.FontConfiguration())
    quicker(_FIRST_WORDS.format(asset(f"{SCHEME}page.css").decode()))
    return quicker


def printed(html: str, fonts: Any = None) -> bytes:
    weasyprint = loaded()

    class BundledOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            kind = mimetypes.guess_type(url.removeprefix(SCHEME))[0] or "application/octet-stream"
            return weasyprint.urls.URLFetcherResponse(url, asset(url), {"Content-Type": kind})

    try:
        return write_with_fields(
            parsed(html, lambda text: weasyprint.HTML(string=text, url_fetcher=BundledOnly())), fonts
        )
    except OSError as error:  # WeasyPrint puts the fonts in temporary files
        raise Refused(
            f"Cannot make a PDF, because its temporary files cannot be written: {error.strerror or error}. "
            "Is the disk full? Nothing was written."
        ) from None

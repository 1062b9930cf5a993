"""Prints with WeasyPrint, which needs Pango."""

import mimetypes
from typing import Any

from fleetthrust.core.problems import Refused
from ftbridge.sheets.pdf.assets import SCHEME, asset
from ftbridge.sheets.pdf.drawings import parsed
from ftbridge.sheets.pdf.fields import write_with_fields
from ftbridge.sheets.pdf.pango import loaded


def printed(html: str) -> bytes:
    weasyprint = loaded()

    class BundledOnly(weasyprint.urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            kind = mimetypes.guess_type(url.removeprefix(SCHEME))[0] or "application/octet-stream"
            return weasyprint.urls.URLFetcherResponse(url, asset(url), {"Content-Type": kind})

    try:
        return write_with_fields(
            parsed(html, lambda text: weasyprint.HTML(string=text, url_fetcher=BundledOnly())).render()
        )
    except OSError as error:  # WeasyPrint puts the fonts in temporary files
        raise Refused(
            f"Cannot make a PDF, because its temporary files cannot be written: {error.strerror or error}. "
            "Is the disk full? Nothing was written."
        ) from None

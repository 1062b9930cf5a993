"""Prints with WeasyPrint, which needs Pango."""

import io
import mimetypes
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from typing import Any

from fleetthrust.core.problems import Refused
from ftbridge.sheets.pdf.assets import SCHEME, asset
from ftbridge.sheets.pdf.fields import write_with_fields


def printed(html: str) -> bytes:
    weasyprint = loaded()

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


@cache
def loaded() -> Any:
    # Without Pango the import prints a notice of its own, which would spoil our output.
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return import_module("weasyprint")
    except OSError:
        return None

"""The gazette as a PNG, which a chat shows where it would only offer a PDF."""

import io
import threading

import pypdfium2

from fleetthrust.core.problems import Refused
from ftbridge.sheets.pdf import NO_PANGO

DOTS_AN_INCH = 170
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe in two threads, and the pages are served by several


def as_png(pdf: bytes | None) -> bytes:
    """Of the first page of what `as_pdf` gave."""
    if pdf is None:
        raise Refused(f"The picture is made from a PDF, so ask for the gazette as HTML or text. {NO_PANGO}")
    png = io.BytesIO()
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        document[0].render(scale=DOTS_AN_INCH / 72).to_pil().save(png, "PNG")
    return png.getvalue()

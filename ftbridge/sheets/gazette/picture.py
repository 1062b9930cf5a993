"""The gazette as a PNG, which a chat shows where it would only offer a PDF."""

import io

import pypdfium2

from ftbridge.sheets.pdf.pdfium_lock import ONE_AT_A_TIME

DOTS_AN_INCH = 170


def as_png(pdf: bytes) -> bytes:
    """Without the blank paper under a short edition."""
    png = io.BytesIO()
    with ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as document:
        page = document[0].render(scale=DOTS_AN_INCH / 72).to_pil()
        left, _, _, bottom = page.convert("L").point(lambda grey: grey < 200).getbbox() or (0, 0, *page.size)
        page.crop((0, 0, page.width, min(page.height, bottom + left))).save(png, "PNG")
    return png.getvalue()

"""Tells a photograph or a scan from the other files that hold results. It needs none of the `photo` extra."""

from pathlib import Path
from typing import Any

from ftbridge.intake.results.filled_form import LARGEST_PDF

_ENDINGS = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp")
_STARTS = (b"\xff\xd8\xff", b"\x89PNG")


def is_photograph(path: Path) -> bool:
    """By what is in it, since a chat app may drop the ending. A file that cannot be read is its reader's to refuse."""
    if path.suffix.lower() in _ENDINGS:
        return True
    try:
        if not path.is_file():  # a look into a pipe would use it up
            return False
        with path.open("rb") as file:
            start = file.read(1024)
            if b"%PDF-" in start:
                return is_scan(start + file.read(LARGEST_PDF))
    except (OSError, ValueError):
        return False
    return start.startswith(_STARTS) or start[4:8] == b"ftyp" or start[8:12] == b"WEBP"


def is_scan(data: bytes) -> bool:
    """It has no form, and pictures cover much of a page.

    A filled pack that has lost its form is no scan: its force pages would read as if nobody were hurt.
    """
    if b"/Image" not in data:
        return False
    import pypdfium2 as pdfium

    try:
        with pdfium.PdfDocument(data) as pdf:
            if pdf.get_formtype() != pdfium.raw.FORMTYPE_NONE:
                return False
            return any(_share_pictured(page, pdfium.raw.FPDF_PAGEOBJ_IMAGE) > 0.2 for page in pdf)
    except pdfium.PdfiumError:
        return len(data) > LARGEST_PDF  # cut short here, and only a scan is so large


def _share_pictured(page: Any, image: int) -> float:
    bounds = (each.get_bounds() for each in page.get_objects([image]))
    width, height = page.get_size()
    return float(sum((right - left) * (top - foot) for left, foot, right, top in bounds) / max(width * height, 1))

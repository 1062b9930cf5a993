"""Turns a photograph or a scan into grey pictures of a size that is quick to work on."""

import warnings
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from fleetthrust.core.problems import Refused
from ftbridge.photos.limits import MOST_BYTES, MOST_PAGES, MOST_PIXELS
from ftbridge.sheets.pdf.pdfium_lock import ONE_AT_A_TIME

Grey = NDArray[np.uint8]

ENOUGH, LONGEST = 1900, 3300  # pixels along a picture's longer side
SCANNED = 2200  # the same, for a page of a PDF
_SMALLER = "Take it at the camera's usual size, or scan at 300 dpi."


@dataclass(frozen=True)
class Picture:
    name: str  # "scan.pdf, page 2"
    grey: Grey

    def refused(self, why: str) -> Refused:
        return Refused(f"{self.name}: {why}")


def pictures(name: str, data: bytes) -> list[Picture]:
    """One for a photograph, and one for each page of a scan."""
    if len(data) > MOST_BYTES:
        raise Refused(f"{name}: it is larger than the limit of {MOST_BYTES // 10**6} MB. {_SMALLER}")
    try:
        image = _opened(data)
        return [Picture(name, _grey(name, image))] if image else _scanned(name, data)
    except Image.DecompressionBombError:
        raise _too_many_pixels(name) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Refused(f"{name}: the file is damaged, or only part of it arrived. Send it again.") from error


def _opened(data: bytes) -> Image.Image | None:
    """Reads only the header."""
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):  # ours is the lower limit
        try:
            return Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP"])
        except UnidentifiedImageError:
            import_module("pillow_heif").register_heif_opener()  # slow, so only when it may be needed
        try:
            return Image.open(BytesIO(data), formats=["HEIF"])
        except UnidentifiedImageError:
            return None


def _grey(name: str, image: Image.Image) -> Grey:
    if image.width * image.height > MOST_PIXELS:
        raise _too_many_pixels(name)
    if image.format in ("JPEG", "MPO"):
        shrink = max(max(image.size) // ENOUGH, 1)
        image.draft("L", (max(image.width // shrink, 1), max(image.height // shrink, 1)))
    if image.mode.startswith("I"):  # a scanner's 16 bits, which Pillow would clip
        grey = _shrunk(image.point(lambda level: level / 257).convert("L"))
    elif image.has_transparency_data:
        image = image if "A" in image.getbands() else image.convert("LA")
        ink = _shrunk(image.convert("L"))
        grey = Image.composite(ink, Image.new("L", ink.size, "white"), _shrunk(image.getchannel("A")))
    else:
        grey = _shrunk(image.convert("L"))
    grey.info = image.info
    # Any way up will do, but a front camera's picture may be stored mirrored.
    return np.asarray(ImageOps.exif_transpose(grey))


def _shrunk(grey: Image.Image) -> Image.Image:
    return grey if max(grey.size) <= LONGEST else grey.reduce(max(max(grey.size) // ENOUGH, 2))


def _scanned(name: str, data: bytes) -> list[Picture]:
    pdfium = import_module("pypdfium2")
    with ONE_AT_A_TIME:
        try:
            scan = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise Refused(f"{name}: the PDF is locked with a password. Scan it again without one.") from None
            raise Refused(f"{name}: it is not a whole JPEG, PNG, HEIC or PDF. Send it again as one of those.") from None
        with scan:
            if len(scan) > MOST_PAGES:
                raise Refused(f"{name}: it has {len(scan)} pages, and the limit is {MOST_PAGES}. Scan it in parts.")
            made = []
            for number, page in enumerate(scan, 1):
                label = f"{name}, page {number}" if len(scan) > 1 else name
                for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
                    width, height = image.get_px_size()
                    if width * height > MOST_PIXELS:
                        raise _too_many_pixels(label)
                bitmap = page.render(scale=SCANNED / max(page.get_size()), grayscale=True)
                made.append(Picture(label, np.array(bitmap.to_pil().convert("L"))))
                bitmap.close()
                page.close()  # or it keeps its picture at full size
            return made


def _too_many_pixels(name: str) -> Refused:
    return Refused(f"{name}: it is larger than the limit of {MOST_PIXELS // 10**6} megapixels. {_SMALLER}")

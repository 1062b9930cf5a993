"""A link as a QR code, for a page or a terminal."""

import segno
from markupsafe import Markup

_MARGIN = 4  # the blank modules that a scanner needs round the code


def qr_svg(link: str, label: str) -> Markup:
    code = segno.make_qr(link, error="m")
    drawing = code.svg_inline(border=_MARGIN, light="#fff", omitsize=True, svgclass=None, lineclass=None)
    return Markup('<svg role="img" aria-label="{}"').format(label) + Markup(drawing.removeprefix("<svg"))


def qr_lines(link: str) -> list[str]:
    """Two modules to a letter, the dark ones inked."""
    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=_MARGIN)]
    rows.append([0] * len(rows))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(" ▄▀█"[2 * above + below] for above, below in zip(*pair, strict=True)) for pair in pairs]

"""Finds the letters that a PDF shows as boxes, because no font on this machine has them.

It reads the finished PDF, since only that shows which of the machine's fonts an engine fell back on.
"""

import io
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from fleetthrust.core.output.wording import listed

GET_A_FONT = "Change the name, or install a font with those letters, such as a free Noto font, where ftbridge runs."
# What the bundled font is known to have. A page with nothing else is not looked into.
_UNUSUAL = re.compile("[^\0-\u017e\u2013\u2014\u2018-\u201a\u201c-\u201e\u2020-\u2022\u2026\u20ac\u2190-\u2193\u2212]")
_MOST_NAMED = 8
_HEX = rb"<([0-9a-fA-F]+)>\s*"
_BOX = re.compile(rb"<(?:[0-9a-fA-F]{4})*?0000(?:[0-9a-fA-F]{4})*> Tj")  # glyph 0 of any font is its box
_SPELLED_OUT = re.compile(rb"/ActualText <FEFF(\w+)> >> BDC(.*?)EMC", re.DOTALL)


def letter_warnings(html: str, pdf: bytes | None) -> list[str]:
    """For the PDF that was made of this page."""
    missing = missing_letters(html, pdf) if pdf else []
    return [f"No font has {named(missing)}, so the PDF shows a box there. {GET_A_FONT}"] if missing else []


def named(letters: list[str]) -> str:
    """Each with its number, since the screen may lack it too."""
    names = [f"{each} (U+{ord(each):04X})" for each in letters[:_MOST_NAMED]]
    more = len(letters) - len(names)
    return listed(names + [f"{more:,} more"] * bool(more))


def missing_letters(html: str, pdf: bytes) -> list[str]:
    unusual = [each for each in dict.fromkeys(_UNUSUAL.findall(html)) if _is_seen(each)]
    if not unusual:
        return []
    from pypdf import PdfReader

    pages = PdfReader(io.BytesIO(pdf)).pages
    drawings = [each for page in pages for each in _drawings(page, page.get_contents())]
    fonts = {id(font): font for _, used in drawings for font in used}.values()
    boxed = "".join(_boxed_by_weasyprint(font) for font in fonts)
    if not any(_BOX.search(strokes) for strokes, _ in drawings):
        return [each for each in unusual if each in boxed]
    # A browser does not always say which letter a box stands for, so it is any that was not drawn.
    drawn = [text for font in fonts for code, text in _letters(font).items() if code]
    for strokes, _ in drawings:
        drawn += [_text(text) for text, glyphs in _SPELLED_OUT.findall(strokes) if not _BOX.search(glyphs)]
    found = set(unicodedata.normalize("NFKD", "".join(drawn)))
    return [each for each in unusual if not found.issuperset(unicodedata.normalize("NFKD", each))]


def _is_seen(letter: str) -> bool:
    """Not a space, a joiner or the like, which need no shape."""
    kind = unicodedata.category(letter)
    return kind != "Cf" and not kind.startswith("Z") and "VARIATION SELECTOR" not in unicodedata.name(letter, "")


def _drawings(holder: Any, strokes: Any, seen: set[int] | None = None) -> Iterator[tuple[bytes, list[Any]]]:
    """What a page draws and with which fonts, then the same for each drawing inside it."""
    seen = set() if seen is None else seen
    yield (b"" if strokes is None else strokes.get_data()), _resources(holder, "/Font")
    for inner in _resources(holder, "/XObject"):
        if inner["/Subtype"] == "/Form" and id(inner) not in seen:
            seen.add(id(inner))
            yield from _drawings(inner, inner, seen)


def _resources(holder: Any, kind: str) -> list[Any]:
    if "/Resources" not in holder or kind not in holder["/Resources"]:
        return []
    return [each.get_object() for each in holder["/Resources"][kind].values()]


def _boxed_by_weasyprint(font: Any) -> str:
    """It gives each missing letter a code of its own, and sends that to glyph 0."""
    if "/Encoding" not in font or not hasattr(font["/Encoding"], "get_data"):
        return ""
    letters = _letters(font)
    return "".join(letters.get(int(code, 16), "") for code in re.findall(rb"<(\w+)> 0\n", font["/Encoding"].get_data()))


def _letters(font: Any) -> dict[int, str]:
    """The text that each of a font's codes stands for."""
    table = font["/ToUnicode"].get_data() if "/ToUnicode" in font else b""
    letters: dict[int, str] = {}
    for part in re.findall(rb"beginbfchar(.*?)endbfchar", table, re.DOTALL):
        letters |= {int(code, 16): _text(text) for code, text in re.findall(_HEX * 2, part)}
    for part in re.findall(rb"beginbfrange(.*?)endbfrange", table, re.DOTALL):
        for first, last, text in re.findall(_HEX * 3, part):
            for step, code in enumerate(range(int(first, 16), int(last, 16) + 1)):
                letters[code] = _text(b"%0*x" % (len(text), int(text, 16) + step))
    return letters


def _text(digits: bytes) -> str:
    return bytes.fromhex(digits.decode()).decode("utf-16-be", "replace")

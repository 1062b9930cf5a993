"""Prints a long document a part at a time, since an engine holds some megabytes for every page that it lays out.

A template marks where it may be cut with `<!--cut-->`. Any HTML after the word, such as a table's headings, opens the
part that starts there. A part starts on a new page.
"""

import gc
import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pypdf import PdfWriter

MOST_WEIGHT = 8000  # of a part, in elements
LETTERS_TO_AN_ELEMENT = 150  # text and drawings take memory too
_CUT = re.compile(r"<!--cut(.*?)-->", re.DOTALL)
_NO_FOOT = (
    "<style>@page { @bottom-left { content: none !important } @bottom-right { content: none !important } }</style>"
)
_LINK = re.compile(r'<a href="#([\w-]+)"')
_ELSEWHERE = "part:"  # an engine drops a link to a place that it cannot see, but keeps an address

Engine = Callable[[str], bytes]


@dataclass
class _Printer:
    head: str  # as far as the footer
    printed: Engine
    targets: list[str]  # the places that links lead to

    def part(self, body: str, pages: Mapping[str, int]) -> io.BytesIO:
        def link(found: re.Match[str]) -> str:
            if f'id="{found[1]}"' in body:
                return found[0]
            return f'<a href="{_ELSEWHERE}{found[1]}" data-page="{pages.get(found[1], "")}"'

        # A browser records where a place is only if something links to it.
        wanted = "".join(f"<a href=#{name} hidden></a>" for name in self.targets if f'id="{name}"' in body)
        return self._pdf(_NO_FOOT + wanted + _LINK.sub(link, body))

    def feet(self, pages: int) -> io.BytesIO:
        """Pages that are blank but for the footer and the page number."""
        return self._pdf(
            '<div style="height: 1px"></div>' + '<div style="height: 1px; break-before: page"></div>' * (pages - 1)
        )

    def _pdf(self, body: str) -> io.BytesIO:
        pdf = self.printed(self.head + body)
        gc.collect()  # a layout is full of cycles, and must go before the next is made
        return io.BytesIO(pdf)


def in_parts(html: str, printed: Engine) -> bytes:
    if "<!--cut" not in html or _weight(html) <= MOST_WEIGHT:
        return printed(html)
    head, footer_end, body = html.partition("</footer>")
    return _joined(_Printer(head + footer_end, printed, _LINK.findall(body)), _parts(body))


def _weight(html: str) -> int:
    return html.count("<") - html.count("</") + len(html) // LETTERS_TO_AN_ELEMENT


def _parts(body: str) -> list[str]:
    """Of about one size, so that the last is not a few lines on a page of their own."""
    first, *rest = _CUT.split(body)
    whole = _weight(first) + sum(map(_weight, rest[1::2]))
    share = whole / ceil(whole / MOST_WEIGHT)
    parts, weight = [first], _weight(first)
    for opening, piece in zip(rest[::2], rest[1::2], strict=True):
        if parts == [first] and _LINK.search(first):  # a list of contents is printed twice, so it stands alone
            parts.append(opening)
            weight += int(share)
        elif weight + _weight(piece) / 2 > share * len(parts):
            parts.append(opening)
        parts[-1] += piece
        weight += _weight(piece)
    return parts


def _joined(printer: _Printer, bodies: list[str]) -> bytes:
    from pypdf import PdfReader, PdfWriter

    parts = [PdfReader(printer.part(body, {})) for body in bodies]
    pages, before = {}, 0
    for part in parts:
        for name, place in part.named_destinations.items():
            pages[name.removeprefix("/")] = before + (part.get_destination_page_number(place) or 0) + 1
        before += len(part.pages)
    book = PdfWriter()
    for part, body in zip(parts, bodies, strict=True):
        # A list of contents can give its page numbers only when the rest is printed.
        book.append(PdfReader(printer.part(body, pages)) if _LINK.search(body) else part)
    for page, foot in zip(book.pages, PdfReader(printer.feet(len(book.pages))).pages, strict=True):
        page.merge_page(foot)
        page.compress_content_streams()
    _link_up(book, pages)
    book.add_metadata(dict(parts[0].metadata or {}))
    book.compress_identical_objects()
    pdf = io.BytesIO()
    book.write(pdf)
    return pdf.getvalue()


def _link_up(book: "PdfWriter", pages: Mapping[str, int]) -> None:
    from pypdf.generic import ArrayObject, NameObject

    for page in book.pages:
        links: list[Any] = [each.get_object() for each in page.annotations or ()]
        for link in links:
            address = link["/A"].get("/URI", "") if "/A" in link else ""
            if address.startswith(_ELSEWHERE):
                del link["/A"]
                if number := pages.get(address.removeprefix(_ELSEWHERE)):
                    link[NameObject("/Dest")] = ArrayObject(
                        [book.pages[number - 1].indirect_reference, NameObject("/Fit")]
                    )

"""Makes pages into the files that hold them. One is printed while the next is written."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fleetthrust.core.problems import Refused
from ftbridge.sheets.files import File
from ftbridge.sheets.pdf import Printed, makes_pdfs
from ftbridge.sheets.pdf.letters import letter_warnings
from ftbridge.sheets.pdf.standalone import standalone
from ftbridge.sheets.pdf.workers import Printers, Printing
from ftbridge.sheets.seal import sealed

PDF, HTML, PICTURE, TEXT = ".pdf", ".html", ".png", ".txt"


@dataclass(frozen=True)
class Page:
    path: Path
    kind: str
    text: str | Callable[[], str] = ""  # for a PDF or a picture, its HTML
    title: str = ""  # "the gazette"
    pictured: bool = False  # a PDF that gets a picture of itself beside it

    def written(self) -> str:
        return self.text if isinstance(self.text, str) else self.text()

    @property
    def ending(self) -> str:
        return self.path.suffix.lower()

    @property
    def is_printed(self) -> bool:
        return self.ending in (PDF, PICTURE)

    @property
    def paths(self) -> list[Path]:
        """Its files, if all goes well."""
        return [self.path, self.path.with_suffix(PICTURE)] if self.pictured else [self.path]

    @property
    def real_path(self) -> Path:
        """Where this machine cannot make a PDF, the HTML is left in its stead."""
        return self.path.with_suffix(HTML) if self.ending == PDF and not makes_pdfs() else self.path


@dataclass(frozen=True)
class Made:
    page: Page
    files: list[File]
    why_not: str = ""  # why it is HTML, when a PDF was asked for
    warnings: list[str] = field(default_factory=list)


def print_run(pages: Sequence[Page], printers: Printers) -> Iterator[Made]:
    """In their order, each as soon as it is ready."""
    waiting: deque[tuple[Page, str, Printing | None]] = deque()
    for number, page in enumerate(pages, 1):
        text = page.written()
        waiting.append((page, text, printers.start(text) if page.is_printed else None))
        while waiting and (number == len(pages) or (first := waiting[0][2]) is None or first.ready):
            page, text, printing = waiting.popleft()
            yield _printed(page, text, printing.result()) if printing else _plain(page, text)


def warnings_of(made: Sequence[Made]) -> list[str]:
    return [*dict.fromkeys(each.why_not for each in made if each.why_not), *(w for each in made for w in each.warnings)]


def _plain(page: Page, text: str) -> Made:
    text = standalone(text) if page.ending == HTML else text
    return Made(page, [File(page.path, page.kind, sealed(text.encode(), page.kind))])


def _printed(page: Page, html: str, printed: Printed) -> Made:
    if printed.pdf is None:
        if page.ending == PICTURE:
            raise Refused(f"The picture is made from a PDF, so ask for the gazette as HTML or text. {printed.why_not}")
        return Made(
            page, [File(page.path.with_suffix(HTML), page.kind, sealed(printed.data, page.kind))], printed.why_not
        )
    files = [File(path, page.kind, sealed(_in_form(printed.pdf, path), page.kind)) for path in page.paths]
    return Made(page, files, warnings=[f"{page.path.name}: {each}" for each in letter_warnings(html, printed.pdf)])


def _in_form(pdf: bytes, path: Path) -> bytes:
    if path.suffix.lower() != PICTURE:
        return pdf
    from ftbridge.sheets.gazette.picture import as_png

    return as_png(pdf)

"""The chronicle as one page that needs no other file."""

from collections.abc import Sequence

from fleetthrust.core.colours import shades
from ftbridge.queries.chronicle.book import Chronicle
from ftbridge.sheets.chronicle.atlas import Atlas, Plate
from ftbridge.sheets.file_names import file_stem
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.reports.ledger_chart import plot


def chronicle_html(book: Chronicle, paper: Paper = Paper.A4, *, replay: bool = True) -> str:
    """Paper has no use for the `replay`."""
    atlas = Atlas(each.chart for each in book.scenes)
    scenes = book.scenes if replay and len(book.scenes) > 1 else []
    frames = [(each, atlas.plate(each.chart, each.title, each.battles, shared=True)) for each in scenes]
    return render(
        "chronicle/book.html",
        book=book,
        paper=paper,
        shades={empire: shades(colour) for empire, colour in book.colours.items()},
        frames=frames,
        definitions=atlas.definitions(),
        maps=_chapter_maps(book, atlas),
        plots={label: plot(series, book.turns) for label, series in book.trends.items()},
    )


def chronicle_stem(turn: int, empire: str | None, empires: Sequence[str]) -> str:
    """An empire's has its number too, since two names may give the same file name."""
    whose = "" if empire is None else f"-{file_stem(empire).lower() or 'empire'}.{empires.index(empire) + 1}"
    return f"chronicle-{turn}{whose}"


def _chapter_maps(book: Chronicle, atlas: Atlas) -> list[Plate | None]:
    scenes = (chapter.scene for chapter in book.chapters)
    return [atlas.plate(each.chart, each.title, each.battles) if each else None for each in scenes]

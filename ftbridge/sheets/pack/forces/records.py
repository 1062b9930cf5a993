"""Sets out the record cards of Dirtside elements. Lengths are in millimetres."""

from collections.abc import Iterable

from ftbridge.sheets.pack.forces.faces import NARROW, Face, Style
from ftbridge.sheets.pack.forces.layout import Page, loose_rows
from ftbridge.sheets.pack.forces.strips import Strip, Type, paragraph, rule, side_by_side
from ftbridge.sheets.pack.forces.wrapping import Run, Weight, width_of
from ftbridge.sheets.pack.record_lines import RecordLines
from ftbridge.sheets.paper import Paper

STYLE = Style(1.8, 1.3, 0.5, Type(10.5, 1.15), Type(8, 1.15))
MOST_ASKED = Type(9, 1.15)
BESIDE_NAME = Type(8, 1.7)  # which puts it on the name's baseline
INSIDE, COLUMN = NARROW - 2 * STYLE.across, 21.2


def record_rows(cards: Iterable[RecordLines]) -> list[Page]:
    return loose_rows(map(record_face, cards), Paper.LETTER)  # the shorter paper


def record_face(card: RecordLines) -> Face:
    thin_rule = [rule(INSIDE, STYLE.gap, 0.25), Strip(0.4)]
    strips = [*_heading(card), rule(INSIDE, 0, 0.8), Strip(STYLE.gap)]
    strips += paragraph([Run(card.most_asked, "bold")], MOST_ASKED, INSIDE)
    strips += paragraph([Run(card.facts)], STYLE.words, INSIDE)
    for line, under in card.weapons:
        strips += [*thin_rule, *_columns(line, "bold")]
        strips += [strip for each in under.splitlines() for strip in _columns(each, "plain")]
    if card.notes:
        strips += [*thin_rule, *paragraph([Run(card.notes)], STYLE.words, INSIDE)]
    return Face(card.name, NARROW, STYLE, strips)


def _heading(card: RecordLines) -> list[Strip]:
    name, about = Run(card.name, "bold"), Run(card.about)
    after = width_of(name, STYLE.name.points) + 1
    if after + width_of(about, BESIDE_NAME.points) > INSIDE:
        return paragraph([name], STYLE.name, INSIDE) + paragraph([about], STYLE.words, INSIDE)
    return side_by_side([paragraph([name], STYLE.name, after), paragraph([about], BESIDE_NAME, INSIDE - after, after)])


def _columns(line: str, weight: Weight) -> list[Strip]:
    """Tabs part them, and the last has the rest of the card's width."""
    cells = line.split("\t")
    widths = [COLUMN - 0.5] * (len(cells) - 1) + [INSIDE - COLUMN * (len(cells) - 1)]
    return side_by_side(
        [paragraph([Run(cell, weight)], STYLE.words, widths[place], place * COLUMN) for place, cell in enumerate(cells)]
    )

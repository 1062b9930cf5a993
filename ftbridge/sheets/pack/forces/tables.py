"""A ground pack's tables as drawings, which print three times quicker than HTML's. Lengths are in millimetres."""

from collections.abc import Sequence
from itertools import accumulate

from fleetthrust.core.output.sections import Cell
from ftbridge.sheets.html import grouped
from ftbridge.sheets.pack.forces.layout import Page
from ftbridge.sheets.pack.forces.strips import Strip, Type, aligned, height_of, paragraph, placed, rule, side_by_side
from ftbridge.sheets.pack.forces.wrapping import Run, Weight

BETWEEN_COLUMNS = 3
TALLEST_PART = 110


def table_parts(
    columns: Sequence[str], rows: Sequence[Sequence[Cell]], widths: Sequence[float], points: float, padding: float
) -> list[Page]:
    """A page may end between two parts, so each has the headings. A column with numbers is set to the right."""
    type = Type(points, 1.25)
    figures = {place for row in rows for place, cell in enumerate(row) if isinstance(cell, int)}
    lefts = [0, *accumulate(widths)]

    def row_of(cells: Sequence[Cell], weight: Weight, line: float, padding: float) -> list[Strip]:
        set_out = [
            paragraph([Run(grouped(cell), weight)], type, widths[place] - BETWEEN_COLUMNS, lefts[place])
            for place, cell in enumerate(cells)
        ]
        for place in figures:
            set_out[place] = aligned(set_out[place], 1)
        return [Strip(padding), *side_by_side(set_out), rule(lefts[-1], padding, line)]

    headings = row_of(columns, "bold", 0.8, min(padding, 0.7))
    parts: list[list[Strip]] = []
    for cells in rows:
        row = row_of(cells, "plain", 0.25, padding)
        if not parts or height_of(parts[-1] + row) > TALLEST_PART:
            parts.append([*headings])
        parts[-1] += row
    return [Page(height_of(part), placed(part, 0, 0)) for part in parts]

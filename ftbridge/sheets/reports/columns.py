"""Shares a page's width among a table's columns. WeasyPrint would lay out every cell twice more to find that."""

from fleetthrust.core.output.sections import Table
from ftbridge.sheets.html import grouped
from ftbridge.sheets.maps.space import text_width

PAGE, SIZE, GAP = 182, 3.1, 3  # millimetres; `text_width` is generous, so the size is under the type's
BOLD = 1.12  # how much wider a heading is
FEW_COLUMNS = 3  # a table of no more is only as wide as it needs to be


def column_widths(table: Table) -> list[float]:
    """Percentages of the page. Narrow columns get all that they need, and the wide ones share the rest and wrap."""
    needs = [
        GAP + max(BOLD * text_width(heading, SIZE), *(text_width(grouped(row[index]), SIZE) for row in table.rows))
        for index, heading in enumerate(table.columns)
    ]
    if sum(needs) <= PAGE:
        stretch = PAGE / sum(needs) if len(needs) > FEW_COLUMNS else 1
        return [round(100 * need * stretch / PAGE, 1) for need in needs]
    left, widths = float(PAGE), list(needs)
    for done, index in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[index] = min(needs[index], left / (len(needs) - done))
        left -= widths[index]
    return [round(100 * width / PAGE, 1) for width in widths]

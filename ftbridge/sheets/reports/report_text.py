"""A report for a mail or a chat message, where columns would not line up and the reader wraps the lines."""

from fleetthrust.core.output.sections import Cell, Section
from ftbridge.queries.reports import Report
from ftbridge.sheets.maps.page import map_lines

SPEAK_FOR_THEMSELVES = ("Notes", "Points", "Working", "Damage", "State", "Type", "Where", "Unit", "Class", "Fate")


def report_text(report: Report) -> str:
    parts = [
        Section("What matters most", [each.in_full for each in report.foremost]),
        Section("Also needs your attention", [each.in_full for each in report.lesser]),
        *report.stories,
        *report.sections,
    ]
    blocks = [f"{report.campaign}\n{report.title}"]
    blocks += [_block(each) for each in parts if each.lines or each.table]
    if report.chart is not None:
        blocks.append("\n".join(["== Map ==", *map_lines(report.chart)]))
    blocks += [_block(Section(f"Dice: {each.title}", each.lines)) for each in report.dice]
    return "\n\n".join(blocks) + "\n"


def _block(section: Section) -> str:
    rows = [_row(section.table.columns, row) for row in section.table.rows] if section.table else []
    return "\n".join([f"== {section.title} ==", *(f"- {line}" for line in (*section.lines, *rows) if line)])


def _row(columns: list[str], row: list[Cell]) -> str:
    """`Lance: at Cinder; value 750; speed 2`. A table of two columns needs no labels."""
    first, *rest = (f"{cell:,}" if isinstance(cell, int) else cell for cell in row)
    labels = [""] if len(columns) == 2 else map(_label, columns[1:])
    told = [f"{label} {cell}".strip() for label, cell in zip(labels, rest, strict=False) if cell]
    return ": ".join(filter(None, (first, "; ".join(told))))


def _label(column: str) -> str:
    if column in SPEAK_FOR_THEMSELVES:
        return ""
    return column.lower() if column[1:].islower() else column

"""The ledger for a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable
from pathlib import Path

from ftbridge.queries.overview import LedgerLine
from ftbridge.sheets.files import File

COLUMNS = ("turn", "empire", "kind", "amount", "note")


def ledger_csv(lines: Iterable[LedgerLine], line_end: str = "\n") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator=line_end)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(getattr(line, column)) for column in COLUMNS] for line in lines)
    return text.getvalue()


def ledger_file(lines: Iterable[LedgerLine], path: Path) -> File:
    """Without the byte-order mark Excel would not read it as UTF-8."""
    return File(path, "ledger", codecs.BOM_UTF8 + ledger_csv(lines, "\r\n").encode(), grows=True)


def _cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value

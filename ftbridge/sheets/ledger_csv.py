"""The ledger for a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping
from pathlib import Path

from ftbridge.sheets.files import write_file

COLUMNS = ("turn", "empire", "kind", "amount", "note")


def ledger_csv(lines: Iterable[Mapping[str, object]], line_end: str = "\n") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator=line_end)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(line[column]) for column in COLUMNS] for line in lines)
    return text.getvalue()


def write_ledger_csv(lines: Iterable[Mapping[str, object]], path: Path) -> None:
    """Without the byte-order mark Excel would not read it as UTF-8."""
    write_file(path, codecs.BOM_UTF8 + ledger_csv(lines, "\r\n").encode())


def _cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value

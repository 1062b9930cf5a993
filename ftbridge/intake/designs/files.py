"""A file of designs, which may be a spreadsheet as well as text."""

import csv
import io
import zipfile
from pathlib import Path

from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.source import LARGEST_FILE, Source, name_of, read_bytes, source_from_bytes

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LARGEST_UNPACKED = 10 * LARGEST_FILE
_MOST_CELLS = 500_000


def read_design_file(path: Path) -> Source:
    return design_source(name_of(path), read_bytes(path))


def design_source(name: str, data: bytes) -> Source:
    """A spreadsheet comes as its `sheets`, each as CSV, with the values that its formulas last gave."""
    if not data.startswith((_ZIP, _OLD_OFFICE)) or len(data) > LARGEST_FILE:
        return source_from_bytes(name, data)
    from python_calamine import CalamineError, CalamineWorkbook, CellError, PasswordError, SheetTypeEnum

    too_large = Refused(
        [Problem("This spreadsheet is too large for a roster. Copy the ships to a new one.", file=name)]
    )
    try:
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
                    raise too_large
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {}
        for title in (each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            if (last_row + 1) * (last_column + 1) > _MOST_CELLS:
                raise too_large
            text = io.StringIO()
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            cells = ([each.value if isinstance(each, CellError) else _cell(each) for each in row] for row in rows)
            csv.writer(text, lineterminator="\n").writerows(cells)
            sheets[title] = text.getvalue()
    except PasswordError:
        raise Refused([Problem("This spreadsheet has a password. Save a copy without one.", file=name)]) from None
    except (CalamineError, zipfile.BadZipFile) as error:
        if "Cell limit" in str(error):
            raise too_large from None
        message = "This is neither text nor a whole spreadsheet. Save it as plain text, .xlsx or .ods, and try again."
        raise Refused([Problem(message, file=name)]) from None
    return Source(name, "", sheets=sheets)


def _cell(value: object) -> str:
    """On one line, so that a problem's line is the row's number."""
    if isinstance(value, float):
        return f"{value:.12g}"
    return "; ".join(line.strip(" ,;") for line in str(value).splitlines() if line.strip())

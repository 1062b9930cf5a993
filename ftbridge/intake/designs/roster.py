"""A roster saved from a spreadsheet: a row of headings, and then a design a row."""

import csv
import io
import re
from collections.abc import Iterator

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.designs.sketch import Sketch, plain
from ftbridge.intake.source import Source

_HEADINGS = {
    "design": "design designname classname",
    "name": "name ship shipname",
    "count": "count qty quantity number models owned howmany",
    "class": "class shipclass",
    "type": "type shiptype",
    "fleet": "fleet faction navy",
    "mass": "mass totalmass tmf",
    "points": "points point pts npv cost pointscost pointcost pointvalue pointsvalue value price",
    "hull": "hull hullboxes hullpoints hullintegrity damagepoints",
    "thrust": "thrust drive maindrive md thrustrating",
    "armour": "armour armor armourboxes armorboxes",
    "fighters": "fighters fightergroups groups hangars fighterbays",
    "troops": "troops troopspace",
    "ftl": "ftl ftldrive",
    "base": "base",
    "merchant": "merchant civilian",
    "streamlining": "streamlining",
    "systems": "systems fit equipment",
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_NUMBERS = ("mass", "points", "hull", "thrust", "armour", "troops")
_BLANK = ("", "-", "\u2013", "\u2014", "n/a", "none")
_LINES_ABOVE = 30


def has_headings(text: str) -> bool:
    return _find_headings(text) is not None


def read(source: Source) -> list[Sketch]:
    if source.sheets:
        return [sketch for text in source.sheets.values() for sketch in read(Source(source.name, text))]
    found = _find_headings(source.text)
    if found is None:
        return []
    above, delimiter = found
    rows = _rows(source.text, above, delimiter)
    line, headings = next(rows)
    columns = _columns(headings, line)
    width = max(index for index, heading in enumerate(headings) if heading) + 1
    sketches = []
    for line, cells in rows:
        row = {column: cells[index] for column, index in columns.items() if index < len(cells) and cells[index]}
        is_total = any(re.fullmatch(r"(sub|grand )?totals?:?", cell.casefold()) for cell in cells[: columns["mass"]])
        is_caption = sum(map(bool, cells)) == 1 and not row.keys() & _NUMBERS
        if not any(cells) or cells == headings or is_total or is_caption:
            continue
        sketches.append(_sketch(row, line))
        if any(cells[width:]):
            fault = (
                f'This row has more cells than there are headings. Put quotes round a cell with "{delimiter}" in it.'
            )
            sketches[-1].faults.append(fault)
    return sketches


def _column(heading: str) -> str | None:
    return _COLUMNS.get(re.sub(r"\([^()]*\)|[\W_]", "", heading.casefold()))


def _find_headings(text: str) -> tuple[int, str] | None:
    """How many lines stand above the headings, and what separates the cells."""
    for above, line in enumerate(text.split("\n", _LINES_ABOVE)[:_LINES_ABOVE]):
        for delimiter in "\t;,|":
            if len({_column(cell) for cell in line.split(delimiter)} - {None}) >= 3:
                return above, delimiter
    return None


def _rows(text: str, above: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text.split("\n", above)[-1]), delimiter=delimiter, skipinitialspace=True)
    line = above + 1
    try:
        for cells in reader:
            if reader.line_num > line - above and text.count('"') % 2:  # it has swallowed the rows below
                raise csv.Error
            yield line, [cell.strip() for cell in cells]
            line = above + reader.line_num + 1
    except csv.Error:
        raise Refused([Problem("This row cannot be read. Is a quotation mark left open?", line=line)]) from None


def _columns(headings: list[str], line: int) -> dict[str, int]:
    columns: dict[str, int] = {}
    faults = []
    for index, heading in enumerate(headings):
        if (column := _column(heading)) and columns.setdefault(column, index) != index:
            first = plain(headings[columns[column]])
            faults.append(f'The columns "{first}" and "{plain(heading)}" both give the {column}. Rename one.')
    # Beside a name, "class" may mean Cruiser, unless a "type" says that.
    order = ("design", "class", "name") if "type" in columns else ("design", "name", "class")
    if name := next((column for column in order if column in columns), None):
        columns["design"] = columns[name]
    missing = [
        column.replace("design", "name") for column in ("design", "mass", "hull", "thrust") if column not in columns
    ]
    if not columns.keys() & {"points", "systems"}:
        missing.append("points")
    if missing:
        faults.append(f"The roster needs a column headed {listed(missing, 'and one headed')}.")
    if faults:
        raise Refused(Problem(fault, line=line) for fault in faults)
    return columns


def _sketch(row: dict[str, str], line: int) -> Sketch:
    sketch = Sketch(line=line, type=plain(row.get("type", "")))
    if "design" in row:
        sketch.keys["name"] = row["design"]
    given = {column: cell for column, cell in row.items() if cell.casefold() not in _BLANK}
    sketch.keys |= {column: _number(given[column]) for column in _NUMBERS if column in given}
    sketch.keys |= {column: given[column] for column in ("ftl", "base", "merchant", "streamlining") if column in given}
    sketch.set_count(_number(given["count"]) if "count" in given else None)
    if row.get("name") != row.get("design"):
        sketch.ship = plain(given.get("name", "")) or None
    if "ftl" in row and "ftl" not in given:
        sketch.keys["ftl"] = False
    if row.get("fleet", "").casefold() in ("merchant", "civilian"):
        sketch.keys.setdefault("merchant", True)
    if "systems" in given:
        sketch.keys["systems"] = _entries(given["systems"])
        if (troops := sketch.keys.pop("troops", "0")) != "0" and "troop" not in given["systems"].casefold():
            sketch.fit(f"troops {troops}")
    groups = _number(given.get("fighters", "0"))
    if groups != "0":
        sketch.keys["fighters"] = [f"{groups} x standard"] if groups.isdecimal() else _entries(groups)
    return sketch


def _number(cell: str) -> str:
    """Without what a spreadsheet adds: `1 500`, `21.00`, `21 pts`. The form judges the rest."""
    bare = re.sub(r"(?<=\d)[\s'\u2019](?=\d{3}(?!\d))|(?<=\d) ?(pts|points)$", "", cell)
    return re.sub(r"(?<=\d)[.,]00?$", "", bare)


def _entries(cell: str) -> list[str]:
    """Parted by semicolons or lines, or else by the commas that are not among arcs in brackets."""
    parts = re.split(r"[;|\n]", cell) if re.search(r"[;|\n]", cell) else re.split(r",(?![^()]{0,40}\))", cell)
    return [part.strip() for part in parts if part.strip()]

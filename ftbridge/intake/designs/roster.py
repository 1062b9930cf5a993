"""A roster saved from a spreadsheet: a row of headings, and then a design a row."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.forms.errors import shown
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.designs.sketch import Sketch, passed_over, plain
from ftbridge.intake.source import Source

_HEADINGS = {
    "design": "design designname classname",
    "name": "name ship shipname",
    "count": "count qty quantity models owned howmany",
    "class": "class shipclass",
    "type": "type shiptype",
    "fleet": "fleet faction navy",
    "mass": "mass totalmass tmf",
    "points": "points point pts npv cost pointscost pointcost pointvalue pointsvalue value price",
    "hull": "hull hullboxes hullpoints hullintegrity damagepoints",
    "thrust": "thrust drive maindrive md thrustrating",
    "armour": "armour armor armourboxes armorboxes armourpoints armorpoints armourlayers armorlayers",
    "rows": "rows hullrows",
    "fighters": "fighters fightergroups groups hangars fighterbays hangarbays fightersquadrons fighterwings",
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
_TICKS = ("y", "yes", "true", "1", "x", "\u2713", "\u2714", "\u2611", "\u2705", "ftl")
_MERCHANTS = {"merchant", "civilian"}
_LINES_ABOVE = 30


def has_headings(text: str) -> bool:
    return _find_headings(text) is not None


def read(source: Source) -> list[Sketch]:
    if not source.sheets:
        return _table(source.text)
    sketches, notes, problems = [], [], []
    used = {plain(title): text for title, text in source.sheets.items() if text.strip(',"\n')}
    for title, text in used.items():
        sheet = title * (len(used) > 1)
        try:
            found = _table(text)
        except Refused as refusal:
            problems += [replace(each, message=f'On the sheet "{title}": {each.message}') for each in refusal.problems]
            continue
        if not found:
            notes.append(f'The sheet "{title}" has no roster, and is passed over.')
        for sketch in found:
            sketch.sheet = sheet
            sketch.file_notes = [f'On the sheet "{sheet}": {note}' if sheet else note for note in sketch.file_notes]
        sketches += found
    if problems:
        raise Refused(problems)
    for sketch in sketches:
        sketch.file_notes += notes
    return sketches


def _table(text: str) -> list[Sketch]:
    found = _find_headings(text)
    if found is None:
        return []
    above, delimiter = found
    (line, headings), *body = _rows(text, above, delimiter)
    columns = _columns(headings, line)
    width = max(index for index, heading in enumerate(headings) if heading) + 1
    titles = enumerate(text.split("\n")[:above], 1)
    passed = {line: title for line, cells in titles if (title := cells.strip(f'{delimiter}" '))}
    rows = []
    for line, cells in body:
        row = {column: cells[index] for column, index in columns.items() if index < len(cells) and cells[index]}
        if not any(cells) or cells == headings:
            continue
        is_caption = sum(map(bool, cells)) == 1 and not row.keys() & _NUMBERS
        if is_caption or _is_total(cells, row):
            passed[line] = next(filter(None, cells))
        else:
            rows.append((line, cells, row))
    notes = _unread_columns(headings[:width], columns, [cells for _, cells, _ in rows]) + passed_over(passed, "row")
    ftl_is_ticked = any(row.get("ftl", "").casefold() in _TICKS for _, _, row in rows)
    sketches = []
    for line, cells, row in rows:
        sketch = _sketch(row, line)
        sketch.file_notes = list(notes)
        if ftl_is_ticked:
            sketch.keys.setdefault("ftl", False)
        if any(cells[width:]):
            sketch.faults.append(
                "This row has more cells than there are headings. "
                f'Give each column one, and put quotes round a cell with "{delimiter}" in it.'
            )
        sketches.append(sketch)
    return sketches


def _is_total(cells: list[str], row: dict[str, str]) -> bool:
    """A ship may be called Total War, but it has a thrust."""
    found = re.fullmatch if "thrust" in row else re.search
    return any(found(r"\b((sub-?|grand |fleet )?totals?|sum)\b:?", cell.casefold()) for cell in cells)


def _unread_columns(headings: list[str], columns: dict[str, int], rows: list[list[str]]) -> list[str]:
    def cells(index: int) -> set[str]:
        return {row[index].casefold() for row in rows if index < len(row)} - {""}

    read = {index for column, index in columns.items() if column != "fleet" or cells(index) & _MERCHANTS}
    unread = [
        shown(plain(heading)) if heading else f"number {index + 1}"
        for index, heading in enumerate(headings)
        if index not in read and cells(index)
    ]
    return [f"{'These columns are' if unread[1:] else 'This column is'} not read: {listed(unread)}."] if unread else []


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
    kind = row.get("type") or (row.get("class", "") if row.get("class") != row.get("design") else "")
    sketch = Sketch(line=line)
    sketch.set_class("" if kind.casefold() in _BLANK else kind)
    if "design" in row:
        sketch.keys["name"] = row["design"]
    given = {column: cell for column, cell in row.items() if cell.casefold() not in _BLANK}
    sketch.keys |= {column: _number(given[column]) for column in _NUMBERS if column in given}
    sketch.keys |= {column: given[column] for column in ("ftl", "base", "merchant", "streamlining") if column in given}
    sketch.keys |= {key: True for key in ("ftl", "base", "merchant") if given.get(key, "").casefold() in _TICKS}
    if re.fullmatch(r"\d+( ?/ ?\d+)+", given.get("armour", "")):
        sketch.set_armour([sketch.whole(boxes, "armour") for boxes in given["armour"].split("/")])
    if "rows" in given:
        sketch.set_rows(sketch.whole(_number(given["rows"]), "number of hull rows", 4))
    sketch.set_count(_number(row["count"]) if "count" in row else None)
    if row.get("name") != row.get("design"):
        sketch.ship = plain(given.get("name", "")) or None
    if "ftl" in row and "ftl" not in given:
        sketch.keys["ftl"] = False
    if row.get("fleet", "").casefold() in _MERCHANTS:
        sketch.keys.setdefault("merchant", True)
    if "systems" in given:
        sketch.keys["systems"] = _entries(given["systems"])
        troops = sketch.keys.pop("troops", "0")
        if troops != "0" and "troop" not in given["systems"].casefold():
            sketch.fit(f"troops {troops}")
        elif troops != "0":
            sketch.notes.append(f"Its troop space is taken from its systems, and not from the column's {troops}.")
    if (groups := _number(given.get("fighters", "0"))) != "0":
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

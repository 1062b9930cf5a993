"""The last pages of a pack: a form to mark by pen, or to fill in on a screen and hand in."""

from dataclasses import dataclass

from fleetthrust.core.battle import Battle, Unit
from ftbridge.result_boxes import CODE, Column, applies, form_code, holder_boxes, unit_boxes
from ftbridge.sheets.cards import in_pack_order

# In millimetres. The systems column takes what is left of the line, up to its own width.
LINE, NAME, GAP, TICK_BOX = 182, 40, 1, 4.5
TICK_COLUMN = 11.5
WIDTHS = {"hull_lost": 14, "armour_lost": 13, "spent": 19, "fighters_lost": 19, "captured_by": 15, "points_lost": 40}
WIDEST_SYSTEMS = 75
LETTERS_PER_MM = 0.85  # of a hint


@dataclass(frozen=True)
class Place:
    """Where a column's heading and boxes stand."""

    column: Column
    left: float
    width: float

    @property
    def box_left(self) -> float:
        return self.left + (self.width - TICK_BOX) / 2 if self.column.tick else self.left


@dataclass(frozen=True)
class Box:
    name: str
    place: Place
    hint: str


@dataclass(frozen=True)
class Line:
    number: int  # the one that `results enter` lists it under
    name: str
    about: str
    boxes: list[Box]


@dataclass(frozen=True)
class Block:
    """One empire's lines, under their own headings."""

    title: str
    places: list[Place]
    lines: list[Line]


@dataclass(frozen=True)
class ResultSheet:
    code_name: str
    code: str
    holders: dict[str, str]
    blocks: list[Block]
    has_ships: bool


def result_sheet(battle: Battle, shown: list[str], mark: str) -> ResultSheet:
    """Every unit on the table has its line. An enemy's has every box and no hint, so that it betrays nothing."""
    names, blocks, number = unit_boxes(battle), [], 0
    for empire in battle.empires:
        units, known = in_pack_order(battle, empire), empire in shown
        boxes = {
            unit.id: {column: name for column, name in names[unit.id].items() if not known or applies(column, unit)}
            for unit in units
        }
        used = {column for each in boxes.values() for column in each}
        places = _places([each for each in dict.fromkeys(c for unit in units for c in names[unit.id]) if each in used])
        lines = []
        for unit in units:
            number += 1
            line = [
                Box(name, places[column], _hint(unit, places[column]) if known else "")
                for column, name in boxes[unit.id].items()
            ]
            lines.append(Line(number, unit.name, unit.design if known else "", line))
        blocks.append(Block(empire, list(places.values()), lines))
    has_ships = any(unit.kind == "ship" for unit in battle.on_table)
    return ResultSheet(CODE, form_code(mark, battle), holder_boxes(battle), blocks, has_ships)


def _places(columns: list[Column]) -> dict[Column, Place]:
    widths = {column: TICK_COLUMN if column.tick else WIDTHS.get(column.key, 0) for column in columns}
    spare = min(LINE - NAME - sum(widths.values()), WIDEST_SYSTEMS)
    places, left = {}, float(NAME)
    for column, width in widths.items():
        places[column] = Place(column, left + GAP, (width or spare) - GAP)
        left += width or spare
    return places


def _hint(unit: Unit, place: Place) -> str:
    """What the box stood at before the battle, and what it can reach."""
    kind = place.column.track
    if kind is None or place.column.tick:
        return ""
    tracks = unit.tracks_of(kind)
    size, lost = sum(track.size for track in tracks), sum(track.lost for track in tracks)
    if kind == "points":
        return f"of {size - lost:,}"
    if kind in ("hull", "armour"):
        return f"was {lost:,}/{size:,}" if lost else f"of {size:,}"
    earlier = [track.id if kind == "system" else f"{track.id} {track.lost}" for track in tracks if track.lost]
    hint = f"was {(' ' if kind == 'system' else ', ').join(earlier)}" if earlier else ""
    return hint if len(hint) <= place.width * LETTERS_PER_MM else "was: see sheet"

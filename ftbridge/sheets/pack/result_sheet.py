"""The last pages of a pack: a form to mark by pen, or to fill in on a screen and hand in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fleetthrust.core.battle.model import Battle, Platoon, TrackKind, Unit
from fleetthrust.core.battle.plan import Mission
from fleetthrust.core.output.wording import counted
from ftbridge.result_boxes import (
    CODE,
    CREDITS,
    CREDITS_HEADING,
    PLATOON_COLUMNS,
    Column,
    applies,
    form_code,
    holder_boxes,
    in_pack_order,
    mission_boxes,
    no_mission_box,
    platoon_boxes,
    platoons_in_play,
    unit_boxes,
)

# In millimetres. The systems column takes what is left of the line, up to its own width.
LINE, NAME, GAP = 182, 40, 1
TICK_COLUMN = 11.5
WIDTHS = {
    "hull_lost": 14,
    "armour_lost": 13,
    "spent": 19,
    "fighters_lost": 19,
    "fighter_hits": 19,
    "captured_by": 15,
    "points_lost": 40,
}
WIDEST_SYSTEMS, ROOMY_SYSTEMS = 75, 35
# A column is wider by so much, if there is room, for a ship with so many tracks of its kind.
EXTRA_WIDTHS: dict[TrackKind, tuple[int, int]] = {"armour": (7, 2), "ordnance": (10, 4)}
PLATOON_NAME = 62
LETTERS_PER_MM = 0.85  # of a hint


class Place(NamedTuple):
    """Where a column's heading and boxes stand."""

    column: Column
    left: float
    width: float


class Box(NamedTuple):
    name: str
    place: Place
    hint: str


@dataclass(frozen=True)
class PlatoonLine:
    id: str
    name: str
    about: str
    boxes: list[Box]


@dataclass(frozen=True)
class UnitLine:
    number: int  # the one that `results enter` lists it under
    name: str
    about: str
    boxes: list[Box]
    platoons: list[PlatoonLine] = field(default_factory=list)


@dataclass(frozen=True)
class Block:
    """One empire's lines, under their own headings."""

    title: str
    places: list[Place]
    lines: list[UnitLine]


@dataclass(frozen=True)
class ResultSheet:
    code_name: str
    code: str
    holders: dict[str, str]
    missions: dict[str, Mission]  # by the name of its box
    no_mission: str  # the name of that box
    blocks: list[Block]
    has_ships: bool
    platoon_places: list[Place]  # none, if no brigade has platoons
    has_layers: bool
    has_one_shots: bool  # enough of them on one ship to be written as a run
    credits_name: str = CREDITS
    credits_heading: str = CREDITS_HEADING


def result_sheet(battle: Battle, shown: list[str], mark: str) -> ResultSheet:
    """Every unit on the table has its line. An enemy's has every box and no hint, so that it betrays nothing."""
    names, blocks, number = unit_boxes(battle), [], 0
    by_platoon = platoon_boxes(battle)
    for empire in battle.empires:
        units, known = in_pack_order(battle, empire), empire in shown
        boxes = {
            unit.id: {column: name for column, name in names[unit.id].items() if not known or applies(column, unit)}
            for unit in units
        }
        used = {column for each in boxes.values() for column in each}
        columns = [each for each in dict.fromkeys(c for unit in units for c in names[unit.id]) if each in used]
        places = _places(columns, units if known else [])
        lines = []
        for unit in units:
            number += 1
            line = [
                Box(name, places[column], _hint(unit, places[column]) if known else "")
                for column, name in boxes[unit.id].items()
            ]
            platoons = [_platoon_line(each, by_platoon[unit.id, each.id], known) for each in platoons_in_play(unit)]
            lines.append(UnitLine(number, unit.name, unit.design if known else "", line, platoons))
        blocks.append(Block(empire, list(places.values()), lines))
    has_ships = any(unit.kind == "ship" for unit in battle.on_table)
    platoon_places = _platoon_places() if by_platoon else []
    own = [unit for unit in battle.on_table if unit.empire in shown]
    advice = _has_many("armour", own), _has_many("ordnance", own)
    ticks = holder_boxes(battle), mission_boxes(battle), no_mission_box(battle)
    return ResultSheet(CODE, form_code(mark, battle), *ticks, blocks, has_ships, platoon_places, *advice)


def _has_many(kind: TrackKind, units: list[Unit]) -> bool:
    return any(len(unit.tracks_of(kind)) >= EXTRA_WIDTHS[kind][1] for unit in units)


def _platoon_line(platoon: Platoon, names: dict[Column, str], known: bool) -> PlatoonLine:
    boxes = [Box(names[place.column], place, "") for place in _platoon_places()]
    if not known:
        return PlatoonLine(platoon.id, "", "", boxes)
    return PlatoonLine(platoon.id, platoon.name, f"({counted(len(platoon.elements), 'element')})", boxes)


def _platoon_places() -> list[Place]:
    width = (LINE - PLATOON_NAME) / len(PLATOON_COLUMNS)
    return [Place(each, PLATOON_NAME + width * index + GAP, width - GAP) for index, each in enumerate(PLATOON_COLUMNS)]


def _places(columns: list[Column], units: list[Unit]) -> dict[Column, Place]:
    widths = {column: TICK_COLUMN if column.tick else WIDTHS.get(column.key, 0) for column in columns}
    for kind, (extra, _) in EXTRA_WIDTHS.items():
        if _has_many(kind, units) and LINE - NAME - sum(widths.values()) >= ROOMY_SYSTEMS:
            widths = {column: width + extra * (column.track == kind) for column, width in widths.items()}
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
        return f"of {unit.can_lose:,}"
    if kind == "armour" and len(tracks) > 1:
        hint = ("was " if lost else "of ") + ", ".join(str(track.lost if lost else track.size) for track in tracks)
    elif kind in ("hull", "armour"):
        return f"was {lost:,}/{size:,}" if lost else f"of {size:,}"
    else:
        earlier = [track.id if kind == "system" else f"{track.id} {track.lost}" for track in tracks if track.lost]
        hint = f"was {(' ' if kind == 'system' else ', ').join(earlier)}" if earlier else ""
    return hint if len(hint) <= place.width * LETTERS_PER_MM else "was: see sheet" if lost else "see sheet"

"""The last page of a pack, marked by pen when the game ends."""

from dataclasses import dataclass

from fleetthrust.core.battle import NOBODY, Battle, TrackKind, Unit
from ftbridge.sheets.cards import EMPTY, in_pack_order


@dataclass(frozen=True)
class Column:
    heading: str
    style: str  # "tick", "number" or "words": how much room the pen needs


@dataclass(frozen=True)
class Line:
    number: int  # the one that `results enter` lists it under
    name: str
    design: str
    cells: list[str]


@dataclass(frozen=True)
class Block:
    """One empire's units of one kind."""

    empire: str
    columns: list[Column]
    lines: list[Line]


@dataclass(frozen=True)
class ResultSheet:
    holders: list[str]
    blocks: list[Block]
    has_ships: bool


NONE = "\u2013"
_TRACK_COLUMNS: dict[TrackKind, Column] = {
    "hull": Column("Hull lost", "number"),
    "armour": Column("Armour lost", "number"),
    "points": Column("Points lost", "words"),
    "system": Column("Systems out (ids)", "words"),
    "ordnance": Column("Spent", "number"),
    "fighters": Column("Fighters lost", "number"),
    "leader": Column("Leader killed", "tick"),
}


def result_sheet(battle: Battle, shown: list[str]) -> ResultSheet:
    """Every unit has its line, but only those of the `shown` empires say anything of their state."""
    blocks, number = [], 0
    kinds = [kind for kind in _TRACK_COLUMNS if any(unit.tracks_of(kind) for unit in battle.units)]
    has_ships = any(unit.kind == "ship" for unit in battle.units)
    columns = [Column("Destroyed", "tick"), Column("Withdrew", "tick"), *(_TRACK_COLUMNS[kind] for kind in kinds)]
    columns += [Column("Captured by", "number")] * has_ships
    for empire in battle.empires:
        lines = []
        for unit in in_pack_order(battle, empire):
            number += 1
            cells = [_cell(unit, kind) if empire in shown else EMPTY * (kind == "leader") for kind in kinds]
            cells += ["" if unit.kind == "ship" else NONE] * has_ships
            lines.append(Line(number, unit.name, unit.design if empire in shown else "", [EMPTY, EMPTY, *cells]))
        blocks.append(Block(empire, columns, lines))
    return ResultSheet([*battle.empires, NOBODY], blocks, has_ships)


def _cell(unit: Unit, kind: TrackKind) -> str:
    tracks = unit.tracks_of(kind)
    if not tracks:
        return NONE
    size, lost = sum(track.size for track in tracks), sum(track.lost for track in tracks)
    match kind:
        case "leader":
            return EMPTY
        case "points":
            return f"of {size - lost:,}"
        case "system":
            return f"was {' '.join(track.id for track in tracks if track.lost)}" if lost else ""
        case _:
            return f"was {lost:,} of {size:,}" if lost else f"of {size:,}"

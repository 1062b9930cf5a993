"""What the forces pages of a ground pack say of each brigade and its platoons."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from math import floor

from fleetthrust.core.battle.model import Battle, Platoon, Track, Unit
from fleetthrust.core.output.wording import counted
from fleetthrust.ground.forces import ElementDesign
from ftbridge.result_boxes import in_pack_order, platoons_in_play
from ftbridge.sheets.pack.arrivals import arrival_turn, parts_played
from ftbridge.sheets.pack.cards import head_count
from ftbridge.sheets.pack.record_lines import RecordLines, record_lines


@dataclass(frozen=True)
class PlatoonCard:
    platoon: Platoon
    facts: list[str]
    elements: list[str]  # what its boxes stand for


@dataclass(frozen=True)
class BrigadeSheet:
    id: str
    name: str
    facts: list[str]
    platoons: list[PlatoonCard]
    notes: list[str]
    generals: list[Track]


@dataclass(frozen=True)
class OrderOfBattle:
    empire: str
    summary: str
    brigades: list[BrigadeSheet]
    left_off: list[str]  # whole brigades
    cards: list[RecordLines]


def has_platoons(battle: Battle) -> bool:
    return any(unit.platoons for unit in battle.units)


def order_of_battle(battle: Battle, empire: str, designs: Mapping[str, object]) -> OrderOfBattle:
    units = in_pack_order(battle, empire)
    platoons = [platoon for unit in units for platoon in platoons_in_play(unit)]
    summary = [
        head_count(units),
        counted(len(platoons), "platoon"),
        counted(sum(len(platoon.elements) for platoon in platoons), "element"),
        f"{floor(sum(unit.fielded for unit in units)):,} DSII points on the table",
    ]
    left_off = [unit.name for unit in battle.units if unit.empire == empire and unit.off_table]
    names = dict.fromkeys(element.design for platoon in platoons for element in platoon.elements)
    used = [design for design in map(designs.get, names) if isinstance(design, ElementDesign)]
    used.sort(key=lambda design: design.kind == "team")  # cards of a height share a row
    cards = [record_lines(design) for design in used]
    return OrderOfBattle(empire, ", ".join(summary), [_brigade(battle, unit) for unit in units], left_off, cards)


def _brigade(battle: Battle, unit: Unit) -> BrigadeSheet:
    now = f"{floor(unit.value):,} of " if unit.life.lost else ""
    facts = [unit.design, f"{now}{unit.points:,} DSII points"]
    facts += [track.label or "general" for track in unit.tracks_of("leader")]
    facts += parts_played(battle, unit)
    left_off = [f"{platoon.id} {platoon.name}" for platoon in unit.platoons if platoon.off_table]
    notes = []
    if not unit.platoons:
        notes.append("It has no platoons: write your own list to its points.")
    elif unit.reserve:
        notes.append(f"Reserve: {counted(unit.reserve, 'point')} in no element, with no model on the table.")
    if left_off:
        notes.append(f"Left off the table: {', '.join(left_off)}.")
    platoons = [_platoon(each, arrival_turn(battle, f"{unit.id}/{each.id}")) for each in platoons_in_play(unit)]
    return BrigadeSheet(unit.id, unit.name, facts, platoons, notes + unit.notes, unit.tracks_of("leader"))


def _platoon(platoon: Platoon, wave: int | None) -> PlatoonCard:
    elements = []
    for (design, points), run in groupby(platoon.elements, key=lambda element: (element.design, element.points)):
        ids = [element.id for element in run]
        which = f"{ids[0]} to {ids[-1]}" if len(ids) > 2 else ", ".join(ids)
        elements.append(f"{which} {design} ({points:,})")
    facts = [platoon.quality.capitalize(), f"{platoon.points:,} points", *["command unit"] * platoon.command]
    if platoon.arrives is not None:
        facts.append(f"{'drops' if platoon.drop else 'lands'} on turn {wave or platoon.arrives}")
    elif wave:
        facts.append(f"arrives on turn {wave}")
    return PlatoonCard(platoon, facts, elements)

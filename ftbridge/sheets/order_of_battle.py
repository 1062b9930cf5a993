"""The forces pages of a ground pack: each brigade's platoons, with a marker, a track and a box for each element."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import floor

from fleetthrust.core.battle import Battle, Platoon, Unit
from fleetthrust.core.wording import counted
from fleetthrust.ground.forces import ElementDesign
from fleetthrust.ground.record_card import RecordCard, record_card
from ftbridge.result_boxes import platoons_in_play
from ftbridge.sheets.cards import head_count, in_pack_order

QUALITY_DICE = {"green": "D6", "regular": "D8", "veteran": "D10"}


@dataclass(frozen=True)
class PlatoonCard:
    id: str
    name: str
    quality: str
    die: str
    leadership: int
    facts: list[str]
    wave: str
    elements: dict[str, list[str]]  # ids, under their design and its points


@dataclass(frozen=True)
class BrigadeSheet:
    name: str
    facts: list[str]
    platoons: list[PlatoonCard]
    notes: list[str]


@dataclass(frozen=True)
class OrderOfBattle:
    empire: str
    summary: str
    brigades: list[BrigadeSheet]
    left_off: list[str]  # whole brigades
    cards: list[RecordCard]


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
    cards = [record_card(design) for design in map(designs.get, names) if isinstance(design, ElementDesign)]
    cards.sort(key=lambda card: card.kind == "team")  # cards of a height share a row
    return OrderOfBattle(empire, ", ".join(summary), [_brigade(unit) for unit in units], left_off, cards)


def _brigade(unit: Unit) -> BrigadeSheet:
    now = f"{floor(unit.value):,} of " if unit.life.lost else ""
    facts = [unit.design, f"{now}{unit.points:,} DSII points"]
    facts += [track.label or "general" for track in unit.tracks_of("leader")]
    left_off = [f"{platoon.id} {platoon.name}" for platoon in unit.platoons if platoon.off_table]
    notes = []
    if not unit.platoons:
        notes.append("It has no platoons: write your own list to its points.")
    elif unit.reserve:
        notes.append(f"Reserve: {counted(unit.reserve, 'point')} in no element, with no model on the table.")
    if left_off:
        notes.append(f"Left off the table: {', '.join(left_off)}.")
    platoons = [_platoon(platoon) for platoon in platoons_in_play(unit)]
    return BrigadeSheet(unit.name, facts, platoons, notes + unit.notes)


def _platoon(platoon: Platoon) -> PlatoonCard:
    elements: dict[str, list[str]] = {}
    for element in platoon.elements:
        elements.setdefault(f"{element.design} ({element.points:,})", []).append(element.id)
    facts = [platoon.quality.capitalize(), f"{platoon.points:,} points", *["command"] * platoon.command]
    if platoon.arrives is None:
        wave = ""
    else:
        wave = f"{'drops' if platoon.drop else 'lands'} on turn {platoon.arrives}"
    die = QUALITY_DICE[platoon.quality]
    return PlatoonCard(platoon.id, platoon.name, platoon.quality, die, platoon.leadership, facts, wave, elements)

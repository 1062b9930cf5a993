"""The boxes of a pack's result form, agreed between the page that prints it and the reader that takes it back."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fleetthrust.core.battle.mission_results import missions_of
from fleetthrust.core.battle.model import NOBODY, Battle, Platoon, TrackKind, Unit
from fleetthrust.core.battle.plan import Mission
from fleetthrust.core.engine.game import Game

CODE = "ftbridge_form"  # the name of the box that says which form this is
CREDITS = "destroyed_by"  # the name of the one box for all the kills
CREDITS_HEADING = "Kills"
ACHIEVED = "achieved_"  # starts the name of a mission's box


@dataclass(frozen=True)
class Column:
    key: str  # as in a result file, where there is one of that name
    heading: str
    track: TrackKind | None = None  # a unit without such a track has no box here
    tick: bool = False


DESTROYED = Column("destroyed", "Destroyed", tick=True)
WITHDREW = Column("withdrew", "Withdrew", tick=True)
_COLUMNS = {
    "ship": [
        Column("hull_lost", "Hull lost", "hull"),
        Column("armour_lost", "Armour lost", "armour"),
        Column("systems_out", "Systems out", "system"),
        Column("spent", "Shots spent", "ordnance"),
        Column("fighters_lost", "Fighters lost", "fighters"),
        Column("fighter_hits", "Fighters' hits", "tally"),
        Column("admiral_killed", "Admiral killed", "leader", tick=True),
    ],
    "brigade": [
        Column("points_lost", "Points lost", "points"),
        Column("general_killed", "General killed", "leader", tick=True),
    ],
}
PLATOON_POINTS = Column("points_lost", "or Points lost")
PLATOON_COLUMNS = [
    Column("destroyed", "Destroyed (X)"),
    Column("knocked_out", "Knocked out (K)"),
    Column("immobilised", "Immobilised (I)"),
    Column("damaged", "Damaged (D)"),
    PLATOON_POINTS,
]


def units_by_group(battle: Battle, empire: str) -> dict[str, list[Unit]]:
    groups: dict[str, list[Unit]] = {}
    for unit in battle.on_table:
        if unit.empire == empire:
            groups.setdefault(unit.group, []).append(unit)
    return groups


def in_pack_order(battle: Battle, empire: str) -> list[Unit]:
    """An empire's units, squadron by squadron. Every sheet, template and list keeps this order."""
    return [unit for units in units_by_group(battle, empire).values() for unit in units]


def all_in_pack_order(battle: Battle) -> list[Unit]:
    return [unit for empire in battle.empires for unit in in_pack_order(battle, empire)]


def columns(unit: Unit, battle: Battle) -> list[Column]:
    """All that a unit of its kind could have."""
    one_captor = len(enemies(unit, battle)) == 1
    captured = Column("captured_by", "Captured" if one_captor else "Captured by", tick=one_captor)
    return [DESTROYED, WITHDREW, *[captured] * (unit.kind == "ship"), *_COLUMNS[unit.kind]]


def applies(column: Column, unit: Unit) -> bool:
    return column.track is None or bool(unit.tracks_of(column.track))


def enemies(unit: Unit, battle: Battle) -> list[str]:
    return [empire for side in battle.sides if unit.empire not in side.empires for empire in side.empires]


def unit_boxes(battle: Battle) -> dict[str, dict[Column, str]]:
    """The name of each box, by unit id and column."""
    return {
        unit.id: {column: f"unit{number}_{column.key}" for column in columns(unit, battle)}
        for number, unit in enumerate(battle.on_table, 1)
    }


def platoons_in_play(unit: Unit) -> list[Platoon]:
    return [platoon for platoon in unit.platoons if platoon.elements and not platoon.off_table]


def platoon_boxes(battle: Battle) -> dict[tuple[str, str], dict[Column, str]]:
    """The name of each box, by unit id and platoon letter, then by column."""
    return {
        (unit.id, platoon.id): {column: f"unit{number}_{platoon.id}_{column.key}" for column in PLATOON_COLUMNS}
        for number, unit in enumerate(battle.on_table, 1)
        for platoon in platoons_in_play(unit)
    }


def holder_boxes(battle: Battle) -> dict[str, str]:
    """The name of each box, by the holder that it stands for."""
    return {holder: f"held_by_{number}" for number, holder in enumerate([*battle.empires, NOBODY], 1)}


def mission_boxes(battle: Battle) -> dict[str, Mission]:
    """Each mission by the name of its box, which no other scenario's box has."""
    return {f"{ACHIEVED}{missions_digest(battle)}_{n}": each for n, each in enumerate(missions_of(battle), 1)}


def no_mission_box(battle: Battle) -> str:
    return f"none_{ACHIEVED}{missions_digest(battle)}"


def of_another_scenario(ticked: Iterable[str], battle: Battle) -> bool:
    """Whether any of these boxes is for a mission that the battle does not have."""
    return any(name.startswith(ACHIEVED) and name not in mission_boxes(battle) for name in ticked)


def achieved_in(ticked: Iterable[str], battle: Battle) -> list[str]:
    boxes = mission_boxes(battle)
    return [empire for name in ticked if name in boxes for empire in boxes[name].empires]


def missions_digest(battle: Battle) -> str:
    """Tells apart the scenarios that one battle may be given. It is empty for a plain set-up."""
    if battle.plan is None:
        return ""
    facts = battle.plan.scenario, [(each.empires, each.reward) for each in battle.plan.missions]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:6]


def campaign_mark(game: Game[Any]) -> str:
    """The same for every copy of this campaign, and for no other."""
    return _mark(game.seed, game.name)


@lru_cache(maxsize=16)
def _mark(seed: str, name: str) -> str:
    # Slow and short, so that it is a poor way to test guesses at the seed.
    return hashlib.pbkdf2_hmac("sha256", seed.encode(), name.encode(), 20_000).hex()[:6]


def forces_digest(battle: Battle) -> str:
    """Tells a battle from another that was given its id after an undo, or that a naval battle has changed.

    It holds only what a result speaks of, so a provisional pack's form is good for the same forces once they land.
    """
    units = [
        (unit.id, unit.empire, unit.name, unit.off_table, [(each.key, each.size, each.lost) for each in unit.tracks])
        for unit in battle.units
    ]
    platoons = [
        (unit.id, platoon.id, platoon.off_table, [(each.id, each.design, each.points) for each in platoon.elements])
        for unit in battle.units
        for platoon in unit.platoons
    ]
    facts = (battle.place, [side.empires for side in battle.sides], units, *platoons)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:8]


def form_code(mark: str, battle: Battle) -> str:
    return f"{mark}/{forces_digest(battle)}/{battle.id}"

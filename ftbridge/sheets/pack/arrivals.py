"""When each ship and platoon comes on, and what a plan makes of it."""

from dataclasses import dataclass

from fleetthrust.core.battle.model import Battle, Unit
from fleetthrust.core.battle.plan import Wave
from fleetthrust.core.output.wording import counted, listed

MOST_NAMES = 6  # the cards give the rest


@dataclass(frozen=True)
class Arrival:
    turn: int
    side: str
    who: str  # nothing, for an enemy's


def arrival_turn(battle: Battle, id: str) -> int | None:
    """None for what is on the table at the start. `id` is as a `Wave` has it."""
    return next((wave.turn for wave in battle.plan.waves if id in wave.units), None) if battle.plan else None


def parts_played(battle: Battle, unit: Unit) -> list[str]:
    """For the head of its card."""
    turn, missions = arrival_turn(battle, unit.id), battle.plan.missions if battle.plan else []
    is_wanted = any(unit.id in mission.units for mission in missions)
    return [f"Arrives on turn {turn}"] * (turn is not None) + [f"Mission {unit.kind}"] * is_wanted


def arrivals(battle: Battle, waves: list[Wave], shown: list[str]) -> list[Arrival]:
    """Of an enemy that is not `shown`, only the turns."""
    return [
        Arrival(wave.turn, listed(wave.empires), named(battle, wave.units) if wave.empires[0] in shown else "")
        for wave in sorted(waves, key=lambda wave: wave.turn)
    ]


def named(battle: Battle, ids: list[str]) -> str:
    """`Vigil and Pike`, or `1st Marines A, C`."""
    names = []
    for unit in battle.units:
        letters = [platoon.id for platoon in unit.platoons if f"{unit.id}/{platoon.id}" in ids]
        if unit.id in ids or letters:
            names.append(f"{unit.name} {', '.join(letters)}".strip())
    return listed(names) if len(names) <= MOST_NAMES else f"{counted(len(names), 'unit')}, marked on their cards"

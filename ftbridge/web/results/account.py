"""A result as a table by side and unit, and where two results differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import floor
from typing import Literal

from fleetthrust.core.battle.mission_results import is_achieved, missions_of
from fleetthrust.core.battle.model import Battle, Fate, Outcome, Track, Unit
from fleetthrust.core.battle.plan import Mission
from fleetthrust.core.battle.result_words import casualties, salvaged, value_left
from fleetthrust.core.battle.salvage import shares_lost
from fleetthrust.core.output.wording import listed
from fleetthrust.scenarios.damage_score import damage_scores
from fleetthrust.story.battles import capitalised
from ftbridge.sheets.pack.cards import track_name


@dataclass(frozen=True)
class Row:
    unit: Unit
    left: int  # of its hull or points
    fate: str = ""  # "Destroyed by Vigil", "Withdrew"
    tone: Literal["bad", "warn"] = "warn"
    changes: list[str] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        return [self.fate] * bool(self.fate) + self.changes


@dataclass(frozen=True)
class Force:
    empire: str
    rows: list[Row]
    before: int
    after: int

    @property
    def kind(self) -> str:
        """Of its units, or nothing if it has both."""
        kinds = {row.unit.kind for row in self.rows}
        return kinds.pop() if len(kinds) == 1 else ""


@dataclass(frozen=True)
class Score:
    mission: Mission
    achieved: bool
    figure: int | None  # None with a third side, since nobody says who hit whom


@dataclass(frozen=True)
class Account:
    held_by: str | None
    scored_by: str
    scores: list[Score]
    forces: list[Force]


@dataclass(frozen=True)
class Difference:
    what: str
    first: list[str]  # empty where that result marked nothing
    second: list[str]
    unit: Unit | None = None


def own_first(battle: Battle, empire: str | None) -> list[str]:
    """Then its allies, then the rest."""
    allies = next((side.empires for side in battle.sides if empire in side.empires), [])
    return sorted(battle.empires, key=lambda each: (each != empire, each not in allies))


def account(outcome: Outcome, battle: Battle, designs: Mapping[str, object], reader: str | None) -> Account:
    forces = [_force(empire, outcome, battle) for empire in own_first(battle, reader)]
    damage = damage_scores(outcome, battle, designs)
    by_side = zip(battle.sides, damage or _enemy_losses(forces, battle), strict=False)
    figures = {empire: figure for side, figure in by_side for empire in side.empires}
    missions = sorted(missions_of(battle), key=lambda each: reader not in each.empires)
    return Account(
        outcome.held_by,
        "Damage score" if damage else "Enemy points lost",
        [Score(each, is_achieved(each, outcome), figures.get(each.empires[0])) for each in missions],
        forces,
    )


def differences(first: Outcome, second: Outcome, battle: Battle) -> list[Difference]:
    """Those on which the two disagree come before those that only one of them marks."""
    found = []
    if first.held_by != second.held_by:
        found.append(Difference(f"Who holds {battle.place}", [first.held_by or "Nobody"], [second.held_by or "Nobody"]))
    for mission in missions_of(battle):
        one, other = (["Achieved"] * is_achieved(mission, each) for each in (first, second))
        found += [Difference(f"{listed(mission.empires)}'s mission", one, other)] * (one != other)
    for unit in battle.units:
        if first.fates.get(unit.id) != second.fates.get(unit.id):
            found.append(Difference(unit.name, _row(unit, first, battle).words, _row(unit, second, battle).words, unit))
    return sorted(found, key=lambda each: not (each.first and each.second))


def _enemy_losses(forces: list[Force], battle: Battle) -> list[int]:
    enemies = reversed(battle.sides) if len(battle.sides) == 2 else ()
    return [sum(each.before - each.after for each in forces if each.empire in side.empires) for side in enemies]


def _force(empire: str, outcome: Outcome, battle: Battle) -> Force:
    units = [unit for unit in battle.units if unit.empire == empire]
    after = sum(value_left(unit, outcome.fates.get(unit.id, Fate())) for unit in units)
    rows = [_row(unit, outcome, battle) for unit in units]
    return Force(empire, rows, floor(sum(unit.value for unit in units)), floor(after))


def _row(unit: Unit, outcome: Outcome, battle: Battle) -> Row:
    fate = outcome.fates.get(unit.id, Fate())
    victor = next((each.name for each in battle.units if each.id == fate.destroyed_by), "")
    left, changes = unit.life.size - fate.marks.get(unit.life.key, unit.life.lost), _changes(unit, fate)
    changes += map(capitalised, casualties(unit, fate))
    if saved := salvaged(unit, shares_lost(unit, fate, battle, outcome.held_by)):
        changes.append(f"{saved:,} points salvaged")
    if fate.status == "destroyed":
        return Row(unit, 0, f"Destroyed by {victor}" if victor else "Destroyed", "bad", changes)
    if fate.captured_by:
        return Row(unit, left, f"Captured by {fate.captured_by}" + f" ({victor})" * bool(victor), "bad", changes)
    return Row(unit, left, "Withdrew" if fate.status else "", changes=changes)


def _changes(unit: Unit, fate: Fate) -> list[str]:
    changed = [(track, more) for track in unit.tracks if (more := fate.marks.get(track.key, track.lost) - track.lost)]
    changes = [_change(unit, track, more) for track, more in changed if track.kind != "system"]
    for word, sign in (("out", 1), ("repaired", -1)):
        if systems := [track.id for track, more in changed if track.kind == "system" and more == sign]:
            changes.append(f"{listed(systems)} {word}")
    return changes


def _change(unit: Unit, track: Track, more: int) -> str:
    match track.kind:
        case "leader":
            return "Admiral killed" if unit.kind == "ship" else "General killed"
        case "ordnance":
            return f"{more} spent from {track.id}"
        case "fighters":
            return f"{more} lost from fighter group {track.id}"
        case "tally":
            return f"{more} scored by {track.id}"
        case _:
            return f"{abs(more):,} {track_name(track)} {'lost' if more > 0 else 'grown back'}"

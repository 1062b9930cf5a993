"""Says in words what a result does, so that a slip shows before it is saved."""

from fractions import Fraction
from math import floor
from typing import get_args

from fleetthrust.core.battle import salvage
from fleetthrust.core.battle.mission_results import missions_in_words
from fleetthrust.core.battle.model import Battle, ElementState, Fate, Outcome, Track, Unit
from fleetthrust.core.output.wording import listed


def value_left(unit: Unit, fate: Fate) -> Fraction:
    """What the unit is still worth to the empire that brought it, in the battle's scale."""
    if fate.is_lost:
        return Fraction(0)
    return unit.value_with(fate.marks)


def in_words(outcome: Outcome, battle: Battle) -> list[str]:
    lines = [f"{battle.id}: {outcome.held_by or 'nobody'} holds {battle.place}.", *missions_in_words(outcome, battle)]
    for empire in battle.empires:
        fates = [(unit, outcome.fates.get(unit.id, Fate())) for unit in battle.units if unit.empire == empire]
        changes = []
        for unit, fate in fates:
            changes += [f"{unit.name} ({empire}) {words}."] if (words := _fate(unit, fate, battle)) else []
            changes += _casualty_lines(unit, fate, salvage.shares_lost(unit, fate, battle, outcome.held_by))
        before = floor(sum(unit.value for unit, _ in fates))
        after = floor(sum(value_left(unit, fate) for unit, fate in fates))
        lines += changes
        if changes:
            lines.append(f"{empire} goes from {before:,} to {after:,} {battle.points_name}.")
        else:
            lines.append(f"{empire} is unhurt, at {before:,} {battle.points_name}.")
    return lines


def fate_in_words(unit: Unit, outcome: Outcome, battle: Battle) -> str:
    """What follows the unit's name: `loses 3 hull (7 of 10 left)`."""
    fate = outcome.fates.get(unit.id, Fate())
    lines = _casualty_lines(unit, fate, salvage.shares_lost(unit, fate, battle, outcome.held_by))
    return ". ".join([_fate(unit, fate, battle) or "is unhurt", *lines]).removesuffix(".")


def as_told(news: list[str], outcome: Outcome, battle: Battle) -> list[str]:
    """The lines among a step's news that `in_words` gave for this result, which take in the losses off the table.

    It is for a step that keeps them nowhere else.
    """
    on_table, last = in_words(outcome, battle), battle.empires[-1]
    from_first = news[news.index(on_table[0]) :] if on_table[0] in news else []
    totals = (f"{last} goes from ", f"{last} is unhurt, at ")
    return next((from_first[:end] for end, line in enumerate(from_first, 1) if line.startswith(totals)), on_table)


def _fate(unit: Unit, fate: Fate, battle: Battle) -> str:
    victor = next((each.name for each in battle.units if each.id == fate.destroyed_by), "") if fate.destroyed_by else ""
    changed = [(track, fate.marks[track.key]) for track in unit.tracks if track.key in fate.marks]
    parts = [f"is destroyed by {victor}" if victor else "is destroyed"] if fate.status == "destroyed" else []
    if losses := [_loss(unit, track, lost) for track, lost in changed if lost > track.lost and track.kind != "tally"]:
        parts.append(f"loses {listed(losses)}")
    if mended := [_loss(unit, track, lost) for track, lost in changed if lost < track.lost]:
        parts.append(f"has {listed(mended)} working again")
    if scores := [f"{hits} with {track.id}" for track, hits in changed if track.kind == "tally"]:
        parts.append(f"scores {listed(scores)}")
    if fate.captured_by:
        parts.append(f"is captured by {fate.captured_by}" + f", with the credit to {victor}" * bool(victor))
    if fate.status == "withdrew":
        parts.append("withdraws")
    return ", and ".join(parts)


def casualties(unit: Unit, fate: Fate) -> list[str]:
    """A brigade's, by state and by platoon: `A1 and A2 destroyed`."""
    parts = []
    for state in get_args(ElementState):
        if ids := [id for id, each in fate.elements.items() if each == state]:
            parts.append(f"{listed(ids)} {state.replace('-', ' ')}")
    for platoon in unit.platoons:
        if lost := fate.marks.get(salvage.platoon_key(platoon.id)):
            parts.append(f"{lost:,} points from {platoon.name} ({platoon.id})")
    return parts


def salvaged(unit: Unit, shares: dict[str, Fraction]) -> int:
    """The points that a brigade gets back from its elements that were hit."""
    return floor(sum(each.points * (1 - shares[each.id]) for each in salvage.on_table(unit) if each.id in shares))


def _casualty_lines(unit: Unit, fate: Fate, shares: dict[str, Fraction]) -> list[str]:
    parts, saved = casualties(unit, fate), salvaged(unit, shares)
    worth = sum(element.points for element in salvage.on_table(unit) if element.id in shares)
    back = f" It salvages {saved:,} of the {worth:,} points in the elements hit." if saved else ""
    return [f"Casualties of {unit.name}: {'; '.join(parts)}.{back}"] if parts else []


def _loss(unit: Unit, track: Track, lost: int) -> str:
    more, left = lost - track.lost, f"({track.size - lost:,} of {track.size:,} left)"
    match track.kind:
        case "system":
            return f"{track.label} ({track.id})"
        case "leader":
            return "its admiral" if unit.kind == "ship" else "its general"
        case "ordnance":
            return f"{more} from {track.id} {left}"
        case "fighters":
            return f"{more} of fighter group {track.id} {left}"
        case "armour":  # a regenerative box may come back
            return f"{abs(more):,} {f'of {track.label}' if track.id else 'armour'} {left}"
        case _:
            return f"{more:,} {track.kind} {left}"

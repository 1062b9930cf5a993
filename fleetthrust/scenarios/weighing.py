"""What each side weighs, and which of its units wait so that the game opens close."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from fleetthrust.scenarios.situation import Force
from fleetthrust.scenarios.tables import Weighing

_USUAL_MOVE = 8  # of a platoon whose own is not given


@dataclass(frozen=True, eq=False)
class Piece:
    """A ship or a platoon that is in the game."""

    id: str
    name: str
    weight: Fraction
    speed: int  # thrust, or base move
    turn: int = 1  # on which it arrives


def pieces_of(force: Force, figures: Weighing) -> list[Piece]:
    """Each carries its share of its side's orbital fire, and of its brigade's points that are in no platoon."""
    fire = 1 + Fraction(force.strikes * figures.strike_percent, 100)
    pieces = []
    for unit in (each for each in force.side.units if not each.off_table):
        platoons = [each for each in unit.platoons if not each.off_table and each.points]
        for platoon in platoons:
            id, share = f"{unit.id}/{platoon.id}", Fraction(platoon.points, sum(each.points for each in platoons))
            move = force.moves.get(id, _USUAL_MOVE)
            pieces.append(Piece(id, platoon.name, unit.fielded * share * fire, move, platoon.arrives or 1))
        if not platoons:
            speed = int(unit.facts.get("thrust", _USUAL_MOVE))
            pieces.append(Piece(unit.id, unit.name, unit.fielded * fire, speed))
    return pieces


def weight(pieces: Iterable[Piece]) -> Fraction:
    return sum((piece.weight for piece in pieces), Fraction(0))


def opening(pieces: Iterable[Piece]) -> Fraction:
    return weight(piece for piece in pieces if piece.turn == 1)


def odds(one: Fraction, other: Fraction) -> Fraction:
    """1 or more."""
    return max(one, other, Fraction(1)) / max(min(one, other), Fraction(1))


def in_waves(
    pieces: Sequence[Piece], against: Fraction, must_start: Collection[str], turn_limit: int, figures: Weighing
) -> list[Piece]:
    """The same pieces, the slowest held back until those that open are a close match for `against`."""
    most = against * figures.even_percent / 100
    turns = sorted(turn for turn in figures.wave_turns if turn < turn_limit) or [2]
    # Landers that would come down too late to matter come with the last wave that does.
    last = max(turns[-1], turn_limit - 2)
    pieces = [replace(each, turn=min(each.turn, last)) for each in pieces]
    if opening(pieces) <= most:
        return pieces
    ready = sorted((each for each in pieces if each.turn == 1), key=lambda each: (-each.speed, -each.weight, each.id))
    first = _vanguard(ready, against, most, must_start)
    held = [each for each in ready if each not in first]
    each_wave = weight(held) / len(turns) or 1
    due = {each.id: turns[min(weight(held[:n]) // each_wave, len(turns) - 1)] for n, each in enumerate(held)}
    return [replace(each, turn=due.get(each.id, each.turn)) for each in pieces]


def _vanguard(ready: list[Piece], against: Fraction, most: Fraction, must_start: Collection[str]) -> list[Piece]:
    """Fastest first. Where whole ships leave that too light, it is built round one of the heavy ones instead."""
    fixed = [each for each in ready if each.id in must_start or not each.speed]

    def filled_up(first: list[Piece]) -> list[Piece]:
        total = weight(first)
        for piece in ready:
            if piece not in first and total + piece.weight <= most:
                first, total = [*first, piece], total + piece.weight
        return first

    fastest = filled_up(fixed)
    if fastest and odds(weight(fastest), against) * against <= most:
        return fastest
    choices = [fastest, *(filled_up([*fixed, each]) for each in ready if each not in fastest)]
    return min(filter(None, choices), key=lambda each: odds(weight(each), against))

"""Cuts a battle that is too large for an evening down to one at the same odds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Piece:
    """What goes on the table whole or not at all: a ship or a platoon."""

    id: str
    kind: str
    value: Fraction
    first: int | None = None  # its place among those that the owner named to go first


def share_fielded(totals: Iterable[Fraction], limit: int) -> Fraction:
    """The largest share that every side can field within the limit. A limit of 0 is none."""
    largest = max(totals, default=Fraction(0))
    return limit / largest if 0 < limit < largest else Fraction(1)


def left_off(sides: Sequence[Sequence[Piece]], limit: int) -> set[str]:
    """The ids of the pieces that stay off the table."""
    totals = [_worth(side) for side in sides]
    share = share_fielded(totals, limit)
    if share == 1:
        return set()
    # The largest side goes first, and the others match the share that its whole pieces came to.
    order = sorted(range(len(sides)), key=lambda side: -totals[side])
    fielded = _choose(sides[order[0]], Fraction(limit), limit)
    share = _worth(fielded) / totals[order[0]]
    for side in order[1:]:
        fielded += _choose(sides[side], share * totals[side], limit)
    return {piece.id for side in sides for piece in side} - {piece.id for piece in fielded}


def _choose(pieces: Sequence[Piece], target: Fraction, limit: int) -> list[Piece]:
    """As near the target as whole pieces come, never over the limit, and never nothing."""
    named: list[Piece] = []
    for piece in sorted((each for each in pieces if each.first is not None), key=lambda each: each.first or 0):
        if _worth(named) + piece.value <= target or (not named and piece.value <= limit):
            named.append(piece)
    rest = sorted((each for each in pieces if each not in named), key=lambda each: (-each.value, each.kind, each.id))
    target, room = target - _worth(named), limit - _worth(named)
    chosen = _like_the_whole(rest, target, room)
    _come_closer(chosen, [each for each in rest if each not in chosen], target, room)
    return named + chosen or rest[-1:]


def _like_the_whole(pieces: list[Piece], target: Fraction, room: Fraction) -> list[Piece]:
    """Walks from the dearest down, taking a piece whenever the side has fallen half of one behind its share."""
    share, due, taken = target / (_worth(pieces) or 1), Fraction(0), Fraction(0)
    chosen = []
    for piece in pieces:
        due += share * piece.value
        if taken + piece.value / 2 <= due and taken + piece.value <= room:
            chosen.append(piece)
            taken += piece.value
    return chosen


def _come_closer(chosen: list[Piece], spare: list[Piece], target: Fraction, room: Fraction) -> None:
    """Adds, drops or swaps a piece while that helps. It stops when near enough, since each change blurs the mix."""
    while abs(gap := target - (taken := _worth(chosen))) > target / 50:
        outs: dict[Fraction, Piece | None] = {Fraction(0): None, **{piece.value: piece for piece in chosen}}
        ins: dict[Fraction, Piece | None] = {Fraction(0): None, **{piece.value: piece for piece in spare}}
        changes = ((out, into) for out in outs for into in ins if taken - out + into <= room)
        out, into = min(changes, key=lambda change: abs(gap + change[0] - change[1]))
        if abs(gap + out - into) >= abs(gap):
            return
        for piece, source, home in ((outs[out], chosen, spare), (ins[into], spare, chosen)):
            if piece:
                source.remove(piece)
                home.append(piece)


def _worth(pieces: Iterable[Piece]) -> Fraction:
    return sum((piece.value for piece in pieces), Fraction(0))

"""Named dice: a roll depends on the seed, the turn and its purpose, and on nothing else."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Roll:
    turn: int
    purpose: str
    sides: int
    value: int


class Dice:
    """The same purpose gives the same roll, so a purpose names its units by permanent id, and counts its dice."""

    def __init__(self, seed: str, turn: int, log: list[Roll] | None = None) -> None:
        self._seed = seed
        self.turn = turn
        self.log = [] if log is None else log

    def roll(self, purpose: str, sides: int = 6) -> int:
        value = self._face(purpose, sides)
        self.log.append(Roll(self.turn, purpose, sides, value))
        return value

    def rolls(self, purpose: str, count: int, sides: int = 6) -> list[int]:
        return [self.roll(f"{purpose}/{number}", sides) for number in range(1, count + 1)]

    def draw(self, purpose: str, ids: Iterable[str]) -> list[str]:
        """The ids in a random order. Each rolls for itself, so adding or removing one moves no other."""
        return sorted(ids, key=lambda each: (self.roll(f"{purpose}/{each}", 1_000_000), each))

    def aside(self, stream: str) -> "Dice":
        """Unlogged dice that foretell nothing about these: for `odds` and the caretaker."""
        return Dice(f"{self._seed}\0{stream}", self.turn)

    def lasting(self) -> "Dice":
        """Unlogged dice that are the same on every turn: for what a place is like."""
        return Dice(f"{self._seed}\0lasting", 0)

    def _face(self, purpose: str, sides: int) -> int:
        digest = hashlib.sha256(f"{self._seed}\0{self.turn}\0{purpose}".encode()).digest()
        return int.from_bytes(digest, "big") % sides + 1

"""Ships, and a fight as it is stored between one allocation and the next."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

Mode = Literal["automatic", "by-hand", "table"]


@dataclass
class Ship:
    id: str
    name: str
    owner: str
    kind: str  # its class's code
    hull: int
    damage: int = 0
    parties: int = 0

    @property
    def left(self) -> int:
        return self.hull - self.damage

    @property
    def track(self) -> str:
        return f"{self.damage}/{self.hull}"


@dataclass
class Allocation:
    """What one ship does with its points. Both tables are by ship id, and `defence` includes its own."""

    ship: str
    attack: dict[str, int] = field(default_factory=dict)
    defence: dict[str, int] = field(default_factory=dict)
    board: str | None = None


@dataclass
class Fight:
    id: str
    turn: int
    place: str
    sides: list[str]  # the attacker first
    ships: list[Ship]  # copies, in the order that they roll
    volleys: int  # after this many the attacker must leave
    at: str = ""
    purpose: str = ""
    capture: bool = True
    by_hand: list[str] = field(default_factory=list)
    skilled: list[str] = field(default_factory=list)  # the sides, if the skilled rule is in force and not the plain
    standing_fast: list[str] = field(default_factory=list)  # sides that it never takes away
    at_table: bool = False
    volley: int = 0  # none until the toss
    lead: int = 0  # the side that rolls first in this volley
    allocations: list[Allocation] = field(default_factory=list)  # of this volley
    rolling: str | None = None  # the ship whose points wait to be allocated
    points: int = 0
    leaving: list[str] = field(default_factory=list)  # sides that go when this volley ends
    left: list[str] = field(default_factory=list)
    captured: dict[str, str] = field(default_factory=dict)  # the captor, by ship id
    over: bool = False
    held_by: str | None = None

    def ship(self, ship_id: str) -> Ship:
        return next(each for each in self.ships if each.id == ship_id)

    @property
    def roller(self) -> Ship:
        return self.ship(self.rolling or "")

    def enemy_of(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    def afloat(self, side: str) -> list[Ship]:
        """Those neither destroyed nor captured."""
        return [s for s in self.ships if s.owner == side and s.damage < s.hull and s.id not in self.captured]

    def yet_to_roll(self, side: str) -> list[Ship]:
        done = {each.ship for each in self.allocations}
        return [each for each in self.afloat(side) if each.id not in done]

    def attack_on(self, ship: Ship) -> int:
        return sum(each.attack.get(ship.id, 0) for each in self.allocations)

    def defence_of(self, ship: Ship) -> int:
        return sum(each.defence.get(ship.id, 0) for each in self.allocations)


@dataclass(kw_only=True)
class Theatre:
    """The part of a campaign's state that Simple Combat keeps."""

    fights: dict[str, Fight] = field(default_factory=dict)
    modes: dict[str, Mode] = field(default_factory=dict)  # standing orders, by empire
    winners: list[str] | None = None

    @property
    def fight_in_hand(self) -> Fight:
        """The one that waits for a player to allocate points."""
        return next(each for each in self.fights.values() if each.rolling)

    def fight_with(self, ship: Ship) -> Fight | None:
        return next((each for each in self.fights.values() if any(s.id == ship.id for s in each.ships)), None)


AnyTheatre = TypeVar("AnyTheatre", bound=Theatre)

"""Ships that move and fight together."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import TYPE_CHECKING

from fleetthrust.ships import ship as one
from fleetthrust.ships.design import Designs
from fleetthrust.ships.ship import Ship

if TYPE_CHECKING:
    from fleetthrust.ships.tables import ShipTables


class Posture(StrEnum):
    NORMAL = "normal"
    RAID = "raid"


@dataclass(slots=True)
class Squadron:
    id: str
    name: str
    owner: str
    hex: str
    ships: list[Ship] = field(default_factory=list)  # living ships only
    strength: int = 0  # the list price of its armed ships when it was last organised
    posture: Posture = Posture.NORMAL
    admiral: int | None = None
    in_supply: bool = True
    target: str | None = None  # the id of the squadron that it is ordered to fire at
    rounds: int = 1  # of dice combat that it is ordered to fight


def organise(squadron: Squadron, designs: Designs) -> None:
    squadron.strength = sum(designs[ship.design].points for ship in squadron.ships if designs[ship.design].armed)


def list_points(squadron: Squadron, designs: Designs) -> int:
    return sum(designs[ship.design].points for ship in squadron.ships)


def value(squadron: Squadron, designs: Designs) -> Fraction:
    return Fraction(worth(squadron.ships, designs))


def armed_value(squadron: Squadron, designs: Designs) -> Fraction:
    return Fraction(worth(armed_ships([squadron], designs), designs))


def armed_ships(squadrons: Iterable[Squadron], designs: Designs) -> Iterator[Ship]:
    return (ship for squadron in squadrons for ship in squadron.ships if designs[ship.design].armed)


def share_left(squadron: Squadron, designs: Designs) -> Fraction:
    """Strength counts armed ships only, so freighters cannot hide their escort's losses."""
    if squadron.strength:
        return armed_value(squadron, designs) / squadron.strength
    return value(squadron, designs) / (list_points(squadron, designs) or 1)


def is_damaged(squadron: Squadron, designs: Designs, tables: "ShipTables") -> bool:
    return 100 * share_left(squadron, designs) <= tables.squadron_dice.damaged_percent


def is_base(squadron: Squadron, designs: Designs) -> bool:
    return any(designs[ship.design].base for ship in squadron.ships)


def speed(squadron: Squadron, designs: Designs, max_speed: int) -> int:
    """Half the slowest ship's present thrust, rounded down, except that thrust 1 still moves."""
    slowest = min((one.thrust(ship, designs[ship.design]) for ship in squadron.ships), default=0)
    if not slowest or is_base(squadron, designs):
        return 0
    return min(max(1, slowest // 2), max_speed)


def all_ftl(squadron: Squadron, designs: Designs) -> bool:
    return all(one.has_ftl(ship, designs[ship.design]) for ship in squadron.ships)


def troop_space(squadron: Squadron, designs: Designs) -> Fraction:
    return sum((one.troop_space(ship, designs[ship.design]) for ship in squadron.ships), Fraction(0))


def worth(ships: Iterable[Ship], designs: Designs) -> int | Fraction:
    # Most ships are whole, and adding whole numbers is many times quicker than adding fractions.
    whole, hurt = 0, []
    for ship in ships:
        if ship.hull_lost:
            hurt.append(one.value(ship, designs[ship.design]))
        else:
            whole += designs[ship.design].points
    return sum(hurt, whole)

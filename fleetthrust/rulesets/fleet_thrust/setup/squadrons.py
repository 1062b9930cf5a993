"""Sorts a starting fleet into legal squadrons, with a Vanguard that is a match for its neighbour's."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fleetthrust.rulesets.fleet_thrust.caretaker.roles import role_of_design
from fleetthrust.ships.design import Design
from fleetthrust.space.fair_start import FORWARD

GOOD_GAME = 6  # ships a side
MOST_IN_VANGUARD = 12
MOST_WEIGHED = 60  # of a fleet's ships, for its Vanguard
SIZES_TRIED = 100


@dataclass(eq=False)
class Recruit:
    """A ship that has no squadron yet."""

    design: Design
    name: str | None = None


_Choice = dict[int, tuple[float, list[Recruit]]]  # by worth: how awkward a squadron is, and its ships


def worth(ships: Iterable[Recruit]) -> int:
    """With their fighters, as a side in a battle is counted."""
    return sum(ship.design.points + ship.design.fighter_points for ship in ships)


def is_quick(ship: Recruit) -> bool:
    """Whether it reaches the prize from the usual post in one move."""
    return ship.design.ftl and ship.design.thrust // 2 >= FORWARD


def role_of(design: Design) -> str:
    """Ships of different roles are kept apart, so that none holds the others back."""
    if design.base:
        return "Station"
    if not (design.ftl and design.thrust):
        return "Picket" if design.thrust else "Hulk"
    return {"warships": "Fleet", "transports": "Lift"}.get(role_of_design(design), "Train")


def in_squadrons(ships: Iterable[Recruit], most: int) -> list[list[Recruit]]:
    """The fastest go together. One that is dearer than a squadron sails alone."""
    squadrons: list[list[Recruit]] = []
    room: list[int] = []
    for ship in sorted(ships, key=lambda each: (not is_quick(each), -each.design.points)):
        at = next((at for at, left in enumerate(room) if left >= ship.design.points), len(room))
        if at == len(room):
            squadrons.append([])
            room.append(most)
        squadrons[at].append(ship)
        room[at] -= ship.design.points
    return squadrons


def even_vanguards(fleets: Sequence[list[Recruit]], wanted: int, most: int) -> list[list[Recruit]]:
    """One from each fleet. Being even counts for most, then being near `wanted` points, then making a good game."""
    wanted = min(wanted, most)
    choices = [_possible(fleet, wanted, most) for fleet in fleets]

    def nearest(choice: _Choice, size: int) -> int:
        return min(choice, key=lambda points: abs(points - size) / size + choice[points][0], default=0)

    def fault(sizes: list[int]) -> float:
        least, greatest = min(filter(None, sizes), default=1), max(1, *sizes)
        shape = max((choice[points][0] for points, choice in zip(sizes, choices, strict=True) if points), default=0)
        return 5 * (greatest - least) / greatest + abs(wanted - least) / wanted + shape

    tried = {max(1, wanted * step // SIZES_TRIED) for step in range(1, SIZES_TRIED + 1)} | {most}
    best = min(([nearest(choice, size) for choice in choices] for size in sorted(tried)), key=fault)
    return [choice[points][1] if points else [] for points, choice in zip(best, choices, strict=True)]


def _awkward(ships: list[Recruit]) -> float:
    """A lone giant or a swarm makes a poor first game, and so does a single class."""
    return (len(ships) - GOOD_GAME) ** 2 / 120 + max(Counter(ship.design.name for ship in ships).values()) / 400


def _possible(fleet: list[Recruit], wanted: int, most: int) -> _Choice:
    """A legal squadron of each worth that can be made. Slow ships are used only if there are too few quick ones."""
    armed = [ship for ship in fleet if ship.design.armed and ship.design.thrust and not ship.design.base]
    warships = [ship for ship in armed if role_of_design(ship.design) == "warships"]
    pools = (list(filter(is_quick, warships)), [ship for ship in warships if ship.design.ftl])
    pool = next((each for each in pools if worth(each) >= min(wanted, worth(warships))), warships)
    by_class: dict[str, list[Recruit]] = {}
    for ship in pool:
        by_class.setdefault(ship.design.name, []).append(ship)
    in_turn = (ships[n] for n in range(MOST_IN_VANGUARD) for ships in by_class.values() if n < len(ships))
    pool, limit = list(in_turn)[:MOST_WEIGHED], min(most, 2 * wanted)
    made: dict[tuple[int, int], list[Recruit]] = {(0, 0): []}
    for ship in pool:
        price = worth([ship])
        for (points, count), ships in list(made.items()):
            if not count or (points + price <= limit and count < MOST_IN_VANGUARD):
                made.setdefault((points + price, count + 1), [*ships, ship])
    rated = ((points, _awkward(ships), ships) for (points, _), ships in made.items() if points)
    return {points: (rating, ships) for points, rating, ships in sorted(rated, key=lambda each: -each[1])}

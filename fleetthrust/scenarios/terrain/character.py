"""What a system or a planetary hex is like. It is worked out from the seed, so nothing need be stored."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from fleetthrust.core.dice import Dice

SpaceCharacter = Literal["clear", "rocks", "dust", "flare"]
GroundCharacter = Literal["plains", "farmland", "forest", "hills", "marsh", "desert", "town"]


@dataclass(frozen=True)
class Character:
    name: str  # for a map
    chances: int  # of being drawn, against the others of its list
    middle: str  # the kind of the piece that both sides will fight round
    pairs: tuple[str, ...]  # two of each, one to each half of the table
    river: int = 0  # chances in six
    side_roads: int = 0


# A campaign's places depend on the order and the chances here, so neither may change.
IN_SPACE = {
    "clear": Character("clear space", 3, "moon", ()),
    "rocks": Character("rocks", 3, "asteroids", ("asteroids", "asteroid", "asteroid", "asteroid")),
    "dust": Character("dust", 3, "dust", ("dust", "asteroid")),
    "flare": Character("flare star", 1, "moon", ("asteroid",)),
}
ON_THE_GROUND = {
    "plains": Character("plains", 2, "hill", ("hill", "light-woods", "scrub", "building", "scrub"), 1),
    "farmland": Character(
        "farmland", 3, "town", ("light-woods", "hill", "fields", "building", "fields", "fields"), 3, 1
    ),
    "forest": Character(
        "forest", 2, "building", ("dense-woods", "light-woods", "light-woods", "hill", "light-woods", "scrub"), 2, 1
    ),
    "hills": Character("hills", 2, "hill", ("hill", "hill", "light-woods", "hill", "rough", "building"), 1),
    "marsh": Character("marsh", 1, "building", ("swamp", "light-woods", "swamp", "hill", "lake", "scrub"), 6),
    "desert": Character("desert", 1, "building", ("hill", "rough", "hill", "scrub", "rough")),
    "town": Character("town", 2, "town", ("town", "town", "light-woods", "hill", "building", "building"), 2, 2),
}
CHARACTERS = IN_SPACE | ON_THE_GROUND


def of_system(dice: Dice, name: str) -> str:
    """Any turn's dice give the same."""
    return _drawn(dice, f"system/{name}", IN_SPACE)


def of_ground(dice: Dice, planet: str, number: int) -> str:
    return _drawn(dice, f"ground/{planet}/{number}", ON_THE_GROUND)


def _drawn(dice: Dice, place: str, among: Iterable[str]) -> str:
    hat = [each for each in among for _ in range(CHARACTERS[each].chances)]
    return hat[dice.lasting().roll(place, len(hat)) - 1]

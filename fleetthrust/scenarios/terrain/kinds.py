"""The kinds of terrain that a table can hold."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Kind:
    name: str  # for the map's key
    shape: Literal["round", "block", "line"]  # an oval or a rectangle that fills the piece's box, or its path
    across: tuple[int, int]  # the least and the most
    obstacle: bool = False  # it stops or harms somebody, so it keeps out of every zone
    hides: bool = False  # it breaks a line of sight


KINDS = {
    "planet": Kind("planet", "round", (8, 12), obstacle=True, hides=True),
    "moon": Kind("moon", "round", (4, 6), obstacle=True, hides=True),
    "asteroid": Kind("asteroid", "round", (2, 4), obstacle=True, hides=True),
    "asteroids": Kind("asteroid field", "round", (6, 12), obstacle=True),
    "dust": Kind("dust cloud", "round", (8, 16), obstacle=True, hides=True),
    "road": Kind("road", "line", (1, 1)),
    "river": Kind("river", "line", (2, 2), obstacle=True),
    "bridge": Kind("bridge", "block", (2, 2)),
    "ford": Kind("ford", "block", (2, 2)),
    "town": Kind("town", "block", (6, 10), hides=True),
    "building": Kind("building", "block", (2, 2), hides=True),
    "hill": Kind("hill", "round", (6, 12), hides=True),
    "light-woods": Kind("light woods", "round", (6, 10), obstacle=True, hides=True),
    "dense-woods": Kind("dense woods", "round", (4, 8), obstacle=True, hides=True),
    "fields": Kind("fields", "block", (6, 10)),
    "scrub": Kind("scrub", "round", (6, 10)),
    "rough": Kind("rough ground", "round", (4, 8), obstacle=True),
    "swamp": Kind("swamp", "round", (6, 12), obstacle=True),
    "lake": Kind("lake", "round", (4, 8), obstacle=True),
}

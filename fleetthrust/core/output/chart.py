"""A map as any rule set gives it: places, the links between them and the markers on them. It says nothing of ink."""

from dataclasses import dataclass, field
from typing import Literal

# Hexes are flat-topped, with the even columns half a hex lower. A plane has no cells, and is drawn to scale.
Grid = Literal["hex", "square", "plane"]
Ground = Literal["open", "region", "centre", "water"]
LinkKind = Literal["lane", "route", "supply"]
MarkerKind = Literal["battle", "world", "site", "force", "base", "sighting"]


@dataclass(frozen=True)
class Place:
    id: str  # printed in its cell, on a grid
    name: str  # as a player would type it in orders
    x: float  # to the right: a column, or a distance
    y: float  # down the page
    label: str = ""  # written on the map
    ground: Ground = "open"
    region: str = ""  # cells of one region are outlined together
    owner: str | None = None  # tints the cell; a marker must say so too, for those who see no colour
    character: str = ""  # what a battle here is fought in, such as "rocks" or "marsh"


@dataclass(frozen=True)
class Link:
    kind: LinkKind
    places: list[str]  # ids, from start to end
    owner: str | None = None
    name: str = ""  # of the unit whose route or supply line it is
    label: str = ""  # written beside it, such as the length of a leg


@dataclass(frozen=True)
class Marker:
    kind: MarkerKind
    place: str
    name: str  # a unit's is the one that its orders take
    owner: str | None = None
    tags: list[str] = field(default_factory=list)  # a word or two each, written on the map under its name
    note: str = ""  # the rest, for the key
    capital: bool = False
    cut_off: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    grid: Grid
    places: list[Place]  # all that is drawn, so a rule set crops a grid by what it lists
    links: list[Link] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)
    owners: list[str] = field(default_factory=list)  # seen or not, so that each has the same symbol on every map
    insets: list["Chart"] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)  # the players' word for a kind: {"force": "squadron"}
    unit: str = ""  # of distance on a plane, for the scale: "light years"
    note: str = ""
    colours: dict[str, str] = field(default_factory=dict)  # by owner; the engine fills it in

    def word(self, kind: str) -> str:
        return self.words.get(kind, kind)

    def markers_by_place(self) -> dict[str, list[Marker]]:
        found: dict[str, list[Marker]] = {}
        for marker in self.markers:
            found.setdefault(marker.place, []).append(marker)
        return found

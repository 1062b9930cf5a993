"""The tables' `systems`: all that came after Fleet Book 1, and any that a group adds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AsWhole, Name, OneOrMore, Text
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.table_shapes import Checked, Figure
from fleetthrust.ships.systems import HOLDS, KINDS, MOST_OF_A_SYSTEM, OTHER, TURRET, Kind

Amount = Annotated[float, Field(ge=0, le=10_000)]
OneToSix = Literal["1", "2", "3", "4", "5", "6"]
MassByArcs = Annotated[dict[OneToSix, Amount], Field(min_length=1)]
MassByClass = Annotated[dict[Literal["1", "2", "3", "4", "5", "6", "7", "8", "9"], MassByArcs], Field(min_length=1)]

# These work only as Fleet Book 1 has them: a campaign's rules read their ratings and count their shots.
_NO_VARIANTS = (*HOLDS, "minelayer", "dropship", "tug", "tender", "builder", TURRET, OTHER)


@dataclass
class LaterSystem(Checked):
    """The table's heading explains each key."""

    mass: Amount | None = None
    arcs: MassByArcs | None = None
    classes: MassByClass | None = None
    percent: Amount | None = None
    least: Figure = 1
    levels: Annotated[int, Field(ge=0, le=9), AsWhole] = 0
    points_per_mass: Amount = 0
    points: Figure = 0
    points_percent: Figure = 0
    variant_of: Name | None = None
    aliases: Annotated[list[Name], OneOrMore] = field(default_factory=list)
    weapon: bool = False
    one_shot: bool = False
    magazine: bool = False
    dead_ahead: bool = False
    breaks: bool = True
    letter: Literal["W", "P", "N", "X", "Y"] | None = None
    symbol: Name | None = None
    rule: Text | None = None

    def __post_init__(self) -> None:
        if sum(way is not None for way in (self.mass, self.arcs, self.classes, self.percent)) != 1:
            raise ValueError('a system needs one, and only one, of "mass", "arcs", "classes" and "percent"')
        if self.magazine and self.mass is None:
            raise ValueError('a magazine needs the "mass" of one shot')
        if self.levels and self.percent is None:
            raise ValueError('a system with levels needs the "percent" of one level')


def check_names(systems: dict[str, LaterSystem]) -> dict[str, LaterSystem]:
    for name, system in systems.items():
        if fold_key(name) in map(fold_key, KINDS):
            raise ValueError(f'"{name}" is a Fleet Book 1 system, whose figures are in the other tables')
        if not name[0].isalpha() or not fold_key(name).isalnum():
            raise ValueError(f'the name "{name}" must begin with a letter, and hold only letters, digits and hyphens')
        if (family := system.variant_of) is None:
            continue
        is_known = family in KINDS or (family in systems and not systems[family].variant_of)
        if not is_known or family in _NO_VARIANTS:
            raise ValueError(f'"{name}" cannot be a variant of "{family}"')
    return systems


def variant_words(name: str, system: LaterSystem) -> list[str]:
    """What its name has that its kind's has not: `heavy`."""
    own = (system.variant_of or name).casefold().split("-")
    return [word for word in name.casefold().replace(" ", "-").split("-") if word not in own]


def all_kinds(systems: Mapping[str, LaterSystem]) -> dict[str, Kind]:
    """Fleet Book 1's and these, by name."""
    kinds = dict(KINDS)
    for name, system in sorted(systems.items(), key=lambda each: bool(each[1].variant_of)):
        kinds[name] = _kind(system, kinds.get(system.variant_of or ""))
    return kinds


def _kind(system: LaterSystem, family: Kind | None) -> Kind:
    family = family or Kind(system.letter or ("W" if system.weapon else "X"))
    dead_ahead = system.dead_ahead or family.dead_ahead
    kind = Kind(
        family.letter,
        " ".join(map(fold_key, system.aliases)),
        arcs=_counts(system.arcs) if system.arcs else (1,) * dead_ahead,
        anti_ship=system.weapon or family.anti_ship,
        one_shot=system.one_shot or family.one_shot,
        breaks=system.breaks and family.breaks,
        dead_ahead=dead_ahead,
    )
    if system.classes:
        arcs = {int(number): _counts(masses) for number, masses in system.classes.items()}
        return replace(kind, rated="class", example=min(arcs), largest=max(arcs), class_arcs=arcs)
    if system.variant_of == "craft-bay":
        return replace(kind, rated=family.rated, example=family.example)
    if system.magazine:
        return replace(kind, rated="number of shots", example=3, largest=MOST_OF_A_SYSTEM)
    return replace(kind, rated="level", example=1, largest=system.levels) if system.levels else kind


def _counts(masses: Mapping[OneToSix, float]) -> tuple[int, ...]:
    return tuple(sorted(map(int, masses)))

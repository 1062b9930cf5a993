"""A brigade on the campaign map, kept in Dirtside II points."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from fleetthrust.core.battle.model import Platoon, Track, Unit
from fleetthrust.core.dice import Dice

if TYPE_CHECKING:
    from fleetthrust.ground.tables import GroundTables


@dataclass(slots=True)
class Brigade:
    id: str
    name: str
    owner: str
    type: str  # militia, regular or elite, whatever its design
    full: int  # DSII points when whole
    points: int  # DSII points left: its living elements and its reserve
    general: int | None = None  # the rating, if it has one
    colony: str | None = None
    hex: int | None = None  # the planetary hex of that colony
    aboard: str | None = None  # a squadron's id
    in_supply: bool = True
    launched: int = 0  # the turn on which it was raised
    fought: bool = False
    unpaid: bool = False
    design: str = ""  # its order of battle, by name
    markers: list[str] = field(default_factory=list)  # each platoon's quality and leadership: "V2"
    lost: list[str] = field(default_factory=list)  # element ids


def is_damaged(brigade: Brigade, tables: "GroundTables") -> bool:
    return 100 * brigade.points <= brigade.full * tables.brigade_dice.damaged_percent


def initiative(brigade: Brigade, tables: "GroundTables") -> int:
    """Its type's bonus and its general's rating. The same sum is added to its combat die."""
    return tables.brigades[brigade.type].bonus + (brigade.general or 0)


def in_initiative_order(brigades: Iterable[Brigade], tables: "GroundTables", dice: Dice, purpose: str) -> list[Brigade]:
    """Highest first. Only those that tie roll for it."""
    levels: dict[int, dict[str, Brigade]] = {}
    for brigade in brigades:
        levels.setdefault(initiative(brigade, tables), {})[brigade.id] = brigade
    order: list[Brigade] = []
    for level in sorted(levels, reverse=True):
        tied = levels[level]
        order += [tied[each] for each in (dice.draw(purpose, tied) if len(tied) > 1 else tied)]
    return order


def as_unit(brigade: Brigade, platoons: Iterable[Platoon] = ()) -> Unit:
    """The brigade as a battle holds it."""
    tracks = [Track("points", brigade.full, lost=brigade.full - brigade.points)]
    facts: dict[str, str | int] = {}
    if brigade.general is not None:
        tracks.append(Track("leader", 1, label=f"General {brigade.general:+}"))
        facts["general"] = brigade.general
    return Unit(
        id=brigade.id,
        kind="brigade",
        name=brigade.name,
        empire=brigade.owner,
        group=brigade.aboard or "",
        design=brigade.design or brigade.type,
        points=brigade.full,
        tracks=tracks,
        facts=facts,
        platoons=list(platoons),
    )

"""All that is stored of a Fleet Thrust campaign."""

import pickle
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

from fleetthrust.core.battle.plan import Reward
from fleetthrust.economy.build_queue import Slip
from fleetthrust.economy.polity import Terms
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.forces import BrigadeDesign, ElementDesign
from fleetthrust.rulesets.fleet_thrust.economy.government.state import Government
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import Intelligence
from fleetthrust.rulesets.fleet_thrust.economy.service.state import Service
from fleetthrust.rulesets.fleet_thrust.economy.works.state import Works
from fleetthrust.ships.design import Design
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex
from fleetthrust.space.planet import land_hexes
from fleetthrust.space.starmap import StarMap
from fleetthrust.story.names import NameBook

UNCHANGED_BY_ORDERS = ("starmap", "designs", "blueprints", "elements", "brigade_types", "owners", "retired")


@dataclass
class Empire:
    name: str
    tech: int
    capital: str | None = None  # its seat, even while an enemy holds it
    original_capital: bool = False  # it has one, and that has not fallen
    fallen: bool = False  # it has lost one for good
    capital_lost: int | None = None  # the turn on which an enemy took it
    next_seat: str | None = None
    overlord: str | None = None  # the captor whose ally it became
    offers: dict[str, Terms] = field(default_factory=dict)  # a treaty is the lesser of two empires' offers
    classes: list[str] = field(default_factory=list)  # designs whose fee it has paid
    owed: dict[str, int] = field(default_factory=dict)  # this month's unpaid upkeep, by unit id
    first: list[str] = field(default_factory=list)  # the ids of units to go on the table first
    models: dict[str, int] = field(default_factory=dict)  # the player's miniatures, by ship design, vehicle or team
    plans: list[str] = field(default_factory=list)  # others' classes that it may build: captured, stolen or given
    scenarios: list[str] = field(default_factory=list)  # of its last battles, so that the next is another
    player: bool = True  # pirates and rebels are not
    commanded: bool = False  # the referee gives orders for it, though it is no player
    government: Government = field(default_factory=Government)
    service: Service = field(default_factory=Service)
    intelligence: Intelligence = field(default_factory=Intelligence)
    names: NameBook = field(default_factory=NameBook)


@dataclass
class Colony:
    name: str
    hex: Hex
    size: int
    owner: str | None = None
    yard: int = 0
    hexes: int = 7
    ocean: list[int] = field(default_factory=list)
    holders: dict[str, str] = field(default_factory=dict)  # by planetary hex, where that is not the owner
    slips: list[Slip] = field(default_factory=list)
    works: Works = field(default_factory=Works)
    idle_week: int | None = None  # in which a raid keeps its yard from working

    @property
    def land(self) -> list[int]:
        return land_hexes(self.hexes, self.ocean)

    def holder(self, number: int) -> str | None:
        return self.holders.get(str(number), self.owner)


@dataclass
class Site:
    """Where a colony can be founded."""

    name: str
    hex: Hex
    hexes: int = 7


@dataclass
class Course:
    """A squadron's standing order: hexes to make for in turn, or a squadron to follow."""

    waypoints: list[Hex] = field(default_factory=list)
    company: str | None = None
    chase: str | None = None
    half_paid: Hex | None = None  # the step that it has spent one of two moves on
    patrol: bool = False  # nobody ordered it: it is after raiders, and looks for them afresh each week


@dataclass
class March:
    """A brigade's standing order: a planetary hex to land on or march to, a squadron to board, or both in turn."""

    colony: str | None = None
    hex: int | None = None
    board: str | None = None
    just_embarked: bool = field(default=False, compare=False)  # so it cannot land until its next move


@dataclass
class Overhaul:
    """A squadron's standing order to be repaired, or only reloaded, once it is at a colony's yard."""

    colony: str
    reload_only: bool = False

    @property
    def job(self) -> str:
        return "reload" if self.reload_only else "repair"


@dataclass
class Circumstances:
    """How a side came to a battle, and what it can win there."""

    waiting: bool = False  # it was there first
    raiding: bool = False
    pirates: bool = False
    landing: bool = False
    cut_off: bool = False
    at_home: bool = False
    yard: bool = False
    ships_overhead: bool = False
    purse: int = 0  # the money that a mission is worth to it
    rewards: dict[Reward, str] = field(default_factory=dict)


@dataclass
class Staging:
    """What is fixed when a battle is raised, so that a pack printed twice is the same game. Every side may know it."""

    scenario: str
    layout: int  # the seed of its table
    character: str
    story: str
    sides: list[Circumstances]


@dataclass
class Clash:
    """A battle that was fought, for the story of the next."""

    turn: int
    place: str
    empires: list[str]
    held_by: str | None = None


@dataclass
class Engagement:
    """A battle that has been raised. Its forces are whatever its empires have in its hex."""

    id: str
    turn: int
    hex: Hex
    sides: list[list[str]]
    scenario: str
    roles: list[str]
    overrun: bool = False
    colony: str | None = None  # with `ground`, for a ground battle
    ground: int | None = None
    first: list[str] = field(default_factory=list)  # as its empires' orders stood when it was raised
    base: str | None = None  # with `boarders`, for the storming of a base
    boarders: list[str] = field(default_factory=list)
    waits: bool = False  # for the naval battle above it; until then it only keeps its number
    cut_counts_fighters: bool = False  # one stored without it keeps the cut that its pack was printed with
    staging: Staging | None = None  # None for a plain set-up

    @property
    def empires(self) -> list[str]:
        return [empire for side in self.sides for empire in side]

    @property
    def is_naval(self) -> bool:
        return not (self.colony or self.base)

    @property
    def number(self) -> tuple[int, ...]:
        return _number(self.id)


@lru_cache(maxsize=4096)
def _number(battle_id: str) -> tuple[int, ...]:
    return tuple(map(int, battle_id[1:].split("-")))


@dataclass
class Retreat:
    """Units that will fall back when the turn runs on."""

    battle: list[int]  # its turn and number, which give the order
    units: list[str]


@dataclass
class Galaxy:
    starmap: StarMap
    designs: dict[str, Design] = field(default_factory=dict)
    blueprints: dict[str, dict[str, Any]] = field(default_factory=dict)  # as typed, to price again by a house rule
    elements: dict[str, ElementDesign] = field(default_factory=dict)  # vehicles and teams, bundled and the group's own
    brigade_types: dict[str, BrigadeDesign] = field(default_factory=dict)
    owners: dict[str, list[str]] = field(default_factory=dict)  # of a design or type of brigade; the rest are common
    retired: list[str] = field(default_factory=list)  # designs and types of brigade that nobody may build
    empires: dict[str, Empire] = field(default_factory=dict)
    colonies: dict[str, Colony] = field(default_factory=dict)
    sites: dict[str, Site] = field(default_factory=dict)
    squadrons: dict[str, Squadron] = field(default_factory=dict)  # these five go by unit id
    brigades: dict[str, Brigade] = field(default_factory=dict)
    courses: dict[str, Course] = field(default_factory=dict)
    marches: dict[str, March] = field(default_factory=dict)
    trails: dict[str, list[Hex]] = field(default_factory=dict)  # the last move, from its starting hex
    arrivals: dict[str, Literal["landed", "marched"]] = field(default_factory=dict)  # brigades, in the last move
    boardings: dict[str, str] = field(default_factory=dict)  # the base that a brigade has orders to storm
    overhauls: dict[str, Overhaul] = field(default_factory=dict)  # by squadron id
    loadouts: dict[str, list[str]] = field(default_factory=dict)  # by ship id: fighters other than its class's
    next_loadouts: dict[str, list[str]] = field(default_factory=dict)  # those that it takes on when next reloaded
    engagements: dict[str, Engagement] = field(default_factory=dict)
    retreats: list[Retreat] = field(default_factory=list)
    delayed: list[str] = field(default_factory=list)  # the ids of squadrons and brigades that sit out the next move
    through: list[str] = field(default_factory=list)  # the ids of squadrons that are past the enemy in their hex
    clashes: list[Clash] = field(default_factory=list)
    orders_done: int = 0  # the last turn whose orders were carried out
    capital_abandoned: bool = False  # by an empire that was disbanded, which counts as a fall
    name_shuffle: int = 0
    winners: list[str] | None = None

    def scratch(self) -> "Galaxy":
        """A copy to try orders on. It shares the map and the designs, which no order changes."""
        shared = {key: getattr(self, key) for key in UNCHANGED_BY_ORDERS}
        blank: dict[str, Any] = dict.fromkeys(shared)
        # Pickle copies several times faster than `deepcopy`, and these bytes never leave the line.
        rest: Galaxy = pickle.loads(pickle.dumps(replace(self, **blank)))
        return replace(rest, **shared)

"""All that is stored of a game of Fifty Points."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from fleetthrust.rulesets.simple_combat.state import Ship, Theatre

Doctrine = Literal["diplomatic", "military", "covert"]
Route = Literal["talks", "force", "subterfuge"]
Material = Literal["ore", "crystal"]
Invasion = Literal["assault", "bombard", "board"]
Work = Literal["yard", "satellite", "ore-refinery", "crystal-refinery"]
Task = Literal["hold", "talks", "subterfuge", Invasion, "clear", "attack", "hijack", Work, "load", "unload"]

DOCTRINES: dict[Doctrine, Route] = {"diplomatic": "talks", "military": "force", "covert": "subterfuge"}
MATERIALS: tuple[Material, ...] = ("ore", "crystal")
REFINERIES: dict[Task, Material] = {"ore-refinery": "ore", "crystal-refinery": "crystal"}
INVASIONS, WORKS = get_args(Invasion), get_args(Work)
APPROACHES = (*INVASIONS, "talks", "subterfuge")  # the ways to gain a system
PIRATES, LOCALS = "Pirates", "Locals"


@dataclass
class Power:
    name: str
    doctrine: Doctrine
    entry: str
    ship_names: list[str] = field(default_factory=list)  # not yet used
    yards_built: int = 0
    convoys: int = 0
    hijacks: int = 0
    experience: int = 0
    heavy_wins: int = 0
    off_doctrine: list[str] = field(default_factory=list)  # the systems so gained
    logs: int = 0
    distrusted: bool = False  # a conquest has soured its next negotiation
    blackout: int = 0  # the turn in which its yards last lost power


@dataclass
class Standing:
    """One power's dealings with a system that it has reached."""

    barred_until: int = 0  # the last turn in which talks are refused
    must_leave: bool = False
    closed: bool = False
    beat_pirates: bool = False


@dataclass
class System:
    name: str
    square: str
    sector: str
    owner: str | None = None
    route: Route | None = None
    rating: int = 0  # none until first contact
    rich: bool = False
    pirates: bool = False
    guards: list[Ship] = field(default_factory=list)
    installations: list[Ship] = field(default_factory=list)
    teams_lost: int = 0  # to bombardment
    claimant: str | None = None  # who took it while it was unfit to live on
    claim_turn: int = 0
    silent: int = 0  # the turn in which contact was last lost
    refineries: dict[Material, int] = field(default_factory=dict)  # the loads waiting at each
    standings: dict[str, Standing] = field(default_factory=dict)

    def standing(self, power: str) -> Standing:
        return self.standings.setdefault(power, Standing())

    def pass_to(self, power: str, route: Route) -> None:
        """Its local forces stand down."""
        self.owner, self.route, self.claimant, self.teams_lost = power, route, None, 0
        self.guards, self.installations = [], []
        self.standing(power).closed = False

    def go_neutral(self) -> None:
        self.owner = self.route = None
        for satellite in self.installations:
            satellite.owner = LOCALS


@dataclass
class Fleet:
    id: str
    name: str
    owner: str
    square: str
    ships: list[Ship]
    to: str | None = None
    task: Task = "hold"
    material: Material | None = None
    progress: int = 0  # turns of work, or tries at talks
    soured: bool = False  # these talks follow a conquest
    came_from: str | None = None  # the square before this one, unless it fell back from there

    @property
    def armed(self) -> bool:
        return any(ship.kind not in ("FR", "CS") for ship in self.ships)

    def of_class(self, kind: str) -> list[Ship]:
        return [ship for ship in self.ships if ship.kind == kind]

    def rest(self) -> None:
        self.task, self.progress, self.soured = "hold", 0, False


@dataclass
class Yard:
    """Its units of material are the ledger's purse of the same name."""

    name: str
    owner: str
    square: str
    station: Ship
    loads: dict[Material, int] = field(default_factory=dict)  # waiting for a load of the other kind
    building: str | None = None
    progress: int = 0
    queue: list[str] = field(default_factory=list)


@dataclass
class Run:
    """A freighter's part in a convoy that left the entry square."""

    convoy: str
    landed: bool = False


@dataclass
class Clash:
    """A fight that is due this turn, if both sides are still there when it comes."""

    kind: Literal["raid", "ambush", "clear", "assault", "attack", "hijack"]
    power: str
    square: str


@dataclass
class Settlement(Theatre):
    width: int
    height: int
    sectors: list[str]
    powers: dict[str, Power]
    systems: list[System]
    fleets: list[Fleet] = field(default_factory=list)
    yards: list[Yard] = field(default_factory=list)
    cargo: dict[str, Material] = field(default_factory=dict)  # by freighter
    runs: dict[str, Run] = field(default_factory=dict)  # by freighter
    clashes: list[Clash] = field(default_factory=list)
    current: Clash | None = None  # the one being fought
    from_the_table: bool = False  # its result was played out, not left to the dice
    numbered: int = 0

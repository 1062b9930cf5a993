"""All that is stored of a LightYear campaign."""

from copy import copy, deepcopy
from dataclasses import dataclass, field
from typing import Literal

from fleetthrust.economy.build_queue import Slip
from fleetthrust.economy.crews import Crew
from fleetthrust.economy.morale import Spirit
from fleetthrust.economy.officers import Officer
from fleetthrust.economy.polity import Polity, Terms
from fleetthrust.economy.raiding import Raid
from fleetthrust.rulesets.lightyear.economy.plans import Plans
from fleetthrust.story.names import NameBook

Kind = Literal["ship", "base", "grunt"]
Posture = Literal["standard", "attack", "defence", "escort", "evade", "target", "raid"]
Action = Literal["land", "retreat", "bombard", "assault"]
BattleKind = Literal["space", "invasion", "ground", "retreat", "assault"]

DEVICES = (
    "fighters",
    "bombers",
    "asps",
    "anti-big-ship",
    "transport",  # one rating lifts 5 of size
    "construction",
    "tender",
    "sensors",
    "stealth",
    "flag-bridge",
    "advanced-flag-bridge",
    "fire-support",
    "anti-fighter",
    "gate",
    "sector-capital",
    "imperial-capital",
)


@dataclass(frozen=True)
class Design:
    name: str
    kind: Kind
    attack: int
    defence: int
    endurance: int
    movement: int = 0
    range: int = 0
    capacity: int = 0  # a base's yard
    devices: dict[str, int] = field(default_factory=dict)  # the rating, or the number of squadrons, or 1
    cutting_edge: bool = False
    cost: int = 0


@dataclass
class Unit:
    """A ship, a base or a grunt."""

    id: str
    name: str
    owner: str
    design: Design
    at: str | None  # its system; None in hyperspace
    tech: int  # when it was finished; cutting edge fights one higher
    crew: Crew = field(default_factory=Crew)
    lost: int = 0  # endurance
    range_used: int = 0
    posture: Posture = "standard"
    target: str | None = None  # the id of the unit that it escorts or targets
    force: str | None = None  # the id of a ship's task force, or of the one that a grunt is aboard
    group: str = ""  # its battlegroup within the task force
    garrisons: str | None = None  # the id of the base that a grunt is in
    state: Literal["active", "refit", "mothballed"] = "active"
    wrecked: dict[str, int] = field(default_factory=dict)  # devices lost to sabotage
    unbuilt: int = 0  # of `lost`, what an early launch left out
    recovered: int = 0  # from dismantling a base
    unpaid: bool = False  # this month
    fought: int = 0  # the last week in which it did
    beaten: int = 0  # the last week in which its side failed to win a battle in space
    moved: int = 0
    worked: int = 0  # the last week in which it built, mended or was mended

    @property
    def kind(self) -> Kind:
        return self.design.kind

    @property
    def left(self) -> int:
        return self.design.endurance - self.lost

    @property
    def landed(self) -> bool:
        return self.kind == "grunt" and not self.force and not self.garrisons

    @property
    def on_planet(self) -> bool:
        """Landed, and able to fight."""
        return self.landed and self.state == "active"

    @property
    def crippled(self) -> bool:
        return 2 * self.left < self.design.endurance

    @property
    def movement(self) -> int:
        return self._scaled(self.design.movement)

    @property
    def range_left(self) -> int:
        return self._scaled(max(0, self.design.range - self.range_used))

    def device(self, name: str) -> int:
        """Its working rating."""
        if self.crippled or self.state == "mothballed":
            return 0
        return max(0, self.design.devices.get(name, 0) - self.wrecked.get(name, 0))

    def _scaled(self, rating: int) -> int:
        return rating * 2 * self.left // self.design.endurance if self.crippled else rating


@dataclass
class Trip:
    origin: str
    to: str
    left: int  # light years


@dataclass
class Force:
    """A task force. Its ships, and the grunts aboard them, name it."""

    id: str
    name: str
    owner: str
    at: str | None
    trip: Trip | None = None
    action: Action | None = None  # this week's
    objective: str | None = None  # the id of the base that it is to assault


@dataclass
class Colony:
    owner: str
    size: int
    paid: int = 0  # towards its next size
    grew: int = 0  # the last week in which it did


@dataclass
class System:
    name: str
    x: int
    y: int
    colony: Colony | None = None


@dataclass
class Project:
    """A unit on order, being upgraded or being woken."""

    slip: Slip
    design: Design
    at: str
    base: str | None = None  # the id of the yard
    unit: str | None = None  # the id of the unit, if it exists already


@dataclass(frozen=True)
class Contact:
    """Another empire's ship or base, as it was last seen."""

    owner: str
    kind: Kind
    design: str
    endurance: int
    at: str
    week: int
    lost: int = 0  # as its last battle with this empire left it
    fought: int = 0  # the week of that


@dataclass
class Empire:
    name: str
    tech: int
    player: bool = True  # pirates and rebels have none
    out: bool = False  # it has lost its imperial capital
    polity: Polity = field(default_factory=Polity)
    spirit: Spirit = field(default_factory=Spirit)
    designs: dict[str, Design] = field(default_factory=dict)
    fees_paid: list[str] = field(default_factory=list)  # the classes that owe no design fee
    stolen: list[str] = field(default_factory=list)  # devices that it may build below their tech level
    projects: list[Project] = field(default_factory=list)
    officers: list[Officer] = field(default_factory=list)  # `unit` is the id of the flag unit
    officers_named: int = 0
    had_legend: bool = False
    raids: list[Raid] = field(default_factory=list)  # its own, this month
    debt: int = 0
    plans: Plans = field(default_factory=Plans)
    commanded: bool = False  # pirates or rebels for whom the referee writes orders
    offers: dict[str, Terms] = field(default_factory=dict)
    known: list[Design] = field(default_factory=list)  # other empires' classes, from battle, sensors or spies
    sightings: list[str] = field(default_factory=list)  # what its sensors showed last week
    contacts: dict[str, Contact] = field(default_factory=dict)  # by unit id, while they are fresh
    secrets: list[str] = field(default_factory=list)  # what its spies have found
    names: NameBook = field(default_factory=NameBook)
    notes: dict[str, int] = field(default_factory=dict)  # the economy's running counts


@dataclass
class Engagement:
    """A battle that waits for its dice."""

    id: str
    kind: BattleKind
    at: str
    turn: int
    sides: list[list[str]]  # unit ids
    empires: list[list[str]] = field(default_factory=list)  # of each side
    support: list[str] = field(default_factory=list)  # the ids of the units in orbit that help on the ground
    base: str | None = None  # the id of the one assaulted


@dataclass
class Cluster:
    systems: dict[str, System] = field(default_factory=dict)
    empires: dict[str, Empire] = field(default_factory=dict)
    units: dict[str, Unit] = field(default_factory=dict)  # by id, oldest first
    forces: dict[str, Force] = field(default_factory=dict)
    engagements: dict[str, Engagement] = field(default_factory=dict)
    control: dict[str, list[str]] = field(default_factory=dict)  # by system: who won its space battle this week
    moved: int = 0  # the last week whose orders have been carried out
    numbered: dict[str, int] = field(default_factory=dict)  # the ids given out, by every empire that there has been
    neutrals: str | None = None  # the name under which disbanded empires' colonies are held
    name_shuffle: int = 0
    winners: list[str] | None = None

    def copy(self) -> "Cluster":
        """One that orders can be tried on. It shares what is frozen, which is most of it."""
        made: dict[int, object] = {}
        for empire in self.empires.values():
            made |= {id(each): each for each in (*empire.designs.values(), *empire.known, *empire.contacts.values())}
        for unit in self.units.values():
            made[id(unit)] = twin = copy(unit)
            twin.crew, twin.wrecked = copy(unit.crew), dict(unit.wrecked)
        return deepcopy(self, made)

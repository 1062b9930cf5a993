"""All that a game of conquest remembers."""

from copy import copy, deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal

from fleetthrust.core.battle.plan import Plan
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import Hex
from fleetthrust.story.names import NameBook

Stance = Literal["attack", "loiter", "retreat"]
Standing = Literal["attack", "loiter", "retreat", "ask"]
Quality = Literal["turkey", "regular", "ace"]
Scenario = Literal["meeting", "assault", "chase"]
FULL_ROSTER = 9
SCAN = "scan"  # the decision in mid-turn


@dataclass
class Slip:
    """A hull that is being paid for."""

    id: str
    name: str
    design: str
    price: int
    prototype: bool = False
    payments: dict[str, int] = field(default_factory=dict)  # by turn
    plan: list[int] = field(default_factory=list)  # instalments still to come
    paused: bool = False

    @property
    def paid(self) -> int:
        return sum(self.payments.values())


@dataclass
class World:
    name: str
    hex: Hex
    kind: str  # "homeworld", "core", "colony" or "outpost"
    production: int
    owner: str | None = None
    founder: str | None = None  # the empire in whose territory it started
    yard: int = 0  # its mass
    yard_damage: int = 0
    yard_lost: bool = False  # one was destroyed here in battle
    yard_destroyers: list[str] = field(default_factory=list)
    captured: int | None = None  # the turn; claiming a neutral world is not a capture
    slips: list[Slip] = field(default_factory=list)
    marines: int = 0  # mass waiting to embark
    stocks: dict[str, int] = field(default_factory=dict)
    character: str | None = None  # if the setup gives it, and otherwise it comes from the seed


@dataclass
class Wing:
    """The pilots of one fighter group."""

    pilots: int = FULL_ROSTER
    quality: Quality = "turkey"
    hits: int = 0  # scored as turkeys


@dataclass
class Fleet:
    """Ships that move together. Bases form fleets of their own."""

    id: str
    name: str
    owner: str
    hex: Hex
    ships: list[Ship] = field(default_factory=list)
    bound_for: Hex | None = None
    on_contact: Stance | None = None  # a standing choice; with none, its player is asked
    stance: Stance = "loiter"  # in this turn's contact
    thrust: int | None = None  # the most that its ships declare in a pursuit
    landing: int | None = None  # the mass of marines to land where it ends its move; 0 is all of them
    cornered: bool = False  # it had nowhere to retreat to this turn, so it can neither land nor build
    beaten: bool = False  # it lost a battle this turn, and falls back unpursued
    scan: list[int] = field(default_factory=list)  # only in an enemy's view: escorts, cruisers and capitals
    moved: bool = False  # it came here this turn; noted only for missions
    through: bool = False  # it won its way through this turn, so it keeps its course even if beaten


@dataclass
class Outlay:
    """One line of a turn's spending."""

    at: str
    what: str
    amount: int
    capped: bool = True  # it counts against the world's spending cap
    mass: str = "0"  # of the yard, as an exact fraction
    hull: str | None = None  # the id of the slip
    finished: bool = False


@dataclass
class Account:
    """One turn's column of the budget sheet."""

    turn: int
    income: int = 0
    yard_upkeep: int = 0
    ship_upkeep: int = 0
    scrap: int = 0
    outlays: list[Outlay] = field(default_factory=list)
    upkeep_paid: bool = False
    savings: int | None = None  # the treasury, once the turn's building is done
    salvage: int = 0  # won by missions


@dataclass
class Delivery:
    """Fighters and ammunition that are paid for and on their way."""

    ship: str  # its id
    due: int  # the turn
    spent: dict[str, int]  # these two go by printed id
    fighters: dict[str, int]


@dataclass
class Empire:
    name: str
    territory: list[Hex] = field(default_factory=list)
    fallen: bool = False
    proven: list[str] = field(default_factory=list)  # the new designs that it has paid the research for
    orders: dict[str, Any] = field(default_factory=dict)  # this turn's, kept for the building step
    accounts: list[Account] = field(default_factory=list)  # the last few turns'
    deliveries: list[Delivery] = field(default_factory=list)
    recent: dict[str, str] = field(default_factory=dict)  # its last scenarios, by battle
    names: NameBook = field(default_factory=NameBook)


@dataclass
class Engagement:
    """A battle that waits for its result. The attacker is named first."""

    id: str
    turn: int
    hex: Hex
    scenario: Scenario
    empires: list[str]
    ships: list[str]  # ids
    yard: bool = False  # the world's yard is on the table
    delay: int = 0  # table turns before the chasers arrive
    second: bool = False  # against defences that missed the first battle
    plan: Plan | None = None  # kept whole, since nothing in the hex can change while the battle waits
    salvage: dict[str, int] = field(default_factory=dict)  # what a mission may pay, by empire


@dataclass
class Realm:
    hexes: list[Hex]  # the whole map
    designs: dict[str, Design]
    empires: dict[str, Empire]
    worlds: dict[str, World]  # by name
    fleets: dict[str, Fleet] = field(default_factory=dict)  # by id
    marines: dict[str, int] = field(default_factory=dict)  # mass aboard, by ship id
    wings: dict[str, Wing] = field(default_factory=dict)  # by "ship id/G1"; a group that is not listed is new
    holds: dict[str, dict[str, int]] = field(default_factory=dict)  # counted stocks, by ship id
    engagements: dict[str, Engagement] = field(default_factory=dict)
    fought: list[str] = field(default_factory=list)  # the pairings already settled this turn
    numbered: dict[str, int] = field(default_factory=dict)  # ids given out, by empire
    name_shuffle: int = 0
    winners: list[str] | None = None
    retired: list[str] = field(default_factory=list)  # designs that nobody may start

    def copy(self) -> "Realm":
        """One that orders can be tried on. It shares what no order changes, which is most of it."""
        shared: list[object] = [self.hexes, self.designs]
        for empire in self.empires.values():
            shared += [empire.territory, *empire.accounts[:-1]]
        made = {id(each): each for each in shared}
        made |= {id(ship): ship.copy() for fleet in self.fleets.values() for ship in fleet.ships}
        for world in self.worlds.values():
            made[id(world)] = twin = copy(world)
            twin.slips, twin.stocks = deepcopy(world.slips) if world.slips else [], dict(world.stocks)
        return deepcopy(self, made)

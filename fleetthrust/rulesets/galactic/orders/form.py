"""A team's orders, and its decisions between campaigns, as people write them."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore, Positive, Whole
from fleetthrust.core.ruleset import OrdersForm

Names = Annotated[list[Name], OneOrMore]
SpaceZone = Annotated[Literal["orbit", "deep-space"], AnyCase]
Centre = Literal["shipyard", "factory", "arsenal", "academy", "facility", "stronghold", "market"]
Spoil = Literal[
    "recruits", "defence", "adept", "rogue", "credit", "regime-project", "regime-ship", "development",
    "insurgent-project", "insurgent-ship", "uprising", "gamble",
]  # fmt: skip
MOST_BUILT = 500
Level = Annotated[int, Field(ge=1, le=5), AsWhole]
Hours = Annotated[int, Field(ge=1, le=10_000), AsWhole]
FULL_YARDS = ["shipyard", "academy", "arsenal", "factory", "stronghold"]


class Build(Form):
    """Starts craft or vehicles at a production centre, on an Action Day."""

    design: Name
    at: Name
    count: Annotated[int, Field(ge=1, le=MOST_BUILT), AsWhole] = 1


class Hire(Form):
    """Hires staff, who are ready at once, or crew, who train at an Academy."""

    who: Name
    at: Name
    count: Positive = 1


class Organise(Form):
    """Puts ships into a fleet, new or old, and crews them. With `defence`, a new one is the system's own."""

    fleet: Name
    ships: Names
    defence: bool = False
    to: Name | None = Field(None, description="A system that the fleet then sets out for.")


class Load(Form):
    """Puts a small craft or vehicle into a ship's hangar, and crews it."""

    unit: Name
    onto: Name


class Board(Form):
    """Puts a leader, or passengers such as infantry and Governors, aboard a unit."""

    who: Name
    unit: Name
    count: Positive = 1


class Post(Form):
    """Gives a Captain, Colonel, Ace or special staff member a post aboard a unit."""

    who: Name
    unit: Name


class Fly(Form):
    """Sends a starfighter or auxiliary to another zone of its system, without its fleet."""

    unit: Name
    zone: SpaceZone


class Land(Form):
    """Lands a fleet's infantry and vehicles as an army: all of them, unless you say otherwise."""

    fleet: Name
    infantry: Count | None = None
    vehicles: bool = True


class Release(Form):
    """Picks what reports to High Command if the team is over its unit limit: a unit, or a type of person."""

    what: Name
    count: Positive = 1


class Manoeuvre(Form):
    """Changes a unit's tactical range: 1 AP a step in space, free on the ground."""

    unit: Name
    range: Whole


class Attack(Form):
    """Fires at one target, for 1 AP a gun: all the guns left, unless you say how many."""

    unit: Name
    target: Name
    guns: Positive | None = None


class Repair(Form):
    """Spends AP on damage control."""

    unit: Name
    points: Positive = 1


class Jump(Form):
    """A fleet enters hyperspace, which takes all its AP."""

    fleet: Name
    to: Name


class RoundOrders(OrdersForm):
    """One side's round of combat, carried out in this order. With no action given, the automatic rule plays it."""

    hyperspace: Annotated[list[Jump], Decides("way out", "fleet")] = Field(default_factory=list)
    manoeuvre: Annotated[list[Manoeuvre], Decides("range", "unit")] = Field(default_factory=list)
    launch: Names = Field(default_factory=list, description="Carried craft that fly this round, for 1 AP each.")
    attack: list[Attack] = Field(default_factory=list)
    repair: list[Repair] = Field(default_factory=list)
    withdraw: Annotated[Names, Decides("way out")] = Field(
        default_factory=list, description="Forces that leave the zone, for 1 AP a unit."
    )
    hold: bool = Field(False, description="Do nothing this round.")

    @property
    def is_blank(self) -> bool:
        actions = (self.hyperspace, self.manoeuvre, self.launch, self.attack, self.repair, self.withdraw)
        return not (self.hold or any(actions))


class Centres(Form):
    """Chooses all of a planet's production centres, at the start of a campaign or on its capture."""

    planet: Name
    centres: Annotated[list[Annotated[Centre, AnyCase]], OneOrMore]


class LeaderForm(Form):
    """One of a team's leaders."""

    name: Name
    kind: Annotated[Literal["admiral", "general", "consular"], AnyCase]


class Travel(Form):
    """Sends a fleet through hyperspace, or re-routes one that is there. `arrive` is a later hour than the soonest."""

    fleet: Name
    to: Name
    zone: SpaceZone = "orbit"
    arrive: Positive | None = None


class Move(Form):
    """Moves a fleet or a flight between deep space and orbit."""

    fleet: Name
    zone: SpaceZone


class Garrison(Form):
    """Takes a neutralised system with a Governor and infantry."""

    planet: Name
    infantry: Positive = 1


class TeamOrders(OrdersForm):
    """A team's orders at this hour."""

    release: list[Release] = Field(default_factory=list)
    build: list[Build] = Field(default_factory=list)
    hire: list[Hire] = Field(default_factory=list)
    lay_up: Annotated[Names, Decides("berth")] = Field(
        default_factory=list, description="Units to base planetside, out of their fleets."
    )
    organise: list[Organise] = Field(default_factory=list)
    load: Annotated[list[Load], Decides("berth", "unit")] = Field(default_factory=list)
    post: list[Post] = Field(default_factory=list)
    crew: Names = Field(default_factory=list, description="Units to crew from the people in their system.")
    embark: Names = Field(default_factory=list, description="Fleets that take up the army below them.")
    board: list[Board] = Field(default_factory=list)
    fly: Annotated[list[Fly], Decides("flight", "unit")] = Field(default_factory=list)
    land: list[Land] = Field(default_factory=list)
    negotiate: Names = Field(default_factory=list, description="Fleets that send down their Consular Ship.")
    garrison: Annotated[list[Garrison], OneOrMore, Decides("garrison", "planet")] = Field(default_factory=list)
    centres: Annotated[list[Centres], OneOrMore, Decides("centres", "planet")] = Field(default_factory=list)
    move: Annotated[list[Move], OneOrMore, Decides("course", "fleet")] = Field(default_factory=list)
    travel: Annotated[list[Travel], OneOrMore, Decides("course", "fleet")] = Field(default_factory=list)
    wait: Hours | None = Field(
        default=None, description="Stops the clock for new orders after this many hours at most."
    )


class Bases(OrdersForm):
    """Picks the campaign's HQ and Support, and leaders in place of the dead."""

    hq: Name | None = None
    support: Name | None = None
    leaders: Annotated[list[LeaderForm], OneOrMore] = Field(default_factory=list)


class Targets(OrdersForm):
    """Picks the campaign's two targets."""

    primary: Name | None = None
    secondary: Name | None = None


class Pick(Form):
    """One of the spoils of war. A defence, development or uprising needs a planet, and a defence a choice."""

    spoil: Annotated[Spoil, AnyCase]
    planet: Name | None = None
    choice: Name | None = None


class Spoils(OrdersForm):
    """Picks the spoils of a campaign that was won."""

    spoils: Annotated[list[Pick], OneOrMore] = Field(default_factory=list)


class Clock(Form):
    hours: Hours | None = Field(None, description="Run the clock this many hours, unless a battle or a win stops it.")


FORMS = {"orders": TeamOrders, "round": RoundOrders, "bases": Bases, "targets": Targets, "spoils": Spoils}

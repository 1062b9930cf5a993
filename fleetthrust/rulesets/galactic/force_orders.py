"""The orders that raise and arrange forces, and those of one round of combat."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore, Positive, Whole
from fleetthrust.core.ruleset import OrdersForm

Names = Annotated[list[Name], OneOrMore]
SpaceZone = Annotated[Literal["orbit", "deep-space"], AnyCase]


class Build(Form):
    """Starts craft or vehicles at a production centre, on an Action Day."""

    design: Name
    at: Name
    count: Annotated[int, Field(ge=1, le=500), AsWhole] = 1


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


class ForceOrders(OrdersForm):
    """Orders for a team's forces."""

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

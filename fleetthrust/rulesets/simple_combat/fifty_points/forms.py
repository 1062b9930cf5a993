"""What people type: the setup, a turn's orders and the referee's adjustments."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore, Positive, Whole
from fleetthrust.core.ruleset import ORDERS, OrdersForm, SetupForm
from fleetthrust.rulesets.simple_combat.allocating import ALLOCATE, Allocate, CombatOrders
from fleetthrust.rulesets.simple_combat.fifty_points.settings import FiftyPointsSettings
from fleetthrust.rulesets.simple_combat.fifty_points.state import Doctrine, Material, Task

Names = Annotated[list[Name], Field(min_length=1, max_length=100), OneOrMore]


class PowerForm(Form):
    """A power. Without a doctrine it takes the first that is free."""

    name: Name
    doctrine: Annotated[Doctrine, AnyCase] | None = None
    ship_names: Annotated[list[Name], Field(max_length=500), OneOrMore] = Field(default_factory=list)


class FiftyPointsSetup(SetupForm):
    attachments = ("planet_list",)

    settings: FiftyPointsSettings = Field(default_factory=lambda: FiftyPointsSettings.model_validate({}))
    empires: list[PowerForm]
    sectors: Annotated[list[Name], Field(min_length=3, max_length=3)] = ["West", "Middle", "East"]  # noqa: RUF012
    planet_list: str | None = None


class Move(Form):
    """Sends a fleet to a system, yard or square, with a task for when it is there. It stands until replaced."""

    unit: Name
    to: Name | None = None
    task: Annotated[Task, AnyCase] = "hold"
    material: Annotated[Material, AnyCase] | None = None


class Transfer(Form):
    """Puts ships into another fleet in their square, or into a new fleet, before any fleet moves."""

    ships: Names
    into: Name


class Build(Form):
    """Adds ships to a yard's queue. Each is paid for when work on it begins."""

    design: Name
    at: Name
    count: Annotated[int, Field(ge=1, le=20), AsWhole] = 1


class Cancel(Form):
    """Clears a yard's queue, except for the ship that it is working on."""

    at: Name


class TurnOrders(CombatOrders):
    """A power's orders for one turn."""

    transfer: Annotated[list[Transfer], OneOrMore] = Field(default_factory=list)
    move: Annotated[list[Move], OneOrMore, Decides("course", "unit")] = Field(default_factory=list)
    cancel: Annotated[list[Cancel], OneOrMore] = Field(default_factory=list)
    build: Annotated[list[Build], OneOrMore] = Field(default_factory=list)


class Logs(Form):
    """Credits a power with logs of 100 words or more."""

    empire: Name
    count: Whole = 1


class Experience(Form):
    """Gives a power experience points, or takes them with a minus sign."""

    empire: Name
    points: Whole


class Refit(Form):
    """Makes a ship's captain elite, or sets its hull or damage: after a hit-and-run raid, say."""

    empire: Name
    ship: Name
    elite: bool | None = None
    hull: Annotated[int, Field(ge=1, le=1000), AsWhole] | None = None
    damage: Count | None = None


class Privateer(Form):
    """Adds a privateer of any class to a fleet of a military or covert power."""

    empire: Name
    fleet: Name
    design: Name
    name: Name | None = None
    hull: Annotated[Positive, Field(le=1000)] | None = None


ADJUSTMENTS: dict[str, type[Form]] = {"logs": Logs, "experience": Experience, "ship": Refit, "privateer": Privateer}
ORDER_FORMS: dict[str, type[OrdersForm]] = {ORDERS: TurnOrders, ALLOCATE: Allocate}

"""The orders that open a turn, as players write them."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name, OneOrMore
from fleetthrust.core.ruleset import ORDERS, OrdersForm
from fleetthrust.rulesets.simple_combat.fifty_points.state import Material, Task
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, Allocate, CombatOrders

MOST_BUILT = 20
Names = Annotated[list[Name], Field(min_length=1, max_length=100), OneOrMore]


class Move(Form):
    """Sends a fleet to a system, yard or square, with a task for when it is there. It stands until replaced.

    Any `ships` are first put into it, so it may be a new fleet.
    """

    unit: Name
    to: Name | None = None
    task: Annotated[Task, AnyCase] = "hold"
    material: Annotated[Material, AnyCase] | None = None
    ships: Names | None = None


class Transfer(Form):
    """Puts ships into another fleet in their square, or into a new fleet, before any fleet moves."""

    ships: Names
    into: Name


class Build(Form):
    """Adds ships to a yard's queue. Each is paid for when work on it begins."""

    design: Name
    at: Name
    count: Annotated[int, Field(ge=1, le=MOST_BUILT), AsWhole] = 1


class Cancel(Form):
    """Clears a yard's queue, except for the ship that it is working on."""

    at: Name


class TurnOrders(CombatOrders):
    """A power's orders for one turn."""

    transfer: Annotated[list[Transfer], OneOrMore] = Field(default_factory=list)
    move: Annotated[list[Move], OneOrMore, Decides("course", "unit")] = Field(default_factory=list)
    cancel: Annotated[list[Cancel], OneOrMore] = Field(default_factory=list)
    build: Annotated[list[Build], OneOrMore] = Field(default_factory=list)


FORMS: dict[str, type[OrdersForm]] = {ORDERS: TurnOrders, ALLOCATE: Allocate}

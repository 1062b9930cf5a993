"""The orders that open a turn, as players write them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import Form, Name, OneOrMore, Positive
from fleetthrust.core.forms.names import fold
from fleetthrust.core.ruleset import ORDERS, OrdersForm
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE, Allocate, CombatOrders
from fleetthrust.rulesets.simple_combat.sector_assault.war import FORCE


class Move(Form):
    """Moves a ship, or the force at a place, one step. With `count`, only that many of its soundest ships go."""

    unit: Name
    to: Name
    count: Positive | None = None


class Build(Form):
    """Begins a shipyard in a system that you hold. Enough ships must stay there until it is done."""

    at: Name


class Repair(Form):
    """Repairs a ship, or a force's damaged ships, where they are. A ship that waits at a yard needs no order."""

    unit: Name


class Idle(Form):
    """Stops the work on a yard or in it, which is lost. An idle place draws no attack."""

    at: Name


class Resume(Form):
    """Sets an idle yard to building ships again."""

    at: Name


def _is_a_force(entry: Mapping[str, Any]) -> bool:
    """A force may split: some of its ships go one way, some another, and the damaged stay for repairs."""
    return fold(str(entry.get("unit"))).endswith(FORCE)


class TurnOrders(CombatOrders):
    move: Annotated[
        list[Move],
        OneOrMore,
        Decides("turn", "unit", when=lambda entry: not entry.get("count") or not _is_a_force(entry)),
    ] = Field(default_factory=list)
    build: Annotated[list[Build], OneOrMore, Decides("yard", "at")] = Field(default_factory=list)
    repair: Annotated[list[Repair], OneOrMore, Decides("turn", "unit", when=lambda entry: not _is_a_force(entry))] = (
        Field(default_factory=list)
    )
    idle: Annotated[list[Idle], OneOrMore, Decides("yard", "at")] = Field(default_factory=list)
    resume: Annotated[list[Resume], OneOrMore, Decides("yard", "at")] = Field(default_factory=list)


FORMS: dict[str, type[OrdersForm]] = {ORDERS: TurnOrders, ALLOCATE: Allocate}

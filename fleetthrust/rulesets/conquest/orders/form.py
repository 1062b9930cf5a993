"""The orders that open a turn, and those given once the contacts are scanned."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, Count, Form, Name, OneOrMore, Positive
from fleetthrust.core.ruleset import ORDERS, OrdersForm
from fleetthrust.rulesets.conquest.orders.budget_form import BudgetOrders
from fleetthrust.rulesets.conquest.state import SCAN, Stance, Standing


class Organise(Form):
    """Puts ships, or whole fleets, into a fleet in the same hex. A new name makes a new fleet."""

    fleet: Name
    ships: Annotated[list[Name], OneOrMore] = Field(default_factory=list)
    merge: Annotated[list[Name], OneOrMore] = Field(default_factory=list)


class Move(Form):
    """Sends a fleet to a world or hex. It keeps going, turn after turn, until it arrives."""

    fleet: Name
    to: Name


class StandingChoice(Form):
    """What a fleet does whenever it meets an enemy, so that the turn need not wait. `ask` takes the choice back."""

    fleet: Name
    choice: Annotated[Standing, AnyCase]
    thrust: Count | None = None


class ContactChoice(Form):
    """What a fleet does about this contact. `thrust` holds its ships to that much in a pursuit."""

    fleet: Name
    choice: Annotated[Stance, AnyCase]
    thrust: Count | None = None


class Embark(Form):
    """Takes marines aboard from your world in the fleet's hex, before it moves. With no mass, all that fit."""

    fleet: Name
    marines: Positive | None = None


class Land(Form):
    """Lands marines on the world where the fleet's move ends. With no mass, all of them; 0 calls the landing off."""

    fleet: Name
    marines: Count | None = None


class Pilots(Form):
    """Adds a batch of replacement pilots to a fighter group, at the risk of its becoming a turkey."""

    ship: Name
    group: Name
    add: Positive


class MonthlyOrders(BudgetOrders, OrdersForm):
    """One empire's orders for a month."""

    organise: list[Organise] = Field(default_factory=list)
    embark: list[Embark] = Field(default_factory=list)
    move: Annotated[list[Move], Decides("course", "fleet")] = Field(default_factory=list)
    stance: Annotated[list[StandingChoice], Decides("stance", "fleet")] = Field(default_factory=list)
    land: Annotated[list[Land], Decides("landing", "fleet")] = Field(default_factory=list)
    pilots: list[Pilots] = Field(default_factory=list)


class ScanOrders(OrdersForm):
    """What to do about the contacts. A fleet with no order and no standing choice loiters."""

    stance: Annotated[list[ContactChoice], Decides("stance", "fleet")] = Field(default_factory=list)
    land: Annotated[list[Land], Decides("landing", "fleet")] = Field(default_factory=list)


FORMS: dict[str, type[OrdersForm]] = {ORDERS: MonthlyOrders, SCAN: ScanOrders}

"""The orders that open a turn, and those given once the contacts are scanned."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore, Positive
from fleetthrust.core.ruleset import ORDERS, OrdersForm
from fleetthrust.rulesets.conquest.state import SCAN, Stance, Standing
from fleetthrust.story.names import Rename, ShipNames

MOST_HULLS = 50  # in one order

Amounts = Annotated[list[Count], Field(max_length=50), OneOrMore]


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


class Invade(Form):
    """Takes aboard the marines that wait where the fleet is, sails to a world, and lands this mass of them, or all."""

    fleet: Name
    at: Name
    marines: Positive | None = None


class Pilots(Form):
    """Adds a batch of replacement pilots to a fighter group, at the risk of its becoming a turkey."""

    ship: Name
    group: Name
    add: Positive


class Scrap(Form):
    """Breaks up a ship, base or fleet before upkeep. At a world of yours it returns a quarter of its price."""

    unit: Name


class ScrapYard(Form):
    """Breaks up this much of a yard's mass before upkeep, or all of it."""

    at: Name
    mass: Positive | None = None


class Build(Form):
    """Starts hulls. `pay` lists each one's instalments, turn by turn; without it they finish as soon as they can."""

    design: Name
    at: Name | None = None
    count: Annotated[int, Field(ge=1, le=MOST_HULLS), AsWhole] = 1
    name: Name | None = None
    pay: Amounts = Field(default_factory=list)


class Instalment(Form):
    """Sets a hull's instalments from this turn on, or pauses it. With neither, it finishes as soon as it can."""

    unit: Name
    pay: Amounts = Field(default_factory=list)
    pause: bool = False


class Cancel(Form):
    """Abandons an unfinished hull. Nothing is refunded."""

    unit: Name


class Yard(Form):
    """Builds a yard, or adds this much mass to one. It can be used from next turn."""

    at: Name
    mass: Positive


class Repair(Form):
    """Mends a ship or fleet at the yard where it ends its move: this many hits, or as many as can be."""

    unit: Name
    hits: Positive | None = None


class RepairYard(Form):
    """Mends a yard: this many hits, or as many as can be."""

    at: Name
    hits: Positive | None = None


class Marines(Form):
    """Raises this mass of marines at a world, to wait there or to go aboard a fleet that ends its move there."""

    mass: Positive
    at: Name | None = None
    aboard: Name | None = None


class Resupply(Form):
    """Replaces the fighters and ammunition of a ship or fleet, at a world of yours or beside a freighter."""

    unit: Name


class Stock(Form):
    """Buys fighters or ammunition for a world's stocks, if stocks are counted."""

    item: Name
    count: Positive
    at: Name


class Load(Form):
    """Moves stocks from a world into the hold of a ship that ends its move there, or with `unload` out of it."""

    item: Name
    count: Positive
    unit: Name
    unload: bool = False


class BudgetOrders(Form):
    scrap: Annotated[
        list[Scrap],
        Decides("course", "unit"),
        Decides("stance", "unit"),
        Decides("landing", "unit"),
        Decides("repair", "unit"),
        Decides("resupply", "unit"),
    ] = Field(default_factory=list)
    scrap_yard: list[ScrapYard] = Field(default_factory=list)
    build: Annotated[list[Build], Field(max_length=100)] = Field(default_factory=list)
    instalment: Annotated[list[Instalment], Decides("payment", "unit")] = Field(default_factory=list)
    cancel: Annotated[list[Cancel], Decides("payment", "unit")] = Field(default_factory=list)
    yard: list[Yard] = Field(default_factory=list)
    repair: Annotated[list[Repair], Decides("repair", "unit")] = Field(default_factory=list)
    repair_yard: list[RepairYard] = Field(default_factory=list)
    marines: list[Marines] = Field(default_factory=list)
    resupply: Annotated[list[Resupply], Decides("resupply", "unit")] = Field(default_factory=list)
    stock: list[Stock] = Field(default_factory=list)
    load: list[Load] = Field(default_factory=list)


class MonthlyOrders(BudgetOrders, OrdersForm):
    """One empire's orders for a month."""

    organise: list[Organise] = Field(default_factory=list)
    embark: list[Embark] = Field(default_factory=list)
    move: Annotated[list[Move], Decides("course", "fleet")] = Field(default_factory=list)
    stance: Annotated[list[StandingChoice], Decides("stance", "fleet")] = Field(default_factory=list)
    land: Annotated[list[Land], Decides("landing", "fleet")] = Field(default_factory=list)
    invade: Annotated[list[Invade], Decides("course", "fleet"), Decides("landing", "fleet")] = Field(
        default_factory=list
    )
    pilots: list[Pilots] = Field(default_factory=list)
    ship_names: Annotated[list[ShipNames], OneOrMore] = Field(default_factory=list)
    rename: Annotated[list[Rename], OneOrMore, Decides("name", "unit")] = Field(default_factory=list)


class ScanOrders(OrdersForm):
    """What to do about the contacts. A fleet with no order and no standing choice loiters."""

    stance: Annotated[list[ContactChoice], Decides("stance", "fleet")] = Field(default_factory=list)
    land: Annotated[list[Land], Decides("landing", "fleet")] = Field(default_factory=list)


FORMS: dict[str, type[OrdersForm]] = {ORDERS: MonthlyOrders, SCAN: ScanOrders}

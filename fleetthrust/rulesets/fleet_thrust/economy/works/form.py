"""The orders for works, as a player writes them."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, Form, Name, Positive
from fleetthrust.economy.orders import Deposit, Launch


class Upgrade(Form):
    """Rebuilds a ship or base as another design of the same mass and hull."""

    unit: Name
    design: Name


class Scrap(Form):
    """Breaks up a ship, base, squadron or brigade at the start of a month, for half its cost."""

    unit: Name


class Scuttle(Form):
    """Destroys a ship, base or squadron of yours at once, wherever it is. Nothing comes back, but its upkeep ends."""

    unit: Name


class Mothball(Form):
    """Stores a ship or squadron at a yard at the start of a month, where it needs no upkeep."""

    unit: Name


class Wake(Form):
    """Brings a ship out of mothballs, with a Green crew."""

    unit: Name
    squadron: Name | None = None


class Found(Form):
    """Founds a colony at a site, with a builder in its system."""

    at: Name


class Grow(Form):
    """Adds one size to a colony, with a builder in its system."""

    at: Name


class Enlarge(Form):
    """Builds a yard at a colony, or adds this much capacity to it."""

    at: Name
    capacity: Positive


class Erect(Form):
    """Has builders put up a base in any hex of the system that they are in."""

    design: Name
    at: Name
    name: Name | None = None


class Install(Form):
    """Gives a colony sensors, a gate or a capital. A gate needs a capacity, in hull boxes a week."""

    device: Annotated[Literal["sensors", "gate", "sector-capital", "imperial-capital"], AnyCase]
    at: Name
    capacity: Positive | None = None


class Abandon(Form):
    """Gives up a work in progress, for half of what was paid, or takes back an order to scrap or mothball."""

    work: Annotated[str, Field(min_length=1, max_length=200)]


class Gate(Form):
    """Sends a squadron at once from one of your gates to another. It may still sail that week."""

    unit: Name
    to: Name


class WorksOrders(Form):
    stockpile: Annotated[list[Deposit], Decides("stockpile", "to")] = Field(default_factory=list)
    launch: Annotated[list[Launch], Decides("launch", "unit")] = Field(default_factory=list)
    upgrade: Annotated[list[Upgrade], Decides("refit", "unit")] = Field(default_factory=list)
    scrap: Annotated[list[Scrap], Decides("storage", "unit"), Decides("refit", "unit"), Decides("repair", "unit")] = (
        Field(default_factory=list)
    )
    scuttle: Annotated[
        list[Scuttle], Decides("storage", "unit"), Decides("refit", "unit"), Decides("repair", "unit")
    ] = Field(default_factory=list)
    mothball: Annotated[list[Mothball], Decides("storage", "unit")] = Field(default_factory=list)
    wake: Annotated[list[Wake], Decides("storage", "unit")] = Field(default_factory=list)
    found: list[Found] = Field(default_factory=list)
    grow: list[Grow] = Field(default_factory=list)
    enlarge: list[Enlarge] = Field(default_factory=list)
    erect: list[Erect] = Field(default_factory=list)
    install: list[Install] = Field(default_factory=list)
    abandon: list[Abandon] = Field(default_factory=list)
    gate: list[Gate] = Field(default_factory=list)

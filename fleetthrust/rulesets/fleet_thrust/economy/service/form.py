"""The orders for crews and officers, as a player writes them."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import Form, Name


class Patrol(Form):
    """Keeps a squadron hunting the raiders that it can see in its system, until it is told to move or hold."""

    unit: Name


class Train(Form):
    """Halts a squadron to train its crews, until it is told to move or hold."""

    unit: Name


class Assign(Form):
    """Gives an officer a squadron or brigade in the same system. Its last commander takes that officer's old place."""

    officer: Name
    to: Name


class ServiceOrders(Form):
    patrol: Annotated[list[Patrol], Decides("course", "unit"), Decides("duty", "unit")] = Field(default_factory=list)
    train: Annotated[list[Train], Decides("course", "unit"), Decides("duty", "unit")] = Field(default_factory=list)
    assign: Annotated[list[Assign], Decides("post", "officer"), Decides("commander", "to")] = Field(
        default_factory=list
    )

"""This department's part of a week's orders."""

from pydantic import Field

from fleetthrust.core.forms import Form, Name


class Patrol(Form):
    """Keeps a squadron hunting the raiders that it can see in its system, until it is told to move or hold."""

    unit: Name


class Train(Form):
    """Halts a squadron to train its crews, until it is told to move or hold."""

    unit: Name


class Assign(Form):
    """Gives an officer a squadron or brigade in the same hex. Whoever commanded it takes that officer's old place."""

    officer: Name
    to: Name


class ServiceOrders(Form):
    patrol: list[Patrol] = Field(default_factory=list)
    train: list[Train] = Field(default_factory=list)
    assign: list[Assign] = Field(default_factory=list)

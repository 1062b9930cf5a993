"""The orders that read the same in every game on this economy."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore
from fleetthrust.economy.polity import Policy, Terms


class Declare(Form):
    """Starts a policy in the monthly week, or ends one with "none". War needs an enemy, and ends any treaty with it."""

    declare: Annotated[Policy, AnyCase]
    enemy: Name | None = None


class Research(Form):
    """Buys research dice in the monthly week; 0 calls it off. Joint partners all list the same team, in one order."""

    dice: Annotated[int, Field(ge=0, le=50), AsWhole] = 1
    team: Annotated[list[Name], Field(max_length=50), OneOrMore] = Field(default_factory=list)
    repeat: bool = False


class Gift(Form):
    """Offers money, your tech level or both, until it is accepted. With neither, it withdraws the offer."""

    to: Name
    money: Count = 0
    tech: bool = False


class Accept(Form):
    """Accepts the gift that an empire has offered, or offers this week."""

    giver: Name = Field(alias="from")


class Deposit(Form):
    """Moves money to a stockpile in the monthly week, once or every month. It never comes back."""

    to: Annotated[Literal["construction", "repair"], AnyCase]
    amount: Count
    monthly: bool = False


class Launch(Form):
    """Launches a half-paid ship or base now, only as strong as the share of it that is paid for."""

    unit: Name


class PayFirst(Form):
    """Puts a unit at the head of the queue for upkeep. The list stands until you give another."""

    unit: Name


class Treaty(Form):
    """Offers terms, which stand until changed. A treaty needs both empires' offers; war needs only one."""

    empire: Name = Field(alias="with")
    terms: Annotated[Terms, AnyCase]

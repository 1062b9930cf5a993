"""This department's part of a week's orders."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.forms import AnyCase, AsWhole, Count, Form, Name, OneOrMore
from fleetthrust.economy.polity import Policy


class Declare(Form):
    """Starts a policy in the monthly week, or ends one with "none". War needs an enemy, and ends any treaty with it."""

    declare: Annotated[Policy, AnyCase]
    enemy: Name | None = None


class Research(Form):
    """Buys research dice in the monthly week; 0 calls it off. Joint partners all list the same team, in one order."""

    dice: Annotated[int, Field(ge=0, le=50), AsWhole] = 1
    team: Annotated[list[Name], Field(max_length=50), OneOrMore] = Field(default_factory=list)
    repeat: bool = False


class Adopt(Form):
    """Pays for gifted or captured technology in the monthly week: all at once, or at most `pay` a month."""

    pay: Count | None = None


class Gift(Form):
    """Offers money, your tech level or both, until it is accepted. With neither, it withdraws the offer."""

    to: Name
    money: Count = 0
    tech: bool = False


class Accept(Form):
    """Accepts the gift that an empire has offered, or offers this week."""

    giver: Name = Field(alias="from")


class PayFirst(Form):
    """Puts a squadron, ship or brigade at the head of the queue for upkeep. The list stands until you give another."""

    unit: Name


class GovernmentOrders(Form):
    policy: Annotated[list[Declare], Field(max_length=1), OneOrMore] = Field(default_factory=list)
    research: Annotated[list[Research], Field(max_length=1), OneOrMore] = Field(default_factory=list)
    adopt: Annotated[list[Adopt], Field(max_length=1), OneOrMore] = Field(default_factory=list)
    gift: list[Gift] = Field(default_factory=list)
    accept: list[Accept] = Field(default_factory=list)
    pay_first: list[PayFirst] = Field(default_factory=list)

"""The economy's part of a week's orders."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore, Positive
from fleetthrust.core.ruleset import OrdersForm
from fleetthrust.economy.orders import Accept, Declare, Deposit, Gift, Launch, PayFirst, Research
from fleetthrust.rulesets.lightyear.designs.form import DesignForm

MOST_AT_ONCE = 50

Few = Annotated[int, Field(ge=1, le=MOST_AT_ONCE), AsWhole]


class Build(Form):
    """Orders ships at a base, a base from builders, or grunts at a colony. "pay" is the most to pay for each a week."""

    design: Name
    at: Name
    count: Few = 1
    name: Name | None = None
    pay: Count | None = None


class Instalment(Form):
    """Sets the most to pay each week for a unit on order. Without "most", it is paid as fast as can be."""

    unit: Name
    most: Count | None = None


class Upgrade(Form):
    """Rebuilds a unit at your tech level, as a design of the same endurance."""

    unit: Name
    design: Name


class Abandon(Form):
    """Gives up a unit on order, or the work on a system's colony, for half of what was paid."""

    work: Name


class Repair(Form):
    """Mends a unit from the repair stockpile: by this much endurance, or as far as money and builders allow."""

    unit: Name
    endurance: Positive | None = None


class Scrap(Form):
    """Breaks up a unit in the monthly week, for half its cost. Builders take a base apart month by month."""

    unit: Name


class Mothball(Form):
    """Stores a ship at a base in the monthly week, where it needs no maintenance."""

    unit: Name


class Wake(Form):
    """Brings a ship out of mothballs, with a Green crew."""

    unit: Name


class Colonise(Form):
    """Has the builders in a system found a colony, or add one size to yours."""

    at: Name


class Adopt(Form):
    """Pays for gifted or captured technology in the monthly week: all that is owed, or "pay" of it."""

    pay: Positive | None = None


class Spy(Form):
    """Buys d20s against an empire in the monthly week. Their total is the chance of learning a secret."""

    on: Name
    dice: Few = 1


class Sabotage(Form):
    """Sends saboteurs in the monthly week against a base or task force, to wreck a device or some endurance."""

    on: Name
    unit: Name
    dice: Few = 1
    harm: Annotated[Literal["endurance", "device"], AnyCase] = "endurance"


class Assign(Form):
    """Gives an officer a flag unit in the same system: a ship or base for an admiral, a grunt for a general."""

    officer: Name
    to: Name


class EconomyOrders(OrdersForm):
    policy: Annotated[list[Declare], Field(max_length=1), OneOrMore, Decides("policy")] = Field(default_factory=list)
    stockpile: list[Deposit] = Field(default_factory=list)
    research: Annotated[list[Research], Field(max_length=1), OneOrMore, Decides("research")] = Field(
        default_factory=list
    )
    adopt: Annotated[list[Adopt], Field(max_length=1), OneOrMore, Decides("adoption")] = Field(default_factory=list)
    spy: Annotated[list[Spy], Decides("agents", "on")] = Field(default_factory=list)
    sabotage: Annotated[list[Sabotage], Decides("agents", "on")] = Field(default_factory=list)
    gift: Annotated[list[Gift], Decides("gift", "to")] = Field(default_factory=list)
    accept: Annotated[list[Accept], Decides("acceptance", "from")] = Field(default_factory=list)
    pay_first: list[PayFirst] = Field(default_factory=list)
    design: list[DesignForm] = Field(default_factory=list)
    build: list[Build] = Field(default_factory=list)
    pay: Annotated[list[Instalment], Decides("payment", "unit")] = Field(default_factory=list)
    launch: Annotated[list[Launch], Decides("launch", "unit")] = Field(default_factory=list)
    upgrade: Annotated[list[Upgrade], Decides("refit", "unit")] = Field(default_factory=list)
    abandon: Annotated[list[Abandon], Decides("payment", "work"), Decides("launch", "work")] = Field(
        default_factory=list
    )
    repair: Annotated[list[Repair], Decides("repair", "unit")] = Field(default_factory=list)
    scrap: Annotated[list[Scrap], Decides("storage", "unit"), Decides("refit", "unit"), Decides("repair", "unit")] = (
        Field(default_factory=list)
    )
    mothball: Annotated[list[Mothball], Decides("storage", "unit")] = Field(default_factory=list)
    wake: Annotated[list[Wake], Decides("storage", "unit")] = Field(default_factory=list)
    colonise: list[Colonise] = Field(default_factory=list)
    assign: Annotated[list[Assign], Decides("post", "officer"), Decides("commander", "to")] = Field(
        default_factory=list
    )


ECONOMY_KEYS = EconomyOrders.model_fields.keys() - OrdersForm.model_fields.keys()

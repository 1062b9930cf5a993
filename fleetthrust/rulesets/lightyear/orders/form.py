"""A week's orders, as a player writes them."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides, DecidesForEach
from fleetthrust.core.forms.base import AnyCase, Form, Name, OneOrMore
from fleetthrust.core.ruleset import ORDERS
from fleetthrust.economy.orders import Treaty
from fleetthrust.rulesets.lightyear.orders.economy_form import EconomyOrders
from fleetthrust.rulesets.lightyear.state import Action, Posture
from fleetthrust.story.names import Rename, ShipNames

Names = Annotated[list[Name], OneOrMore, Field(min_length=1)]


class Organise(Form):
    """Puts ships into a task force in their system, or a new one, and into a battlegroup within it."""

    ships: Names
    force: Name
    group: Name | None = None


class Move(Form):
    """Sends a task force to a system, at the pace of its slowest ship, or at once through a gate."""

    force: Name
    to: Name
    gate: bool = False


class Stance(Form):
    """Sets the posture of a ship, a base or a whole task force, until changed. Escort and target name a unit."""

    unit: Name
    posture: Annotated[Posture, AnyCase]
    target: Name | None = None


class Act(Form):
    """After this week's movement, a task force lands its grunts, retreats with them, bombards, or assaults a base."""

    force: Name
    action: Annotated[Action, AnyCase]
    base: Name | None = None  # the one to assault


class Prize(Form):
    """Names a class to take first when a roll captures a ship. The list stands until another; no design ends it."""

    design: Name | None = None


class Embark(Form):
    """Takes grunts aboard a task force in their system."""

    grunts: Names
    force: Name


class Garrison(Form):
    """Puts grunts into one of your bases, or with no base onto your colony in their system."""

    grunts: Names
    base: Name | None = None


class WeeklyOrders(EconomyOrders):
    treaty: Annotated[list[Treaty], OneOrMore, Decides("treaty", "with")] = Field(default_factory=list)
    organise: Annotated[list[Organise], OneOrMore] = Field(default_factory=list)
    garrison: Annotated[list[Garrison], OneOrMore, DecidesForEach("quarters", "grunts")] = Field(default_factory=list)
    embark: Annotated[list[Embark], OneOrMore, DecidesForEach("quarters", "grunts")] = Field(default_factory=list)
    posture: Annotated[list[Stance], OneOrMore, Decides("posture", "unit")] = Field(default_factory=list)
    prize: Annotated[list[Prize], OneOrMore] = Field(default_factory=list)
    move: Annotated[list[Move], OneOrMore, Decides("course", "force")] = Field(default_factory=list)
    action: Annotated[list[Act], OneOrMore, Decides("action", "force")] = Field(default_factory=list)
    ship_names: Annotated[list[ShipNames], OneOrMore] = Field(default_factory=list)
    rename: Annotated[list[Rename], OneOrMore, Decides("name", "unit")] = Field(default_factory=list)


FORMS = {ORDERS: WeeklyOrders}

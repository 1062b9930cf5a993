"""The orders for spies, as a player writes them."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import Harm


class Spy(Form):
    """Sends spies to an empire in the next monthly week. Each die bought adds to the chance; 0 calls them off."""

    on: Name
    dice: Annotated[int, Field(ge=0, le=20), AsWhole] = 1


class Sabotage(Spy):
    """Sends saboteurs, in place of spies, to an enemy's base or a squadron in sight, to harm a hull or a system."""

    unit: Name
    harm: Annotated[Harm, AnyCase] = "hull"


class IntelligenceOrders(Form):
    spy: Annotated[list[Spy], Decides("agents", "on")] = Field(default_factory=list)
    sabotage: Annotated[list[Sabotage], Decides("agents", "on")] = Field(default_factory=list)

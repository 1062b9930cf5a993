"""The orders for government, as a player writes them."""

from typing import Annotated

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import Count, Form, OneOrMore
from fleetthrust.economy.orders import Accept, Declare, Gift, PayFirst, Research


class Adopt(Form):
    """Pays for gifted or captured technology in the monthly week: all at once, or at most `pay` a month."""

    pay: Count | None = None


class GovernmentOrders(Form):
    policy: Annotated[list[Declare], Field(max_length=1), OneOrMore, Decides("policy")] = Field(default_factory=list)
    research: Annotated[list[Research], Field(max_length=1), OneOrMore, Decides("research")] = Field(
        default_factory=list
    )
    adopt: Annotated[list[Adopt], Field(max_length=1), OneOrMore, Decides("adoption")] = Field(default_factory=list)
    gift: Annotated[list[Gift], Decides("gift", "to")] = Field(default_factory=list)
    accept: Annotated[list[Accept], Decides("acceptance", "from")] = Field(default_factory=list)
    pay_first: list[PayFirst] = Field(default_factory=list)

"""The setup, the orders and the decisions between campaigns, as people write them."""

from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Form, Name, OneOrMore, Positive
from fleetthrust.core.ruleset import OrdersForm, SetupForm
from fleetthrust.rulesets.galactic.force_orders import ForceOrders, RoundOrders, SpaceZone
from fleetthrust.rulesets.galactic.settings import GalacticSettings
from fleetthrust.rulesets.galactic.state import Side

Centre = Literal["shipyard", "factory", "arsenal", "academy", "facility", "stronghold", "market"]
Spoil = Literal[
    "recruits", "defence", "adept", "rogue", "credit", "regime-project", "regime-ship", "development",
    "insurgent-project", "insurgent-ship", "uprising", "gamble",
]  # fmt: skip
Names = Annotated[list[Name], OneOrMore]
Level = Annotated[int, Field(ge=1, le=5), AsWhole]
Hours = Annotated[int, Field(ge=1, le=10_000), AsWhole]


class Centres(Form):
    """Chooses all of a planet's production centres, at the start of a campaign or on its capture."""

    planet: Name
    centres: Annotated[list[Annotated[Centre, AnyCase]], OneOrMore]


class LeaderForm(Form):
    """One of a team's leaders."""

    name: Name
    kind: Annotated[Literal["admiral", "general", "consular"], AnyCase]


class StartingLeader(LeaderForm):
    prestige: Level = 2


class TeamForm(Form):
    name: Name
    side: Annotated[Side, AnyCase]
    planets: Names
    haven: Name | None = None  # a world that only this team can reach
    loyal: Names = Field(default_factory=list)  # worlds with no ground that come back to it
    hq: Name | None = None
    support: Name | None = None
    targets: Names = Field(default_factory=list)
    leaders: list[StartingLeader] = Field(default_factory=list)


class GalacticSetup(SetupForm):
    attachments = ("planet_list",)

    settings: GalacticSettings = Field(default_factory=GalacticSettings)  # type: ignore[arg-type, unused-ignore]
    planet_list: str | None = None
    teams: list[TeamForm]
    centres: list[Centres] = Field(default_factory=list)


class Travel(Form):
    """Sends a fleet through hyperspace, or re-routes one that is there. `arrive` is a later hour than the soonest."""

    fleet: Name
    to: Name
    zone: SpaceZone = "orbit"
    arrive: Positive | None = None


class Move(Form):
    """Moves a fleet or a flight between deep space and orbit."""

    fleet: Name
    zone: SpaceZone


class Garrison(Form):
    """Takes a neutralised system with a Governor and infantry."""

    planet: Name
    infantry: Positive = 1


class Orders(ForceOrders):
    """A team's orders at this hour."""

    garrison: Annotated[list[Garrison], OneOrMore, Decides("garrison", "planet")] = Field(default_factory=list)
    centres: Annotated[list[Centres], OneOrMore, Decides("centres", "planet")] = Field(default_factory=list)
    move: Annotated[list[Move], OneOrMore, Decides("course", "fleet")] = Field(default_factory=list)
    travel: Annotated[list[Travel], OneOrMore, Decides("course", "fleet")] = Field(default_factory=list)
    wait: Hours | None = Field(
        default=None, description="Stops the clock for new orders after this many hours at most."
    )


class Bases(OrdersForm):
    """Picks the campaign's HQ and Support, and leaders in place of the dead."""

    hq: Name | None = None
    support: Name | None = None
    leaders: Annotated[list[LeaderForm], OneOrMore] = Field(default_factory=list)


class Targets(OrdersForm):
    """Picks the campaign's two targets."""

    primary: Name | None = None
    secondary: Name | None = None


class Pick(Form):
    """One of the spoils of war. A defence, development or uprising needs a planet, and a defence a choice."""

    spoil: Annotated[Spoil, AnyCase]
    planet: Name | None = None
    choice: Name | None = None


class Spoils(OrdersForm):
    """Picks the spoils of a campaign that was won."""

    spoils: Annotated[list[Pick], OneOrMore] = Field(default_factory=list)


class Clock(Form):
    hours: Hours | None = Field(None, description="Run the clock this many hours, unless a battle or a win stops it.")


FORMS = {"orders": Orders, "round": RoundOrders, "bases": Bases, "targets": Targets, "spoils": Spoils}

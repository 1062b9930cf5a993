"""A setup file, as a referee writes it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore, Text
from fleetthrust.core.ruleset import EmpireEntry, SetupForm
from fleetthrust.ground.design import ElementForm
from fleetthrust.ground.order_of_battle import BrigadeDesignForm
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.scenarios.terrain.character import GroundCharacter, SpaceCharacter
from fleetthrust.ships.drafting import DesignForm
from fleetthrust.ships.squadron import Posture
from fleetthrust.story.names import OwnNames

MOST_EMPIRES = 50
MOST_IN_A_LINE = 200  # ships given by one `count`
MOST_IN_GARRISON = 50

Tech = Annotated[int, Field(ge=1, le=20), AsWhole]
Size = Annotated[int, Field(ge=1, le=1000), AsWhole]
PlanetHex = Annotated[int, Field(ge=1, le=7), AsWhole]
Several = Annotated[int, Field(ge=1, le=MOST_IN_A_LINE), AsWhole]
Rating = Annotated[int, Field(ge=-9, le=9), AsWhole]
Leader = Rating | Annotated[Literal["roll", "none"], AnyCase] | None
Pair = Annotated[list[Name], Field(min_length=2, max_length=2)]
Group = Annotated[list[Name], Field(min_length=2)]
Owners = Annotated[list[Name], OneOrMore]


class OwnedDesignForm(DesignForm):
    owner: Owners = Field(default_factory=list)  # with none, any empire that knows it may build it


class OwnedBrigadeTypeForm(BrigadeDesignForm):
    owner: Owners = Field(default_factory=list)


class ModelsForm(Form):
    design: Name
    count: Count = 1


class EmpireForm(EmpireEntry):
    tech: Tech = 3
    treasury: Count = 0
    models: list[ModelsForm] = Field(default_factory=list)
    ship_names: OwnNames = Field(default_factory=list)
    fleet: Text | None = None  # these two name files, which are read into the setup before it starts
    army: Text | None = None


class SystemForm(Form):
    name: Name
    hex: Name
    rings: Annotated[int, Field(ge=1, le=5), AsWhole] = 1
    character: Annotated[SpaceCharacter, AnyCase] | None = None


class SiteForm(Form):
    name: Name
    at: Name
    hexes: PlanetHex = 7
    character: Annotated[list[Annotated[GroundCharacter, AnyCase]], OneOrMore] = Field(default_factory=list)


def _brigades(typed: Any) -> Any:
    """A number is that many of Militia."""
    if str(typed).strip().isdecimal() and len(str(typed)) < 10 and int(typed) <= MOST_IN_GARRISON:
        return ["militia"] * int(typed)
    if isinstance(typed, int | float) or str(typed).strip().isdecimal():
        raise ValueError(f"it must be a number of Militia from 0 to {MOST_IN_GARRISON}, or a list of types of brigade")
    return typed if isinstance(typed, list) else [typed]


class ColonyForm(SiteForm):
    size: Size
    owner: Name | None = None
    yard: Count = 0
    ocean: Annotated[list[PlanetHex], OneOrMore] = Field(default_factory=list)
    garrison: Annotated[list[Name], Field(max_length=MOST_IN_GARRISON), BeforeValidator(_brigades)] = Field(
        default_factory=list
    )


class ShipForm(Form):
    design: Name
    name: Name | None = None
    count: Several = 1


class SquadronForm(Form):
    name: Name
    owner: Name
    at: Name
    ships: Annotated[list[ShipForm], Field(min_length=1)]
    posture: Annotated[Posture, AnyCase] = Posture.NORMAL
    admiral: Leader = None


class BrigadeForm(Form):
    name: Name
    owner: Name
    type: Name
    general: Leader = None
    at: Name | None = None
    aboard: Name | None = None
    draw: Name | None = None  # brigades of one type with the same word here get the same command markers


def _listing(about: str) -> Any:
    """The description is its comment in a setup that ftbridge writes."""
    return Field(default_factory=list, description=about)


class FleetThrustSetupForm(SetupForm):
    settings: FleetThrustSettings = Field(default_factory=lambda: FleetThrustSettings.model_validate({}))
    empires: Annotated[list[EmpireForm], Field(min_length=1, max_length=MOST_EMPIRES)] = Field(
        description="The players. `models` are the miniatures that each one owns, and `treasury` is in FT points."
    )
    systems: Annotated[list[SystemForm], Field(max_length=2000)] = _listing(
        "The stars. A hex is its column and then its row. Each system also takes the ring of hexes round it."
    )
    lanes: list[Pair] = _listing('Pairs of outer hexes, such as ["Alder.N", "Basalt.S"], that are one step apart.')
    alliances: list[Group] = _listing("Groups of empires that start as allies.")
    peace: list[Group] = _listing("Groups of empires that start at peace.")
    colonies: list[ColonyForm] = _listing(
        "An empire's first colony is its capital. One with no owner is neutral, and garrison = 2 gives it two Militia."
    )
    sites: list[SiteForm] = _listing("Planets where a colony can be founded.")
    squadrons: list[SquadronForm] = _listing(
        "The fleets. `at` is a system or a hex. A ship has a design, and a name of its own or a count."
    )
    brigades: list[BrigadeForm] = _listing(
        "The armies: `at` a planetary hex, or `aboard` a squadron. Those with one `draw` get the same command markers."
    )
    designs_from: Annotated[list[Text], Field(max_length=50), OneOrMore] = _listing("Files of common designs.")
    designs: list[OwnedDesignForm] = _listing(
        "Classes of ship. One with no owner is common to all. With book = false, the fog keeps it secret."
    )
    vehicles: list[ElementForm] = _listing("Dirtside II vehicles, besides the bundled ones.")
    teams: list[ElementForm] = _listing("Infantry teams, besides the bundled ones.")
    brigade_types: list[OwnedBrigadeTypeForm] = _listing("Types of brigade, besides militia, regular and elite.")

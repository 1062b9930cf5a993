"""A week's orders, as a player writes them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.engine.clashing_orders import Decides
from fleetthrust.core.forms.base import AnyCase, AsWhole, Count, Form, Name, OneOrMore
from fleetthrust.core.forms.names import fold
from fleetthrust.core.ruleset import ORDERS, OrdersForm
from fleetthrust.economy.orders import Treaty
from fleetthrust.rulesets.fleet_thrust.economy.government.form import GovernmentOrders
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.form import IntelligenceOrders
from fleetthrust.rulesets.fleet_thrust.economy.service.form import ServiceOrders
from fleetthrust.rulesets.fleet_thrust.economy.works.form import WorksOrders
from fleetthrust.rulesets.fleet_thrust.setup.form import Several
from fleetthrust.ships.squadron import Posture
from fleetthrust.story.names import Rename, ShipNames

Names = Annotated[list[Name], Field(max_length=200), OneOrMore]


class UnitOrder(Form):
    unit: Name


class Move(UnitOrder):
    """Sends a squadron or brigade somewhere, or sets how a squadron fights."""

    to: Name | None = None
    via: Names = Field(default_factory=list)
    company: Name | None = Field(None, alias="with")
    chase: Name | None = None
    posture: Annotated[Posture, AnyCase] | None = None
    target: Name | None = None
    rounds: Annotated[int, Field(ge=1, le=20), AsWhole] | None = None


def _only_how_to_fight(move: Mapping[str, Any]) -> bool:
    """Such an order leaves the squadron's course alone."""
    return any(map(move.get, ("posture", "target", "rounds"))) and not any(map(move.get, ("to", "with", "chase")))


class Hold(UnitOrder):
    """Ends a unit's standing order. A squadron then stays where it is, even if there are raiders in its system."""


class Land(UnitOrder):
    """Lands a brigade as soon as its ships are over the planet."""

    at: Name


class Embark(UnitOrder):
    """Takes a brigade aboard as soon as the squadron is over its planet. With `land`, the ships also fetch it, sail
    to that planet and land it, even if it is aboard them already."""

    aboard: Name
    land: Name | None = None


class Repair(UnitOrder):
    """Repairs and reloads a ship or squadron, or replaces a brigade's losses. With `at`, a squadron first sails to
    that yard; `home` is the nearest that is large enough."""

    at: Name | None = None


class Reload(Repair):
    """Replaces only fighters and ordnance. With `at`, a squadron first sails to that yard; `home` is the nearest.
    `fighters` changes the types that its carriers have."""

    fighters: Names = Field(default_factory=list)


# A brigade may be told both to embark and to land, and any other order to move replaces the two.
_COURSE, _LANDING = Decides("course", "unit"), Decides("landing", "unit")
_GOES_ON_TO_LAND = Decides("landing", "unit", when=lambda entry: entry.get("land"))
_SAILS_TO_A_YARD = Decides("course", "unit", when=lambda entry: entry.get("at"))


class Board(UnitOrder):
    """Storms an enemy base with a brigade, once its ships are in the base's hex."""

    base: Name


class Transfer(Form):
    """Moves ships, or whole squadrons, to a squadron in their hex or to a new one. With `sail`, that squadron then
    makes for this place."""

    ships: Annotated[Names, Field(min_length=1)]
    to: Name
    sail: Name | None = None


class Build(Form):
    """Orders ships at a yard, or brigades at a colony."""

    design: Name
    at: Name
    count: Several = 1
    name: Name | None = None
    squadron: Name | None = None
    pay: Count | None = None
    fighters: Names = Field(default_factory=list)


class Plans(Form):
    """Gives another empire the plans of a class of ship or a type of brigade, so that it may build them too."""

    design: Name
    to: Name


class Instalment(UnitOrder):
    """Changes the most paid in a week for a unit on order. Without `pay`, the rest is paid at once."""

    pay: Count | None = None


class WeeklyOrders(GovernmentOrders, WorksOrders, ServiceOrders, IntelligenceOrders, OrdersForm):
    seat: Name | None = None
    treaty: Annotated[list[Treaty], Decides("treaty", "with")] = Field(default_factory=list)
    plans: list[Plans] = Field(default_factory=list)
    transfer: list[Transfer] = Field(default_factory=list)
    organise: list[UnitOrder] = Field(default_factory=list)
    repair: Annotated[list[Repair], Decides("repair", "unit"), _SAILS_TO_A_YARD] = Field(default_factory=list)
    reload: Annotated[list[Reload], Decides("reload", "unit"), _SAILS_TO_A_YARD] = Field(default_factory=list)
    cancel: Annotated[list[UnitOrder], Decides("payment", "unit"), Decides("launch", "unit")] = Field(
        default_factory=list
    )
    instalment: Annotated[list[Instalment], Decides("payment", "unit")] = Field(default_factory=list)
    build: Annotated[list[Build], Field(max_length=200)] = Field(default_factory=list)
    move: Annotated[
        list[Move],
        Decides("course", "unit", when=lambda entry: not _only_how_to_fight(entry)),
        Decides("landing", "unit", when=lambda entry: not _only_how_to_fight(entry)),
        Decides("duty", "unit", when=lambda entry: fold(str(entry.get("posture"))) == Posture.RAID),
        Decides("posture", "unit", when=lambda entry: entry.get("posture") and _only_how_to_fight(entry)),
        Decides("target", "unit", when=lambda entry: entry.get("target") and _only_how_to_fight(entry)),
        Decides("rounds", "unit", when=lambda entry: entry.get("rounds") and _only_how_to_fight(entry)),
    ] = Field(default_factory=list)
    hold: Annotated[list[Hold], _COURSE, _LANDING] = Field(default_factory=list)
    embark: Annotated[list[Embark], _COURSE, _GOES_ON_TO_LAND] = Field(default_factory=list)
    land: Annotated[list[Land], _LANDING] = Field(default_factory=list)
    board: Annotated[list[Board], _COURSE, _LANDING] = Field(default_factory=list)
    first: list[UnitOrder] = Field(default_factory=list)
    ship_names: Annotated[list[ShipNames], OneOrMore] = Field(default_factory=list)
    rename: Annotated[list[Rename], Decides("name", "unit")] = Field(default_factory=list)


FORMS = {ORDERS: WeeklyOrders}

"""The referee's changes to designs: adding, correcting and retiring them, their owners, and players' models."""

from typing import Any, TypeVar

from fleetthrust.core.battle.model import NOBODY
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.retiring import RETIRE, Retire, retire
from fleetthrust.core.forms.base import Count, Form, Name
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problems
from fleetthrust.ground.design import ElementForm
from fleetthrust.ground.forces import NEW_BRIGADE_TYPE, NEW_TEAM, NEW_VEHICLE
from fleetthrust.ground.order_of_battle import BrigadeDesignForm
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.sight import keep_secret, those_who_know, unknown_designs
from fleetthrust.rulesets.fleet_thrust.referee.corrections import correct
from fleetthrust.rulesets.fleet_thrust.setup.forces import add_design
from fleetthrust.rulesets.fleet_thrust.setup.form import Owners
from fleetthrust.rulesets.fleet_thrust.setup.ground_designs import add_brigade_type, add_element
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.design import NEW_DESIGN
from fleetthrust.ships.drafting import DesignForm

Plain = TypeVar("Plain", bound=Form)


class NewDesign(DesignForm):
    """Adds a ship design, as a secret if it has an owner, or corrects one."""

    owner: Name | None = None
    replace: bool = False


class NewVehicle(ElementForm):
    """Adds a Dirtside II vehicle design, or corrects one."""

    replace: bool = False


class NewTeam(NewVehicle):
    """Adds a Dirtside II infantry team, or corrects one."""


class NewBrigadeType(BrigadeDesignForm):
    """Adds a group's own type of brigade, or corrects one."""

    replace: bool = False


class ChangeOwner(Form):
    """Says which empires a ship design or a type of brigade belongs to. If to nobody, it is common."""

    name: Name
    owner: Owners


class ChangeModels(Form):
    """Sets how many models a player has of a ship design, vehicle or team."""

    empire: Name
    design: Name
    count: Count


ADJUSTMENTS: dict[str, type[Form]] = {
    NEW_DESIGN: NewDesign,
    NEW_VEHICLE: NewVehicle,
    NEW_TEAM: NewTeam,
    NEW_BRIGADE_TYPE: NewBrigadeType,
    RETIRE: Retire,
    "owner": ChangeOwner,
    "models": ChangeModels,
}


def adjust(war: War, change: Any, ctx: Context, problems: Problems) -> None:
    match change:
        case NewDesign(replace=True, owner=str()):
            problems.at("owner").add("A correction keeps the design's owner. To change that, adjust its owner.")
        case NewDesign(replace=True):
            correct(war, _plain(DesignForm, change), ctx, problems)
        case NewVehicle(replace=True):
            correct(war, _plain(ElementForm, change), ctx, problems)
        case NewBrigadeType(replace=True):
            correct(war, _plain(BrigadeDesignForm, change), ctx, problems)
        case NewDesign():
            _new_design(war, change, ctx, problems)
        case NewVehicle():
            if element := add_element(war, _plain(ElementForm, change), problems):
                news = f"New {element.kind}: {element.name}, {element.points:,} DSII points."
                ctx.tell(news, EVERYBODY, News.REFEREE)
        case NewBrigadeType():
            if own := add_brigade_type(war, change, problems):
                news = f"New type of brigade: {own.name}, {own.type}, {own.points:,} DSII points, lift {own.lift:,}."
                ctx.tell(news, EVERYBODY, News.REFEREE)
        case Retire():
            if name := _class_named(war, change.name, problems):
                retire(war.state.retired, name, change.retired, those_who_know(war, name), ctx, problems)
        case ChangeOwner():
            _set_owners(war, change, ctx, problems)
        case ChangeModels():
            _set_models(war, change, ctx, problems)


def _plain(form: type[Plain], change: Form) -> Plain:
    return checked(form, {key: value for key, value in change.as_typed().items() if key not in ("owner", "replace")})


def _new_design(war: War, change: NewDesign, ctx: Context, problems: Problems) -> None:
    owner = change.owner and problems.at("owner").name(change.owner, war.empires, "empire")
    add_design(war, _plain(DesignForm, change), problems, book=False)
    if problems:
        return
    design = war.designs[change.name]
    figures = f"{design.name}, mass {design.mass:,}, {design.points:,} points."
    if owner:
        keep_secret(war, owner, design.name)
        ctx.tell(f"New design of {owner}: {figures}", owner, News.REFEREE, empire=owner)
    else:
        ctx.tell(f"New design: {figures}", EVERYBODY, News.REFEREE)


def _class_named(war: War, typed: str, problems: Problems) -> str | None:
    return problems.at("name").name(typed, [*war.designs, *war.brigade_types], "ship design or type of brigade")


def _set_owners(war: War, change: ChangeOwner, ctx: Context, problems: Problems) -> None:
    name = _class_named(war, change.name, problems)
    named = [problems.at("owner").name(each, [*war.empires, NOBODY], "empire") for each in change.owner]
    if name is None or problems:
        return
    war.state.owners.pop(name, None)
    if owners := [empire for empire in war.empires if empire in named]:
        war.state.owners[name] = owners
    news = f"The {name} class {f'belongs to {listed(owners)}' if owners else 'is common'}."
    ctx.tell(news, those_who_know(war, name), News.REFEREE)


def _set_models(war: War, change: ChangeModels, ctx: Context, problems: Problems) -> None:
    empire = problems.at("empire").find(change.empire, war.empires, "empire")
    if empire is None:
        return
    known = [*(name for name in war.designs if name not in unknown_designs(war, empire.name)), *war.elements]
    if design := problems.at("design").name(
        change.design, known, f"ship design, vehicle or team that {empire.name} knows"
    ):
        empire.models[design] = change.count
        news = f"{empire.name} has {counted(change.count, 'miniature')} of the {design}."
        ctx.tell(news, empire.name, News.REFEREE, empire=empire.name)

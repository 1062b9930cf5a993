"""The referee's changes to politics, crews, morale and officers, and the referee's hand on rebels."""

from typing import Annotated, Literal

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AnyCase, Count, Form, Name, Whole
from fleetthrust.core.problems import Problems
from fleetthrust.economy import (
    crews,
)
from fleetthrust.economy.polity import Economy
from fleetthrust.rulesets.lightyear.staff import Staff
from fleetthrust.rulesets.lightyear.war import War


class ChangePolitics(Form):
    """Sets an empire's political modifier, the state of its economy or its research total."""

    empire: Name
    modifier: Count | None = None
    economy: Annotated[Economy, AnyCase] | None = None
    research: Count | None = None


class ChangeCrew(Form):
    """Sets the quality of a unit's crew."""

    empire: Name
    name: Name
    quality: Annotated[Literal["raw", "green", "trained", "veteran", "crack", "elite"], AnyCase]


class ChangeMorale(Form):
    """Sets an empire's fleet morale."""

    empire: Name
    morale: Whole


class GrantLegend(Form):
    """Makes an officer Elite, and killed only with the flag unit. Each empire has one in a game."""

    empire: Name
    officer: Name


class CommandRebels(Form):
    """Has rebels or pirates asked for orders each week, for the referee to write; commanded = false ends that."""

    empire: Name
    commanded: bool = True


Change = ChangePolitics | ChangeCrew | ChangeMorale | GrantLegend | CommandRebels
ADJUSTMENTS: dict[str, type[Form]] = {
    "politics": ChangePolitics,
    "crew": ChangeCrew,
    "morale": ChangeMorale,
    "legend": GrantLegend,
    "rebels": CommandRebels,
}


def adjust(war: War, change: Change, ctx: Context, problems: Problems) -> None:
    if (empire := problems.at("empire").find(change.empire, war.state.empires, "empire")) is None:
        return
    match change:
        case ChangePolitics():
            changes = change.model_dump(exclude={"empire"}, exclude_none=True)
            if not changes:
                problems.add(f"Say what to change about {empire.name}: modifier, economy or research.")
            for key, value in changes.items():
                setattr(empire.polity, key, value)
                ctx.tell(f"The {key} of {empire.name} is now {value}.", empire.name)
        case ChangeCrew():
            if unit := Staff(war, empire.name, ctx).unit(change.name, problems.at("name")):
                unit.crew = crews.Crew(change.quality)
                ctx.tell(f"The crew of {unit.name} is now {change.quality.title()}.", empire.name)
        case ChangeMorale():
            empire.spirit.morale = change.morale
            ctx.tell(f"The morale of {empire.name} is now {change.morale:+}.", empire.name)
        case GrantLegend() if empire.had_legend:
            problems.add(f"{empire.name} has had its one legend.")
        case GrantLegend():
            named = {each.name: each for each in empire.officers}
            if officer := problems.at("officer").find(change.officer, named, f"officer of {empire.name}"):
                officer.quality, officer.legend, officer.untried, empire.had_legend = "elite", True, False, True
                ctx.tell(f"{officer.name} becomes a legend.", empire.name)
        case CommandRebels() if empire.player:
            problems.at("empire").add(f"{empire.name} has a player. Name a force of rebels or pirates.")
        case CommandRebels():
            empire.commanded = change.commanded
            now = "take the referee's orders" if change.commanded else "be asked for no orders"
            ctx.tell(f"From next week, {empire.name} will {now}.", empire.name)

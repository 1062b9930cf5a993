"""The referee's changes to politics, and his hand on pirates and rebels."""

from typing import Annotated

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AnyCase, Count, Form, Name
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy.polity import Economy
from fleetthrust.rulesets.fleet_thrust.war import War


class CommandRebels(Form):
    """Has rebels or pirates asked for orders each week, for the referee to write, or ends that."""

    name: Name
    commanded: bool = True


class ChangePolitics(Form):
    """Sets an empire's political modifier, the state of its economy or its research total."""

    name: Name
    modifier: Count | None = None
    economy: Annotated[Economy, AnyCase] | None = None
    research: Count | None = None


ADJUSTMENTS: dict[str, type[Form]] = {"rebels": CommandRebels, "politics": ChangePolitics}


def adjust(war: War, change: CommandRebels | ChangePolitics, ctx: Context, problems: Problems) -> None:
    if isinstance(change, CommandRebels):
        _command(war, change, ctx, problems)
    else:
        _politics(war, change, ctx, problems)


def _command(war: War, change: CommandRebels, ctx: Context, problems: Problems) -> None:
    outlaws = {name: each for name, each in war.empires.items() if not each.player}
    if empire := problems.at("name").find(change.name, outlaws, "force of rebels or pirates"):
        empire.commanded = change.commanded
        now = "take the referee's orders" if empire.commanded else "be asked for no orders"
        ctx.tell(f"From next week, {empire.name} will {now}.", empire.name, News.REFEREE, empire=empire.name)


def _politics(war: War, change: ChangePolitics, ctx: Context, problems: Problems) -> None:
    empire = problems.at("name").find(change.name, {each.name: each for each in war.players()}, "player's empire")
    changes = change.model_dump(exclude={"name"}, exclude_none=True)
    if not changes:
        problems.add(
            f"Say what to change about {change.name}: modifier, economy, research.",
            lacks=["modifier", "economy", "research"],
        )
    elif empire:
        government = empire.government
        for key, value in changes.items():
            setattr(government, key, value)
        now = f"modifier {government.modifier}, economy {government.economy}, research {government.research}"
        ctx.tell(f"{empire.name}: {now}.", empire.name, News.REFEREE, empire=empire.name)

"""What kills, losses and colonies do to an empire's morale."""

from typing import Unpack

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import About, News
from fleetthrust.economy import morale
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.war import War


def shift(
    war: War, name: str, change: int, why: str, ctx: Context, kind: News = News.CREW, **about: Unpack[About]
) -> None:
    war.state.empires[name].spirit.morale += change
    about["empire"] = name
    _tell(war, name, change, why, ctx, kind, about)


def _tell(war: War, name: str, change: int, why: str, ctx: Context, kind: News, about: About) -> None:
    if change:
        text = f"Morale {change:+} for {why}: {name} is at {war.state.empires[name].spirit.morale:+}."
        ctx.tell(text, name, kind, **about)


def count_loss(war: War, unit: Unit, by: str, ctx: Context) -> None:
    """A unit destroyed or captured, while it still has its old owner."""
    for name, count, why in ((unit.owner, morale.count_losses, "losses"), (by, morale.count_kills, "kills")):
        change = count(war.state.empires[name].spirit, unit.design.cost, war.tables.lightyear_service)
        _tell(war, name, change, why, ctx, News.CREW, {"empire": name})


def colony_changed(war: War, size: int, loser: str, winner: str | None, ctx: Context) -> None:
    shift(war, loser, -size, "losing a colony", ctx)
    if winner:
        shift(war, winner, size, "taking a colony", ctx)

"""A referee's changes to crews, morale and officers."""

from collections.abc import Iterable
from typing import Annotated, Literal

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AnyCase, Form, Name
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Problems
from fleetthrust.economy.adjustments import ChangeMorale, GrantLegend
from fleetthrust.economy.crews import Crew
from fleetthrust.economy.officers import find_officer
from fleetthrust.rulesets.fleet_thrust.economy.service import crews, officers
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War, subject
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


class ChangeCrew(Form):
    """Sets the crew quality of a ship, or of every ship in a squadron."""

    name: Name
    quality: Annotated[Literal["raw", "green", "trained", "veteran", "crack", "elite"], AnyCase]


ADJUSTMENTS: dict[str, type[Form]] = {"crew": ChangeCrew, "morale": ChangeMorale, "legend": GrantLegend}


def adjust(war: War, change: Form, ctx: Context, problems: Problems) -> None:
    match change:
        case ChangeCrew():
            _change_crew(war, change, ctx, problems)
        case ChangeMorale():
            if empire := problems.at("empire").find(change.empire, war.empires, "empire"):
                empire.service.morale = change.morale
                news = f"The morale of {empire.name} is now {change.morale:+}."
                ctx.tell(news, empire.name, News.REFEREE, empire=empire.name)
        case GrantLegend():
            if empire := problems.at("empire").find(change.empire, war.empires, "empire"):
                _grant_legend(war, empire, change.officer, ctx, problems)


def _change_crew(war: War, change: ChangeCrew, ctx: Context, problems: Problems) -> None:
    units: dict[str, tuple[Ship | Squadron, Squadron]] = {}
    for squadron in war.squadrons.values():
        members: Iterable[Ship | Squadron] = (squadron, *squadron.ships)
        units |= {f"{squadron.owner}/{each.name}": (each, squadron) for each in members}
    alike = [key for key, (unit, _) in units.items() if fold(unit.name) == fold(change.name)]
    if len(alike) > 1:
        problems.at("name").add(f'More than one empire has a unit called "{change.name}".', alike[0])
    elif found := problems.at("name").find(alike[0] if alike else change.name, units, "ship or squadron"):
        unit, squadron = found
        if _is_free(war, squadron, problems):
            for ship in unit.ships if isinstance(unit, Squadron) else [unit]:
                crews.man(ship, Crew(change.quality))
            news = f"{unit.name} is now crewed by {change.quality.title()} hands."
            ctx.tell(news, squadron.owner, News.REFEREE, empire=squadron.owner, **subject(unit))


def _grant_legend(war: War, empire: Empire, typed: str, ctx: Context, problems: Problems) -> None:
    officers.call_the_roll(war, empire, ctx)
    officer = find_officer(empire.service.officers, typed, empire.name, problems.at("officer"))
    if empire.service.had_legend:
        problems.add(f"{empire.name} has already had its one legend.")
    elif officer and ((unit := officers.command_of(war, officer)) is None or _is_free(war, unit, problems)):
        officer.quality, officer.legend, officer.untried, empire.service.had_legend = "elite", True, False, True
        officers.rate(war, officer, max(officer.rating, officers.RATING_AT["elite"]))
        news = f"{officer.name} of {empire.name} has become a legend."
        ctx.tell(news, empire.name, News.OFFICER, empire=empire.name, officer=officer.name)


def _is_free(war: War, unit: officers.Force, problems: Problems) -> bool:
    if battle := war.frozen().get(officers.hex_of(war, unit)):
        problems.add(f"{unit.name} cannot be changed until {battle} has a result.")
    return not battle

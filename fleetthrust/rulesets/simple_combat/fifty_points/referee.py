"""The referee's changes: what the rulings leave to them, and putting mistakes right."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import AsWhole, Count, Form, Name, Positive, Whole
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.events import News
from fleetthrust.core.output.pickers import Pickers, among
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Referee
from fleetthrust.rulesets.simple_combat.fifty_points.invariants import faults, unfit_for_the_rules
from fleetthrust.rulesets.simple_combat.fifty_points.rulings import RULINGS
from fleetthrust.rulesets.simple_combat.fifty_points.state import Power, Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.orders import ALLOCATE
from fleetthrust.rulesets.simple_combat.rulings import COMBAT_RULINGS


class Logs(Form):
    """Credits a power with logs of 100 words or more."""

    empire: Name
    count: Whole = 1


class Experience(Form):
    """Gives a power experience points, or takes them with a minus sign."""

    empire: Name
    points: Whole


class Refit(Form):
    """Makes a ship's captain elite, or sets its hull or damage: after a hit-and-run raid, say."""

    empire: Name
    ship: Name
    elite: bool | None = None
    hull: Annotated[int, Field(ge=1, le=1000), AsWhole] | None = None
    damage: Count | None = None


class Privateer(Form):
    """Adds a privateer of any class to a fleet of a military or covert power."""

    empire: Name
    fleet: Name
    design: Name
    name: Name | None = None
    hull: Annotated[Positive, Field(le=1000)] | None = None


FORMS: dict[str, type[Form]] = {"logs": Logs, "experience": Experience, "ship": Refit, "privateer": Privateer}


class FiftyPointsReferee(Referee[Settlement]):
    decisions: Mapping[str, str] = {ALLOCATE: "how a ship in a fight spends its points"}

    def rulings(self) -> list[Section]:
        return [Section("Simple Combat", COMBAT_RULINGS), Section(self.rules.title, RULINGS)]

    def pickers(self, state: Settlement, what: str, subject: str) -> Pickers:
        war: War = self.rules.war(state)
        if not subject:
            return {"empire": among(state.powers)}
        return {
            "empire": among(state.powers),
            "ship": {"": [Option(each.name, note=war.combat.classes[each.kind].name) for each in war.ships(subject)]},
            "fleet": among(each.name for each in war.fleets(subject)),
            "design": {"": [Option(code, each.name) for code, each in war.combat.classes.items()]},
        }

    def adjust(self, state: Settlement, change: Any, ctx: Context, problems: Problems) -> None:
        power = problems.at("empire").find(change.empire, state.powers, "power")
        if power is None:
            return
        war, name = self.rules.war(state), power.name
        if isinstance(change, Logs):
            if power.logs + change.count < 0:
                problems.at("count").add(f"{name} has only {counted(power.logs, 'log')}.")
            power.logs += change.count
            ctx.tell(f"{name} now has {counted(power.logs, 'log')}.", name, News.REFEREE, empire=name)
        elif isinstance(change, Experience):
            if power.experience + change.points < 0:
                problems.at("points").add(f"{name} has only {power.experience} experience.")
            power.experience += change.points
            ctx.tell(f"{name} now has {power.experience} experience.", name, News.REFEREE, empire=name)
        elif isinstance(change, Refit):
            _refit(war, power, change, ctx, problems)
        else:
            _hire(war, power, change, ctx, problems)

    def rules_changed(self, state: Settlement, ctx: Context, problems: Problems) -> None:
        for fault in unfit_for_the_rules(self.rules.war(state)):
            problems.add(fault)

    def faults(self, state: Settlement) -> list[str]:
        return list(faults(self.rules.war(state)))


def _refit(war: War, power: Power, change: Refit, ctx: Context, problems: Problems) -> None:
    ship = problems.at("ship").pick(change.ship, war.ships(power.name), f"ship of {power.name}")
    if ship is None:
        return
    if fight := war.state.fight_with(ship):
        problems.at("ship").add(f"{ship.name} is fighting in {fight.id}. Settle that first.")
    if change.elite is not None:
        ship.hull = war.combat.usual_hull(change.elite)
    ship.hull = change.hull or ship.hull
    ship.damage = ship.damage if change.damage is None else change.damage
    fate, kind = ("", News.REFEREE) if ship.left > 0 else (", and is destroyed", News.LOSS)
    ctx.tell(f"{ship.name} now has damage {ship.track}{fate}.", power.name, kind, empire=power.name, unit=ship.name)
    if ship.left <= 0:
        war.remove({ship.id})


def _hire(war: War, power: Power, change: Privateer, ctx: Context, problems: Problems) -> None:
    fleet = problems.at("fleet").pick(change.fleet, war.fleets(power.name), f"fleet of {power.name}")
    kind = war.combat.class_called(change.design, problems.at("design"))
    if power.doctrine == "diplomatic":
        problems.at("empire").add(f"{power.name} is diplomatic. Only military and covert powers employ privateers.")
    if change.name and match(change.name, (ship.name for ship in war.ships(power.name))):
        problems.at("name").add(f"{power.name} already has a ship called {change.name}.")
    if fleet and kind and not problems:
        number = war.new_id()
        ship = war.combat.new_ship(number, change.name or f"Privateer {number}", power.name, kind, hull=change.hull)
        fleet.ships.append(ship)
        war.tell_of(ctx, fleet, f"{ship.name}, a privateer {kind}, joins {fleet.name}.", News.LAUNCH, unit=ship.name)

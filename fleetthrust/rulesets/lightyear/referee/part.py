"""Makes the referee's changes."""

from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.events import News
from fleetthrust.core.output.pickers import Pickers, among, under
from fleetthrust.core.output.wording import in_words, listed
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Referee
from fleetthrust.economy.adjustments import ChangeMorale, GrantLegend
from fleetthrust.economy.crews import Crew
from fleetthrust.rulesets.lightyear import invariants
from fleetthrust.rulesets.lightyear.designs import pricing
from fleetthrust.rulesets.lightyear.designs.form import NewDesign, make_design
from fleetthrust.rulesets.lightyear.orders.context import Command
from fleetthrust.rulesets.lightyear.referee import adjustments
from fleetthrust.rulesets.lightyear.reports.designs import ratings
from fleetthrust.rulesets.lightyear.rulings import RULINGS
from fleetthrust.rulesets.lightyear.setup.form import UnitsForm
from fleetthrust.rulesets.lightyear.setup.start import add_units
from fleetthrust.rulesets.lightyear.state import Cluster, Colony
from fleetthrust.rulesets.lightyear.war import War


class LightYearReferee(Referee[Cluster]):
    readings = RULINGS

    def faults(self, state: Cluster) -> list[str]:
        return list(invariants.faults(self.rules.war(state)))

    def pickers(self, state: Cluster, what: str, subject: str) -> Pickers:
        war: War = self.rules.war(state)
        if what == "design":
            return {"empire": among(name for name, each in state.empires.items() if each.player)}
        empires = among(name for name, each in state.empires.items() if what != "rebels" or not each.player)
        if (own := state.empires.get(subject)) is None:
            return {"empire": empires}
        units = under((e.at or "In hyperspace", Option(e.name, note=e.design.name)) for e in war.units_of(subject))
        return {
            "empire": empires,
            "unit": units,
            "name": units,
            "system": among(state.systems),
            "at": among(state.systems),
            "design": among(own.designs),
            "force": among(each.name for each in war.forces_of(subject)),
            "officer": among(each.name for each in own.officers),
        }

    def adjust(self, state: Cluster, change: Any, ctx: Context, problems: Problems) -> None:
        if isinstance(change, NewDesign):
            _add_design(self.rules.war(state), change, ctx, problems)
        elif state.engagements:
            problems.add("Settle the battles that are waiting first.")
        elif empire := problems.at("empire").name(change.empire, state.empires, "empire"):
            _adjust_map(Command(self.rules.war(state), empire, ctx), change, problems)


def _adjust_map(command: Command, change: Any, problems: Problems) -> None:
    match change:
        case UnitsForm():
            add_units(command.war, change, command.own.designs, problems)
        case adjustments.UnitChange():
            _change_unit(command, change, problems)
        case adjustments.ColonyChange():
            if system := command.system(change.system, problems.at("system")):
                system.colony = Colony(command.empire, change.size) if change.size else None
        case adjustments.EmpireChange():
            command.own.tech = change.tech
        case _:
            _adjust_people(command, change, problems)
            return
    command.tell(f"The referee makes a change: {in_words(change.as_typed())}.", News.REFEREE)


def _change_unit(command: Command, change: adjustments.UnitChange, problems: Problems) -> None:
    war, unit = command.war, command.unit(change.unit, problems.at("unit"))
    if unit is None:
        return
    left = change.endurance
    if left > unit.design.endurance:
        problems.at("endurance").add(f"{unit.name} has endurance {unit.design.endurance} when whole.")
        return
    unit.lost = unit.design.endurance - left
    unit.unbuilt = min(unit.unbuilt, unit.lost)
    if not left:
        del war.state.units[unit.id]
        war.tidy()


def _adjust_people(command: Command, change: Any, problems: Problems) -> None:
    empire = command.own
    match change:
        case adjustments.ChangePolitics():
            changes = change.model_dump(exclude={"empire"}, exclude_none=True)
            if not changes:
                problems.add(
                    f"Say what to change about {empire.name}: modifier, economy or research.",
                    lacks=["modifier", "economy", "research"],
                )
            for key, value in changes.items():
                setattr(empire.polity, key, value)
                command.tell(f"The {key} of {empire.name} is now {value}.", News.REFEREE)
        case adjustments.ChangeCrew():
            if unit := command.unit(change.name, problems.at("name")):
                unit.crew = Crew(change.quality)
                command.tell(f"The crew of {unit.name} is now {change.quality.title()}.", News.REFEREE, unit=unit.name)
        case ChangeMorale():
            empire.spirit.morale = change.morale
            command.tell(f"The morale of {empire.name} is now {change.morale:+}.", News.REFEREE)
        case GrantLegend() if empire.had_legend:
            problems.add(f"{empire.name} has had its one legend.")
        case GrantLegend():
            if officer := problems.at("officer").pick(change.officer, empire.officers, f"officer of {empire.name}"):
                officer.quality, officer.legend, officer.untried, empire.had_legend = "elite", True, False, True
                command.tell(f"{officer.name} becomes a legend.", News.OFFICER, officer=officer.name)
        case adjustments.CommandRebels() if empire.player:
            problems.at("empire").add(f"{empire.name} has a player. Name a force of rebels or pirates.")
        case adjustments.CommandRebels():
            empire.commanded = change.commanded
            now = "take the referee's orders" if change.commanded else "be asked for no orders"
            command.tell(f"From next week, {empire.name} will {now}.", News.REFEREE)


def _add_design(war: War, form: NewDesign, ctx: Context, problems: Problems) -> None:
    """An empire may hold a class before it has the tech level to build it."""
    empires = [each for each in war.state.empires.values() if each.player]
    if form.empire is not None:
        named = problems.at("empire").pick(form.empire, empires, "empire")
        empires = [named] if named else []
    for empire in empires:
        if taken := match(form.name, empire.designs):
            problems.at("name").add(f'{empire.name} already has a design called "{taken}".')
    design = make_design(form, war.tables, problems)
    if design is None or problems:
        return
    for empire in empires:
        empire.designs[design.name] = design
        if form.book:
            empire.fees_paid.append(design.name)
    names = [each.name for each in empires]
    tech = pricing.tech_needed(design, war.tables.lightyear_game_units)
    ctx.tell(
        f"{design.name} ({ratings(design)}) costs {design.cost:,} and needs tech level {tech}. "
        f"It is open to {listed(names)}.",
        names,
        News.REFEREE,
    )

"""Starts a series from a setup, or writes a fair setup."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.forms.renaming import renamed
from fleetthrust.core.output.introduction import Introduction
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import Setup
from fleetthrust.rulesets.galactic import series
from fleetthrust.rulesets.galactic.combat import invasion
from fleetthrust.rulesets.galactic.orders.context import Command
from fleetthrust.rulesets.galactic.orders.form import FULL_YARDS, Bases, Targets
from fleetthrust.rulesets.galactic.setup.form import GalacticSetupForm, TeamForm
from fleetthrust.rulesets.galactic.state import Galaxy, Leader, Planet, Team
from fleetthrust.rulesets.galactic.war import War
from fleetthrust.space.planet_list import read_planet_list, renamed_planet_list

MOST_LEADERS = 3
WORTH_FIGHTING_FOR = 3  # the least class of a generated base or shared target


class GalacticSetup(Setup[Galaxy]):
    introduction = Introduction(
        "A regime against its insurgents, hour by hour, with nothing hidden. Each side is a team, which several "
        "people can share. The first empire is the regime.",
        range(2, 3),
        "About 15 turns",
        "Not needed. It has units of its own, and dice can settle its battles.",
        {"broken-diadem": "Two teams fight a series of three campaigns, in about 45 turns."},
    )

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        """Deals out twins: worlds of the same class, sector and leg. One target is the same for both teams."""
        if len(players) != 2:
            raise Refused(
                f"The galactic campaign is for 2 teams, not {len(players)}. Several players may share a team."
            )
        listed = {
            each.name: each for each in read_planet_list("\n".join(self.rules.tables.galactic.planets), Problems())
        }
        alike: dict[tuple[int, str, int], list[str]] = {}
        for name in dice.draw("worlds", (name for name, each in listed.items() if each.ground and not each.moon_of)):
            alike.setdefault((listed[name].level, listed[name].sector, listed[name].leg), []).append(name)
        twins = [names[:2] for names in alike.values() if len(names) > 1]
        twins.sort(key=lambda pair: listed[pair[0]].level < WORTH_FIGHTING_FOR)
        single = [names[0] for (level, _, _), names in alike.items() if len(names) == 1 and level >= WORTH_FIGHTING_FOR]
        if len(twins) < 3 or not single:
            raise Refused("The table's planets are too few to deal out evenly. Write a setup instead.")
        target = twins[1 + dice.roll("target", len(twins) - 2)]
        teams, centres = [], []
        for seat, (name, side) in enumerate(zip(players, ("regime", "insurgent"), strict=True)):
            own = [pair[seat] for pair in twins]
            picks = {"hq": own[0], "support": own[1], "targets": [single[0], target[1 - seat]]}
            teams.append({"name": name, "side": side, "planets": own, **picks})
            centres += [{"planet": each, "centres": FULL_YARDS[: listed[each].level]} for each in own[:2]]
        return {"centres": centres, "teams": teams}

    def places(self, setup: dict[str, Any], state: Galaxy) -> list[str]:
        return [each.name for each in self.rules.war(state).systems() or state.planets.values()]

    def rename(self, setup: dict[str, Any], state: Galaxy, names: Mapping[str, str]) -> dict[str, Any]:
        keys = {"teams": ("planets", "haven", "loyal", "hq", "support", "targets"), "centres": ("planet",)}
        text = setup.get("planet_list") or "\n".join(self.rules.tables.galactic.planets)
        return renamed(setup, keys, names) | {"planet_list": renamed_planet_list(text, names)}

    def start(self, setup: GalacticSetupForm, ctx: Context) -> Galaxy:
        problems, settings, tables = Problems(), self.rules.settings, self.rules.tables
        text = "\n".join(tables.galactic.planets) if setup.planet_list is None else setup.planet_list
        planets = {each.name: Planet(**asdict(each)) for each in read_planet_list(text, problems.at("planet_list"))}
        if sorted(team.side for team in setup.teams) != ["insurgent", "regime"]:
            problems.at("teams").add(
                'There must be two teams, one with side = "regime" and one with side = "insurgent".'
            )
        elif match(setup.teams[0].name, [setup.teams[1].name]):
            problems.at("teams", 1, "name").add(f"Both teams are called {setup.teams[0].name}.")
        problems.refuse()
        war = War(Galaxy(planets, {each.name: Team(each.name, each.side) for each in setup.teams}), settings, tables)
        for team, here in problems.each("teams", setup.teams):
            _settle(war, team, here)
            _appoint(war, team, here)
            ctx.ledger.earn(team.name, tables.galactic.start_money, "opening", "for campaign 1")
        for centres, here in problems.each("centres", setup.centres):
            if planet := here.at("planet").find(centres.planet, planets, "planet"):
                invasion.fit_centres(planet, centres, here)
        for team, here in problems.each("teams", setup.teams):
            _make_picks(Command(war, team.name, ctx), team, here)
        problems.refuse()
        return war.state


def _settle(war: War, team: TeamForm, problems: Problems) -> None:
    claims = [("haven", team.haven, problems.at("haven"))] if team.haven else []
    for key, names in (("planets", team.planets), ("loyal", team.loyal)):
        claims += [(key, name, here) for name, here in problems.each(key, names)]
    for key, name, here in claims:
        if (planet := here.find(name, war.state.planets, "planet")) is None:
            continue
        if planet.owner not in (None, team.name):
            here.add(f"{planet.name} already belongs to {planet.owner}.")
        planet.owner = team.name
        if key == "haven":
            planet.haven_of = team.name
        elif key == "loyal" and planet.ground:
            here.add(f"{planet.name} has ground, and only a world with none can be loyal.")
        elif key == "loyal":
            planet.reverts_to = team.name


def _appoint(war: War, team: TeamForm, problems: Problems) -> None:
    leaders = war.forces.leaders
    if len(team.leaders) > MOST_LEADERS:
        problems.at("leaders").add(f"A team has at most {MOST_LEADERS} leaders, not {len(team.leaders)}.")
    for leader, here in problems.each("leaders", team.leaders):
        if match(leader.name, [each.name for each in leaders]):
            here.at("name").add(f"There is already a leader called {leader.name}.")
        leaders.append(Leader(leader.name, team.name, leader.kind, leader.prestige))
    if not team.leaders:
        for kind in ("admiral", "general", "consular"):
            leaders.append(Leader(series.leader_name(war), team.name, kind))


def _make_picks(command: Command, team: TeamForm, problems: Problems) -> None:
    """Picks that the setup leaves out are asked for."""
    if team.hq or team.support:
        series.pick_bases(command, Bases(empire=team.name, hq=team.hq, support=team.support), problems)
    elif all(each.haven_of for each in series.possible_bases(command.war, team.name)):
        problems.at("planets").add(f"{team.name} needs a planet for its HQ.")
    if len(team.targets) not in (0, 2):
        problems.at("targets").add(f"A team has 2 targets, not {len(team.targets)}.")
    elif team.targets:
        own = Problems()
        series.pick_targets(command, Targets(empire=team.name, primary=team.targets[0], secondary=team.targets[1]), own)
        problems.found += [replace(each, path=(*problems.path, "targets")) for each in own.found]
    if len(series.possible_targets(command.war, team.name)) < 2:
        problems.at("planets").add(f"{team.name} needs 2 neutral or enemy systems to pick as targets.")

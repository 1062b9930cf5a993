"""The scenarios that fit a battle, and the referee's choice among them."""

from pathlib import Path

from fleetthrust.core.battle.plan import Plan
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.engine.scenario_choice import on_offer
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.commands.change import Change, Done
from ftbridge.commands.sent_results import waiting_claims


def _offered(runner: Runner, typed: str) -> tuple[str, Plan, dict[str, str]]:
    battle, titles = on_offer(runner.rules, runner.game.state, typed)
    if battle.plan is None:
        raise Refused(f"{battle.id} has a plain set-up, so there is no scenario to choose.")
    return battle.id, battle.plan, titles


def fitting(runner: Runner, typed: str) -> Description[Facts]:
    battle, plan, titles = _offered(runner, typed)
    rows: list[list[Cell]] = [[id, title, "chosen" * (id == plan.scenario)] for id, title in titles.items()]
    return Description(
        [Section(f"Scenarios that fit {battle}", table=Table(["Id", "Scenario", ""], rows))],
        {"battle": battle, "scenario": plan.scenario, "fits": [{"id": id, "title": e} for id, e in titles.items()]},
    )


def choose(change: Change, folder: Path, typed: str, wanted: str) -> Done:
    if found := change.settled(typed):
        raise Refused(f"{found[0].battle.id} is already settled. Undo its result first.")
    battle, plan, titles = _offered(change.runner, typed)
    problems, ids = Problems(), {title: id for id, title in titles.items()}
    scenario = ids.get(match(wanted, ids) or "") or problems.name(wanted, titles, f"scenario that fits {battle}")
    if scenario is None:
        raise Refused(problems.found)
    if claim := waiting_claims(folder, change.runner).get(battle):
        raise Refused([Problem(f"{battle} was played, so its scenario cannot be changed. {claim.words}")])
    if scenario == plan.scenario:
        raise Refused(f"{battle} already has that scenario.")
    lines = change.play(journal.ChooseScenario(battle, scenario))
    return Done(f"{battle} is now {titles[scenario]}. Print its pack again.", lines)

"""The referee's choice of another scenario for a battle."""

from typing import Any

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.journal import ChooseScenario
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import RuleSet


def unfought(rules: RuleSet[Any], state: Any) -> list[str]:
    """The pending battles, and those that wait on them."""
    return rules.pending(state) + rules.combat.expected(state)


def on_offer(rules: RuleSet[Any], state: Any, typed: str) -> tuple[Battle, dict[str, str]]:
    """The battle, and the titles of the scenarios that fit it, by id."""
    problems = Problems()
    battle_id = problems.at("battle").name(typed, unfought(rules, state), "pending battle")
    if battle_id is None:
        raise Refused(problems.found)
    return rules.combat.battle(state, battle_id), rules.combat.scenarios(state, battle_id)


def choose_scenario(rules: RuleSet[Any], state: Any, entry: ChooseScenario, ctx: Context) -> None:
    battle, titles = on_offer(rules, state, entry.battle)
    if entry.scenario not in titles:
        others = f"Those that do: {listed(titles)}." if titles else "It has a plain set-up."
        raise Refused(f"The scenario {entry.scenario} does not fit {battle.id}. {others}")
    rules.combat.choose_scenario(state, battle.id, entry.scenario, ctx)
    news = f"The referee changes the scenario of {battle.id} to {titles[entry.scenario]}."
    ctx.tell(news, battle.empires, News.BATTLE, battle=battle.id, place=battle.place)

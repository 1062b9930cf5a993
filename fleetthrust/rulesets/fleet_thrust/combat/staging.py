"""Gives a battle its scenario when it is raised, and its plan whenever it is asked for."""

from collections.abc import Iterator
from contextlib import contextmanager

from fleetthrust.core.battle.model import Battle, Side
from fleetthrust.core.battle.plan import Plan
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.rulesets.fleet_thrust.characters import ground_character, space_character
from fleetthrust.rulesets.fleet_thrust.combat.situation import circumstances, sides_of, situation_of
from fleetthrust.rulesets.fleet_thrust.combat.story import story_of
from fleetthrust.rulesets.fleet_thrust.state import Engagement, Staging
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.scenarios.choosing import choose, fitting
from fleetthrust.scenarios.planning import make_plan

REMEMBERED = 2  # of a player's scenarios, which the next draw avoids


@contextmanager
def staging_new_battles(war: War, ctx: Context) -> Iterator[None]:
    """Those raised inside it get scenarios. Dice settle an overrun, and a boarding has a table of its own."""
    before = dict(war.state.engagements)
    yield
    for engagement in war.state.engagements.values() if war.settings.scenarios == "missions" else ():
        old = before.get(engagement.id)
        if engagement is not old and not (engagement.overrun or engagement.base):
            _stage(war, engagement, old.staging if old else None, ctx)


def _stage(war: War, engagement: Engagement, printed: Staging | None, ctx: Context) -> None:
    """A landing that waited keeps the table that was `printed` for it, and the scenario if that still fits."""
    if engagement.colony:
        character = ground_character(war.state, ctx.dice, engagement.colony, engagement.ground or 1)
    else:
        character = space_character(war.state, ctx.dice, engagement.hex)
    layout = printed.layout if printed else ctx.dice.aside("scenarios").roll(engagement.id, 1_000_000_000)
    staging = Staging("", layout, character, story_of(war, engagement), circumstances(war, engagement))
    engagement.staging = staging
    situation = situation_of(war, engagement, staging, sides_of(war, engagement))
    if printed and printed.scenario in fitting(situation, war.tables.scenarios):
        staging.scenario = printed.scenario
        return
    for force in situation.forces:
        force.recent = [each for empire in force.side.empires for each in war.empires[empire].scenarios]
    set_scenario(war, engagement, choose(situation, war.tables.scenarios, _dice(staging)))


def set_scenario(war: War, engagement: Engagement, scenario: str) -> None:
    if staging := engagement.staging:
        for empire in (war.empires[name] for name in engagement.empires if war.empires[name].player):
            others = [each for each in empire.scenarios if each != staging.scenario]
            empire.scenarios = [*others, scenario][-REMEMBERED:]
        staging.scenario = scenario


def scenarios_for(war: War, engagement: Engagement) -> dict[str, str]:
    if not (staging := engagement.staging):
        return {}
    return fitting(situation_of(war, engagement, staging, sides_of(war, engagement)), war.tables.scenarios)


def plan_of(war: War, engagement: Engagement, battle: Battle) -> Plan | None:
    if not (staging := engagement.staging):
        return None
    situation = situation_of(war, engagement, staging, battle.sides)
    plan = make_plan(situation, staging.scenario, war.tables.scenarios, _dice(staging))
    plan.story = f"{staging.story} {plan.story}"
    return plan


def follow_waves(sides: list[Side], plan: Plan) -> None:
    """The plan's timetable takes the place of the landers'."""
    turns = {id: wave.turn for wave in plan.waves for id in wave.units}
    for unit in (unit for side in sides for unit in side.units):
        for platoon in unit.platoons:
            platoon.arrives = turns.get(f"{unit.id}/{platoon.id}", platoon.arrives and 1)


def _dice(staging: Staging) -> Dice:
    return Dice(str(staging.layout), 0)

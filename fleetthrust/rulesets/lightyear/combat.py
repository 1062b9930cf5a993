"""Combat, as the turn uses it: raising battles, showing them, rolling for them and taking their results."""

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.rulesets.lightyear.aftermath import apply, call_off
from fleetthrust.rulesets.lightyear.encounters import raise_space_battles
from fleetthrust.rulesets.lightyear.engagements import as_battle
from fleetthrust.rulesets.lightyear.fight import Fight
from fleetthrust.rulesets.lightyear.planets import raise_ground_battles
from fleetthrust.rulesets.lightyear.state import Engagement
from fleetthrust.rulesets.lightyear.war import War

__all__ = ["apply", "as_battle", "call_off", "raise_ground_battles", "raise_space_battles", "resolve"]


def resolve(war: War, engagement: Engagement, ctx: Context) -> Outcome:
    return Fight(war, engagement, ctx).outcome()

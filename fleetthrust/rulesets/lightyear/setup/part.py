"""A new campaign."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Setup
from fleetthrust.rulesets.lightyear.setup.form import LightYearSetupForm
from fleetthrust.rulesets.lightyear.setup.generate import generate
from fleetthrust.rulesets.lightyear.setup.start import start
from fleetthrust.rulesets.lightyear.state import Cluster


class LightYearSetup(Setup[Cluster]):
    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        return generate(players, self.rules.tables.lightyear_game, dice)

    def start(self, setup: LightYearSetupForm, ctx: Context) -> Cluster:
        start(self.rules.war(state := Cluster()), setup, ctx)
        return state

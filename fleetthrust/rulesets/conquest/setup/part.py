"""The start of a campaign: a setup made up for the players, and the state that a setup leads to."""

from collections.abc import Sequence
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Setup
from fleetthrust.rulesets.conquest.setup.form import ConquestSetupForm
from fleetthrust.rulesets.conquest.setup.generate import generate
from fleetthrust.rulesets.conquest.setup.start import start
from fleetthrust.rulesets.conquest.state import Realm


class ConquestSetup(Setup[Realm]):
    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        return generate(players, self.rules.tables, dice)

    def start(self, setup: ConquestSetupForm, ctx: Context) -> Realm:
        return start(setup, self.rules.settings, self.rules.tables, ctx)

"""A new campaign."""

from collections.abc import Mapping, Sequence
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.renaming import renamed
from fleetthrust.core.output.introduction import Introduction
from fleetthrust.core.ruleset import Setup
from fleetthrust.rulesets.lightyear.setup.form import LightYearSetupForm
from fleetthrust.rulesets.lightyear.setup.generate import generate
from fleetthrust.rulesets.lightyear.setup.start import start
from fleetthrust.rulesets.lightyear.state import Cluster


class LightYearSetup(Setup[Cluster]):
    introduction = Introduction(
        "Settle stars, design ships and make treaties, with a detailed economy. Dice settle every battle, so it suits "
        "friends who cannot meet.",
        range(2, 9),
        "About 30 turns",
        "Not needed.",
        {"lantern-deep": "Two players, sixteen light years apart, with five empty systems to settle."},
    )

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        return generate(players, self.rules.tables.lightyear_game, dice)

    def places(self, setup: dict[str, Any], state: Cluster) -> list[str]:
        return [each["name"] for each in setup["system"]]

    def rename(self, setup: dict[str, Any], state: Cluster, names: Mapping[str, str]) -> dict[str, Any]:
        return renamed(setup, {"system": ("name",), "units": ("at",)}, names)

    def start(self, setup: LightYearSetupForm, ctx: Context) -> Cluster:
        start(self.rules.war(state := Cluster()), setup, ctx)
        return state

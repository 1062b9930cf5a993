"""How a campaign begins."""

from collections.abc import Mapping, Sequence
from typing import Any

from fleetthrust.core.brought import Brought
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.ruleset import Setup
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.setup.equipping import equip
from fleetthrust.rulesets.fleet_thrust.setup.form import FleetThrustSetupForm
from fleetthrust.rulesets.fleet_thrust.setup.generate import generate
from fleetthrust.rulesets.fleet_thrust.setup.start import start
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustSetup(Setup[Galaxy]):
    rules: FleetThrust

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        return generate(players, self.rules.settings, self.rules.tables.fleet_thrust.start, dice)

    def equip(
        self, setup: dict[str, Any], brought: Mapping[str, Brought], dice: Dice
    ) -> tuple[dict[str, Any], list[str]]:
        return equip(setup, brought, self.rules.settings, self.rules.tables, dice)

    def start(self, setup: FleetThrustSetupForm, ctx: Context) -> Galaxy:
        return start(setup, self.rules.settings, self.rules.tables, ctx)

"""How a campaign begins."""

from collections.abc import Mapping, Sequence
from typing import Any

from fleetthrust.core.brought import Brought
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.introduction import Introduction
from fleetthrust.core.ruleset import Setup
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.setup.equipping import equip
from fleetthrust.rulesets.fleet_thrust.setup.form import FleetThrustSetupForm
from fleetthrust.rulesets.fleet_thrust.setup.generate import generate
from fleetthrust.rulesets.fleet_thrust.setup.renaming import NAMED, rename
from fleetthrust.rulesets.fleet_thrust.setup.start import start
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustSetup(Setup[Galaxy]):
    rules: FleetThrust
    introduction = Introduction(
        "A war for colonies on a hex map, made for a club that meets weekly. Move squadrons, land troops and build "
        "ships, then fight the battles on your table. There is one to play in the first week.",
        range(2, 9),
        "24 turns, one for each game night",
        "Full Thrust ships, and Dirtside II forces if you have them. You can bring your own fleets.",
        {"ember-reach": "Two players, with a fleet action and a landing to be had in the first week."},
    )

    def generate(self, players: Sequence[str], dice: Dice) -> dict[str, Any]:
        return generate(players, self.rules.settings, self.rules.tables.fleet_thrust.start, dice)

    def equip(
        self, setup: dict[str, Any], brought: Mapping[str, Brought], dice: Dice
    ) -> tuple[dict[str, Any], list[str]]:
        return equip(setup, brought, self.rules.settings, self.rules.tables, dice)

    def places(self, setup: dict[str, Any], state: Galaxy) -> list[str]:
        return list(dict.fromkeys(each["name"] for key in NAMED for each in setup.get(key, [])))

    def rename(self, setup: dict[str, Any], state: Galaxy, names: Mapping[str, str]) -> dict[str, Any]:
        return rename(setup, names)

    def start(self, setup: FleetThrustSetupForm, ctx: Context) -> Galaxy:
        return start(setup, self.rules.settings, self.rules.tables, ctx)

"""Rulings, adjustments, house rules and `verify`."""

from typing import Any

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.pickers import Pickers
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Referee
from fleetthrust.rulesets.fleet_thrust import invariants
from fleetthrust.rulesets.fleet_thrust.referee import adjustments, pickers
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.rulings import RULINGS
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustReferee(Referee[Galaxy]):
    rules: FleetThrust
    readings = RULINGS

    def adjust(self, state: Galaxy, change: Any, ctx: Context, problems: Problems) -> None:
        adjustments.adjust(self.rules.war(state), change, ctx, problems)

    def pickers(self, state: Galaxy, what: str, subject: str) -> Pickers:
        return pickers.pickers(self.rules.war(state), what, subject)

    def rules_changed(self, state: Galaxy, ctx: Context, problems: Problems) -> None:
        invariants.follow_house_rule(self.rules.war(state), ctx, problems)

    def faults(self, state: Galaxy) -> list[str]:
        return list(invariants.faults(self.rules.war(state)))

"""Empires that join or leave in mid-campaign."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.pickers import Picker
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Seats
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.setup.joining import admit, openings
from fleetthrust.rulesets.fleet_thrust.setup.leaving import disband
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustSeats(Seats[Galaxy]):
    rules: FleetThrust

    def admit(self, state: Galaxy, empire: str, at: str | None, ctx: Context, problems: Problems) -> None:
        admit(self.rules.war(state), empire, at, ctx, problems)

    def openings(self, state: Galaxy) -> Picker:
        return openings(self.rules.war(state))

    def disband(self, state: Galaxy, empire: str, ctx: Context, problems: Problems) -> None:
        disband(self.rules.war(state), empire, ctx)

"""Fleet Thrust as the engine sees it: where each question is answered."""

from typing import TYPE_CHECKING

from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.ruleset import RuleSet, View, part
from fleetthrust.rulesets.fleet_thrust.reports.status import status
from fleetthrust.rulesets.fleet_thrust.settings import FleetThrustSettings
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.rulesets.fleet_thrust.war import War

if TYPE_CHECKING:
    from fleetthrust.rulesets.fleet_thrust.tables import Tables


class FleetThrust(RuleSet[Galaxy]):
    title = "Fleet Thrust"
    credit = "Fleet Thrust by Chris DeBoe, with the economy of the LightYear draft rules"
    table_files = (
        "fleet-thrust",
        "full-thrust",
        "dirtside",
        "ground-forces",
        "lightyear",
        "lightyear-government",
        "lightyear-works",
        "lightyear-service",
        "lightyear-intelligence",
        "scenarios",
        "names",
    )
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Galaxy
    settings_form = FleetThrustSettings
    setup_form = imported_later(f"{__package__}.setup.form:FleetThrustSetupForm")
    order_forms = imported_later(f"{__package__}.orders.form:FORMS")
    adjustment_forms = imported_later(f"{__package__}.referee.adjustments:FORMS")

    setup = part(f"{__package__}.setup.part:FleetThrustSetup")
    turn = part(f"{__package__}.phases:FleetThrustTurn")
    orders = part(f"{__package__}.orders.part:FleetThrustOrders")
    cards = part(f"{__package__}.cards.part:FleetThrustCards")
    combat = part(f"{__package__}.combat.part:FleetThrustCombat")
    side_games = part(f"{__package__}.side_games.part:FleetThrustSideGames")
    fog = part(f"{__package__}.view:FleetThrustFog")
    caretaker = part(f"{__package__}.caretaker.part:FleetThrustCaretaker")
    reports = part(f"{__package__}.reports.part:FleetThrustReports")
    designs = part(f"{__package__}.reports.designs:FleetThrustDesigns")
    seats = part(f"{__package__}.setup.seats:FleetThrustSeats")
    referee = part(f"{__package__}.referee.part:FleetThrustReferee")

    settings: FleetThrustSettings
    tables: "Tables"

    def war(self, state: Galaxy) -> War:
        return War(state, self.settings, self.tables)

    def empires(self, state: Galaxy) -> list[str]:
        return list(state.empires)

    def players(self, state: Galaxy) -> list[str]:
        return [each.name for each in state.empires.values() if each.player or each.commanded]

    def clock(self, state: Galaxy, turn: int) -> str:
        return f"week {turn}"

    def status(self, view: View[Galaxy]) -> Description[Facts]:
        return status(self.war(view.state), view)

    @property
    def has_fog(self) -> bool:
        return bool(self.settings.fog)

    def left_to_caretaker(self, state: Galaxy) -> list[str]:
        return self.war(state).run_by_caretaker()

    def pending(self, state: Galaxy) -> list[str]:
        return [each.id for each in sorted(state.engagements.values(), key=lambda e: e.number) if not each.waits]

    def dice_deadline(self, carried: int) -> int:
        """No battle is carried past the turn limit, or carrying would dodge the verdict."""
        deadline = carried + self.settings.carry_limit
        return min(deadline, max(carried, self.settings.turn_limit or deadline))

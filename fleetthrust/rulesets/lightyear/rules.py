"""LightYear as the engine sees it: where each question is answered."""

from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.ruleset import OwnDesigns, RuleSet, View, part
from fleetthrust.rulesets.lightyear.reports.status import status
from fleetthrust.rulesets.lightyear.settings import LightYearSettings
from fleetthrust.rulesets.lightyear.state import Cluster
from fleetthrust.rulesets.lightyear.war import War


class LightYear(RuleSet[Cluster]):
    title = "LightYear"
    credit = "the LightYear draft rules"
    table_files = (
        "lightyear",
        "lightyear-government",
        "lightyear-works",
        "lightyear-service",
        "lightyear-intelligence",
        "lightyear-game",
        "lightyear-game-economy",
        "lightyear-game-units",
        "names",
    )
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Cluster
    settings_form = LightYearSettings
    setup_form = imported_later(f"{__package__}.setup.form:LightYearSetupForm")
    order_forms = imported_later(f"{__package__}.orders.form:FORMS")
    adjustment_forms = imported_later(f"{__package__}.referee.adjustments:FORMS")
    own_designs = OwnDesigns("design", "endurance")

    setup = part(f"{__package__}.setup.part:LightYearSetup")
    turn = part(f"{__package__}.phases:LightYearTurn")
    orders = part(f"{__package__}.orders.part:LightYearOrders")
    cards = part(f"{__package__}.cards.part:LightYearCards")
    combat = part(f"{__package__}.combat.part:LightYearCombat")
    fog = part(f"{__package__}.view:LightYearFog")
    caretaker = part(f"{__package__}.caretaker.part:LightYearCaretaker")
    reports = part(f"{__package__}.reports.part:LightYearReports")
    designs = part(f"{__package__}.reports.designs:LightYearDesigns")
    seats = part(f"{__package__}.setup.seats:LightYearSeats")
    referee = part(f"{__package__}.referee.part:LightYearReferee")

    def war(self, state: Cluster) -> War:
        return War(state, self.settings, self.tables)

    def empires(self, state: Cluster) -> list[str]:
        return list(state.empires)

    def players(self, state: Cluster) -> list[str]:
        return [each.name for each in state.empires.values() if each.player or each.commanded]

    def left_to_caretaker(self, state: Cluster) -> list[str]:
        return self.war(state).outlaws_at_large()

    def clock(self, state: Cluster, turn: int) -> str:
        return f"week {turn}"

    def pending(self, state: Cluster) -> list[str]:
        return list(state.engagements)

    def status(self, view: View[Cluster]) -> Description[Facts]:
        return status(self.war(view.state), view)

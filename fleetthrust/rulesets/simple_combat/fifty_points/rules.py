"""Fifty Points as the engine sees it: where each question is answered."""

from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.ruleset import View, part
from fleetthrust.rulesets.simple_combat.fifty_points.reports import FiftyPointsDesigns, FiftyPointsReports, status
from fleetthrust.rulesets.simple_combat.fifty_points.settings import FiftyPointsSettings
from fleetthrust.rulesets.simple_combat.fifty_points.state import LOCALS, PIRATES, Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.tables import Tables
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.rules import SimpleCombatRules


class FiftyPoints(SimpleCombatRules[Settlement]):
    title = "Fifty Points"
    credit = "Fifty Points and Simple Combat, from Fantasy Trek"
    table_files = ("fifty-points", "simple-combat")
    tables_type = Tables
    state_type = Settlement
    settings_form = FiftyPointsSettings
    setup_form = imported_later(f"{__package__}.setup.part:FiftyPointsSetupForm")
    order_forms = imported_later(f"{__package__}.orders.form:FORMS")
    adjustment_forms = imported_later(f"{__package__}.referee:FORMS")

    setup = part(f"{__package__}.setup.part:FiftyPointsSetup")
    turn = part(f"{__package__}.phases:FiftyPointsTurn")
    orders = part(f"{__package__}.orders.part:FiftyPointsOrders")
    cards = part(f"{__package__}.orders.cards:FiftyPointsCards")
    combat = part(f"{__package__}.combat.battles:FiftyPointsCombat")
    fog = part(f"{__package__}.view:FiftyPointsFog")
    caretaker = part(f"{__package__}.caretaker.part:FiftyPointsCaretaker")
    reports = part(FiftyPointsReports)
    designs = part(FiftyPointsDesigns)
    seats = part(f"{__package__}.setup.seats:FiftyPointsSeats")
    referee = part(f"{__package__}.referee:FiftyPointsReferee")

    def war(self, state: Settlement) -> War:
        return War(state, self.settings, self.tables.fifty_points, self.simple_combat)

    def empires(self, state: Settlement) -> list[str]:
        return [*state.powers, PIRATES, LOCALS]

    def players(self, state: Settlement) -> list[str]:
        return list(state.powers)

    def status(self, view: View[Settlement]) -> Description[Facts]:
        return status(self.war(view.state), view)

"""The galactic campaign as the engine sees it: where each question is answered."""

from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.ruleset import RuleSet, View, part
from fleetthrust.rulesets.galactic.reports.status import force_sections, overview
from fleetthrust.rulesets.galactic.settings import GalacticSettings
from fleetthrust.rulesets.galactic.state import Galaxy
from fleetthrust.rulesets.galactic.war import War


class Galactic(RuleSet[Galaxy]):
    title = "Galactic campaign"
    credit = "A fan-written galactic campaign, with names and a unit catalogue of our own"
    table_files = ("galactic", "galactic-units")
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Galaxy
    settings_form = GalacticSettings
    setup_form = imported_later(f"{__package__}.setup.form:GalacticSetupForm")
    order_forms = imported_later(f"{__package__}.orders.form:FORMS")
    turn_form = imported_later(f"{__package__}.orders.form:Clock")
    adjustment_forms = imported_later(f"{__package__}.referee.adjustments:FORMS")

    setup = part(f"{__package__}.setup.part:GalacticSetup")
    turn = part(f"{__package__}.phases:GalacticTurn")
    orders = part(f"{__package__}.orders.part:GalacticOrders")
    cards = part(f"{__package__}.cards.part:GalacticCards")
    combat = part(f"{__package__}.combat.part:GalacticCombat")
    caretaker = part(f"{__package__}.caretaker.part:GalacticCaretaker")
    reports = part(f"{__package__}.reports.part:GalacticReports")
    designs = part(f"{__package__}.reports.designs:GalacticDesigns")
    seats = part(f"{__package__}.setup.seats:GalacticSeats")
    referee = part(f"{__package__}.referee.part:GalacticReferee")

    def war(self, state: Galaxy) -> War:
        return War(state, self.settings, self.tables)

    def empires(self, state: Galaxy) -> list[str]:
        return list(state.teams)

    def clock(self, state: Galaxy, turn: int) -> str:
        return f"hour {state.hour} of campaign {state.campaign}"

    def pending(self, state: Galaxy) -> list[str]:
        return self.war(state).pending

    def status(self, view: View[Galaxy]) -> Description[Facts]:
        war = self.war(view.state)
        known = overview(war, view)
        return Description(known.sections + force_sections(war, view.viewer), known.data)

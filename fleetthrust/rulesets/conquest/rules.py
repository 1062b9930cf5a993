"""Advanced conquest as the engine sees it: where each question is answered."""

from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.ruleset import RuleSet, View, part
from fleetthrust.rulesets.conquest.reports.status import status
from fleetthrust.rulesets.conquest.settings import ConquestSettings
from fleetthrust.rulesets.conquest.state import Realm
from fleetthrust.rulesets.conquest.war import War


class Conquest(RuleSet[Realm]):
    title = "Advanced conquest"
    credit = "The fan-written advanced conquest campaign rules for Full Thrust"
    table_files = ("conquest", "full-thrust", "scenarios", "names")
    tables_type = imported_later(f"{__package__}.tables:Tables")
    state_type = Realm
    settings_form = ConquestSettings
    setup_form = imported_later(f"{__package__}.setup.form:ConquestSetupForm")
    order_forms = imported_later(f"{__package__}.orders.form:FORMS")
    adjustment_forms = imported_later(f"{__package__}.referee:FORMS")

    setup = part(f"{__package__}.setup.part:ConquestSetup")
    seats = part(f"{__package__}.setup.seats:ConquestSeats")
    turn = part(f"{__package__}.phases:ConquestTurn")
    orders = part(f"{__package__}.orders.part:ConquestOrders")
    cards = part(f"{__package__}.cards.part:ConquestCards")
    combat = part(f"{__package__}.combat.part:ConquestCombat")
    fog = part(f"{__package__}.view:ConquestFog")
    caretaker = part(f"{__package__}.caretaker.part:ConquestCaretaker")
    reports = part(f"{__package__}.reports.part:ConquestReports")
    designs = part(f"{__package__}.reports.designs:ConquestDesigns")
    referee = part(f"{__package__}.referee:ConquestReferee")

    def war(self, state: Realm) -> War:
        return War(state, self.settings, self.tables)

    def empires(self, state: Realm) -> list[str]:
        return list(state.empires)

    def clock(self, state: Realm, turn: int) -> str:
        return f"month {turn}"

    def pending(self, state: Realm) -> list[str]:
        return sorted(state.engagements, key=lambda id: (len(id), id))

    def status(self, view: View[Realm]) -> Description[Facts]:
        return status(self.war(view.state), view)

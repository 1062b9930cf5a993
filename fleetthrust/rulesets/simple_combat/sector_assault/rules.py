"""Sector Assault as the engine sees it: where each question is answered."""

from fleetthrust.core.later import imported_later
from fleetthrust.core.output.sections import Description, Facts
from fleetthrust.core.ruleset import View, part
from fleetthrust.rulesets.simple_combat.reports import ClassDesigns
from fleetthrust.rulesets.simple_combat.rules import SimpleCombatRules
from fleetthrust.rulesets.simple_combat.sector_assault.reports import AssaultReports, status
from fleetthrust.rulesets.simple_combat.sector_assault.settings import AssaultSettings
from fleetthrust.rulesets.simple_combat.sector_assault.state import Sector
from fleetthrust.rulesets.simple_combat.sector_assault.tables import Tables
from fleetthrust.rulesets.simple_combat.sector_assault.war import War


class SectorAssault(SimpleCombatRules[Sector]):
    title = "Sector Assault"
    credit = "Sector Assault and Simple Combat, from the Fantasy Trek rules"
    table_files = ("simple-combat", "sector-assault")
    tables_type = Tables
    state_type = Sector
    settings_form = AssaultSettings
    setup_form = imported_later(f"{__package__}.setup:AssaultSetupForm")
    order_forms = imported_later(f"{__package__}.orders:FORMS")
    adjustment_forms = imported_later(f"{__package__}.referee:FORMS")

    setup = part(f"{__package__}.setup:AssaultSetup")
    turn = part(f"{__package__}.phases:AssaultTurn")
    orders = part(f"{__package__}.orders:AssaultOrders")
    cards = part(f"{__package__}.cards:AssaultCards")
    combat = part(f"{__package__}.combat:AssaultCombat")
    fog = part(f"{__package__}.view:AssaultFog")
    caretaker = part(f"{__package__}.caretaker:AssaultCaretaker")
    seats = part(f"{__package__}.setup:AssaultSeats")
    referee = part(f"{__package__}.referee:AssaultReferee")
    reports = part(AssaultReports)
    designs = part(ClassDesigns)

    def war(self, state: Sector) -> War:
        return War(state, self.settings, self.tables.sector_assault, self.simple_combat)

    def empires(self, state: Sector) -> list[str]:
        return list(state.powers)

    def players(self, state: Sector) -> list[str]:
        return self.war(state).players

    def status(self, view: View[Sector]) -> Description[Facts]:
        return status(self.war(view.state), view)

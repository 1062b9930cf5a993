"""All that can be shown of the campaign, besides its status and its designs."""

from fleetthrust.core.output.aim import Aim
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.roster import Roster
from fleetthrust.core.output.sections import Briefing, Description, Json
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.fleet_thrust.combat.victory import standing_of
from fleetthrust.rulesets.fleet_thrust.reports.aim import aim
from fleetthrust.rulesets.fleet_thrust.reports.briefing import briefing, gazette
from fleetthrust.rulesets.fleet_thrust.reports.chart import chart
from fleetthrust.rulesets.fleet_thrust.reports.roster import roster
from fleetthrust.rulesets.fleet_thrust.reports.yards import on_order, yards
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy


class FleetThrustReports(Reports[Galaxy]):
    rules: FleetThrust

    def briefing(self, view: View[Galaxy], empire: str) -> Briefing:
        return briefing(self.rules.war(view.state), empire, view.turn, view.balances)

    def gazette(self, view: View[Galaxy]) -> Briefing:
        return gazette(self.rules.war(view.state))

    def yards(self, view: View[Galaxy], empire: str | None) -> Description[Json]:
        war = self.rules.war(view.state)
        if empire:
            empires = [meant(empire, war.empires, "empire")]
        else:
            empires = [each for each in war.empires if view.viewer in (None, each)]
        return yards(war, empires, view.turn, view.balances)

    def on_order(self, view: View[Galaxy], empire: str) -> list[OnOrder]:
        return on_order(self.rules.war(view.state), empire, view.turn, view.balances)

    def chart(self, view: View[Galaxy]) -> Chart:
        return chart(self.rules.war(view.state), view)

    def roster(self, view: View[Galaxy], empire: str) -> Roster:
        return roster(self.rules.war(view.state), empire)

    def figures(self, view: View[Galaxy]) -> dict[str, dict[str, int]]:
        war = self.rules.war(view.state)
        played = (each.name for each in war.empires.values() if each.player or each.commanded)
        return {name: {"Fleet value": int(war.value(war.squadrons_of(name)))} for name in played}

    def aim(self, state: Galaxy) -> Aim:
        return aim(self.rules.war(state))

    def scores(self, state: Galaxy) -> dict[str, tuple[int, ...]]:
        war = self.rules.war(state)
        standings = {each.name: standing_of(war, each.name) for each in war.players()}
        return {name: (size, int(value)) for name, (size, value) in standings.items()}

"""What players and the referee are shown, each made from one view."""

from fleetthrust.core.output.aim import Aim
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.roster import Roster
from fleetthrust.core.output.sections import Briefing, Description, Json
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.lightyear.reports.aim import aim
from fleetthrust.rulesets.lightyear.reports.briefing import briefing, gazette
from fleetthrust.rulesets.lightyear.reports.chart import chart
from fleetthrust.rulesets.lightyear.reports.roster import roster
from fleetthrust.rulesets.lightyear.reports.yards import on_order, yard_sheet
from fleetthrust.rulesets.lightyear.state import Cluster


class LightYearReports(Reports[Cluster]):
    def briefing(self, view: View[Cluster], empire: str) -> Briefing:
        return briefing(self.rules.war(view.state), view, empire)

    def gazette(self, view: View[Cluster]) -> Briefing:
        return gazette(self.rules.war(view.state))

    def yards(self, view: View[Cluster], empire: str | None) -> Description[Json]:
        own = [name for name in view.state.empires if view.viewer in (None, name)]
        empires = [meant(empire, own, "empire with yards to show")] if empire else own
        return yard_sheet(self.rules.war(view.state), empires, view.turn, view.balances)

    def on_order(self, view: View[Cluster], empire: str) -> list[OnOrder]:
        return on_order(self.rules.war(view.state), empire, view.turn, view.balances)

    def chart(self, view: View[Cluster]) -> Chart:
        return chart(self.rules.war(view.state), view.turn)

    def roster(self, view: View[Cluster], empire: str) -> Roster:
        return roster(self.rules.war(view.state), empire)

    def figures(self, view: View[Cluster]) -> dict[str, dict[str, int]]:
        war, players = self.rules.war(view.state), self.rules.players(view.state)
        return {name: {"Fleet value": war.fleet_value(name), "Colony size": war.size_of(name)} for name in players}

    def aim(self, state: Cluster) -> Aim:
        return aim(self.rules.war(state))

    def scores(self, state: Cluster) -> dict[str, tuple[int, ...]]:
        war, players = self.rules.war(state), (each for each in state.empires.values() if each.player)
        return {each.name: (not each.out, war.size_of(each.name), war.fleet_value(each.name)) for each in players}

"""What the engine may ask to be shown."""

from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.sections import Briefing, Description, Json
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.conquest.reports.briefing import briefing
from fleetthrust.rulesets.conquest.reports.chart import chart
from fleetthrust.rulesets.conquest.reports.status import known_empires, standings
from fleetthrust.rulesets.conquest.reports.yards import yards
from fleetthrust.rulesets.conquest.state import Realm


class ConquestReports(Reports[Realm]):
    def briefing(self, view: View[Realm], empire: str) -> Briefing:
        return briefing(self.rules.war(view.state), view, empire)

    def gazette(self, view: View[Realm]) -> Briefing:
        return Briefing([standings(self.rules.war(view.state))])

    def yards(self, view: View[Realm], empire: str | None) -> Description[Json]:
        problems, known = Problems(), known_empires(view)
        empires = [problems.name(empire, known, "empire") or ""] if empire else known
        problems.refuse()
        return yards(self.rules.war(view.state), empires, view.turn, view.balances)

    def chart(self, view: View[Realm]) -> Chart:
        return chart(self.rules.war(view.state), view)

    def figures(self, view: View[Realm]) -> dict[str, dict[str, int]]:
        war = self.rules.war(view.state)
        return {n: {"Fleet value": war.fleet_value(n), "Production": war.production(n)} for n in view.state.empires}

    def scores(self, state: Realm) -> dict[str, tuple[int, ...]]:
        war = self.rules.war(state)
        return {n: (not each.fallen, war.production(n), war.fleet_value(n)) for n, each in state.empires.items()}

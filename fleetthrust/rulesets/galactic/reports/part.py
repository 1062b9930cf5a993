"""A team's report, the gazette, and the figures that rank the teams."""

from fleetthrust.core.output.aim import Aim
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.on_order import OnOrder
from fleetthrust.core.output.roster import Roster
from fleetthrust.core.output.sections import Briefing, Description, Json, Section, Table
from fleetthrust.core.problems import meant
from fleetthrust.core.ruleset import Reports, View
from fleetthrust.rulesets.galactic import series
from fleetthrust.rulesets.galactic.economy.income import income
from fleetthrust.rulesets.galactic.reports.aim import aim
from fleetthrust.rulesets.galactic.reports.chart import chart
from fleetthrust.rulesets.galactic.reports.roster import roster
from fleetthrust.rulesets.galactic.reports.status import force_sections, overview, team_facts
from fleetthrust.rulesets.galactic.reports.yards import yards
from fleetthrust.rulesets.galactic.state import Galaxy


class GalacticReports(Reports[Galaxy]):
    def briefing(self, view: View[Galaxy], empire: str) -> Briefing:
        war = self.rules.war(view.state)
        known, sources = overview(war, view), Table(["From", "GC"], [list(each) for each in income(war, empire)])
        sections = [*known.sections, Section("Income on an Action Day", table=sources), *force_sections(war, empire)]
        return Briefing(sections, figures=known.data | team_facts(war, view, empire))

    def gazette(self, view: View[Galaxy]) -> Briefing:
        known = overview(self.rules.war(view.state), view)
        return Briefing(known.sections, figures=known.data)

    def yards(self, view: View[Galaxy], empire: str | None) -> Description[Json]:
        team = meant(empire, view.state.teams, "team") if empire else None
        return yards(self.rules.war(view.state), team)

    def on_order(self, view: View[Galaxy], empire: str) -> list[OnOrder]:
        works = (each for each in self.rules.war(view.state).forces.works if each.team == empire)
        return [OnOrder(f"{each.count:,} x {each.what}", each.planet, f"hour {each.due}") for each in works]

    def chart(self, view: View[Galaxy]) -> Chart:
        return chart(self.rules.war(view.state))

    def roster(self, view: View[Galaxy], empire: str) -> Roster:
        return roster(self.rules.war(view.state), empire)

    def figures(self, view: View[Galaxy]) -> dict[str, dict[str, int]]:
        return {name: {"Victory points": team.victory_points} for name, team in view.state.teams.items()}

    def aim(self, state: Galaxy) -> Aim:
        return aim(self.rules.war(state))

    def scores(self, state: Galaxy) -> dict[str, tuple[int, ...]]:
        return {name: series.standing(self.rules.war(state), name) for name in state.teams}

"""Makes the referee's changes, and gives the rulings."""

from collections.abc import Mapping

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import Form
from fleetthrust.core.output.cards import Option
from fleetthrust.core.output.events import EVERYBODY, News, changing_hands
from fleetthrust.core.output.pickers import Pickers, among, under
from fleetthrust.core.problems import Problems
from fleetthrust.core.ruleset import Referee
from fleetthrust.rulesets.galactic import series
from fleetthrust.rulesets.galactic.combat import invasion
from fleetthrust.rulesets.galactic.invariants import faults
from fleetthrust.rulesets.galactic.referee.adjustments import (
    BuildPoints,
    Owner,
    Prestige,
    Story,
    Verdict,
    VictoryPoints,
)
from fleetthrust.rulesets.galactic.rulings import RULINGS
from fleetthrust.rulesets.galactic.state import Galaxy
from fleetthrust.rulesets.galactic.war import War


class GalacticReferee(Referee[Galaxy]):
    readings = RULINGS
    decisions: Mapping[str, str] = {
        "round": "its next round of combat",
        "bases": "a choice of headquarters and support planet",
        "targets": "a choice of two targets",
        "spoils": "a choice of spoils",
    }

    def pickers(self, state: Galaxy, what: str, subject: str) -> Pickers:
        teams = among(state.teams)
        if what == "prestige":
            living = (each for each in state.forces.leaders if each.alive)
            return {"leader": under((e.team, Option(e.name, note=f"prestige {e.prestige}")) for e in living)}
        if what == "owner":
            planets = (each for each in state.planets.values() if not each.haven_of)
            return {"planet": under((each.owner or "Neutral", Option(each.name)) for each in planets), "team": teams}
        return {"team": teams}

    def adjust(self, state: Galaxy, change: Form, ctx: Context, problems: Problems) -> None:
        war: War = self.rules.war(state)
        typed = getattr(change, "team", None)
        team = problems.at("team").find(typed, war.state.teams, "team") if typed else None
        if typed and team is None:
            return
        name = team.name if team else None
        match change:
            case VictoryPoints() if team:
                if team.victory_points + change.points < 0:
                    problems.at("points").add(f"{name} has only {team.victory_points} VP.")
                    return
                war.score(team.name, change.points, "an event", ctx, News.REFEREE)
            case BuildPoints() if team:
                if team.build_points + change.points < 0:
                    problems.at("points").add(f"{name} has only {team.build_points} build points.")
                    return
                team.build_points += change.points
                ctx.tell(f"{name} now has {team.build_points} build points.", EVERYBODY, News.REFEREE, empire=team.name)
            case Story() if team:
                war.score(
                    team.name,
                    change.words // war.tables.galactic.story_words,
                    f"{change.words:,} words",
                    ctx,
                    News.REFEREE,
                )
            case Prestige():
                leaders = {each.name: each for each in war.forces.leaders if each.alive}
                if leader := problems.at("leader").find(change.leader, leaders, "living leader"):
                    leader.prestige = change.level
                    news = f"{leader.name} now has prestige {change.level}."
                    ctx.tell(news, EVERYBODY, News.OFFICER, empire=leader.team, officer=leader.name)
            case Owner():
                if war.state.stage != "war":
                    problems.add("A planet can change hands only once a campaign has opened.")
                    return
                planets = {key: each for key, each in war.state.planets.items() if not each.haven_of}
                if (planet := problems.at("planet").find(change.planet, planets, "planet")) and planet.owner != name:
                    about = changing_hands(planet.name, name, planet.owner)
                    invasion.hand_over(planet, name)
                    planet.captured = planet.centres_open = name is not None
                    held = f"held by {name}" if name else "neutral"
                    ctx.tell(f"{planet.name} is now {held}.", EVERYBODY, News.CONQUEST, **about)
            case Verdict():
                if war.state.stage != "war" or war.pending:
                    problems.add("A verdict needs a campaign that is under way, with no battle waiting.")
                    return
                series.end_campaign(war, name, "the referee has ruled so", ctx)

    def rules_changed(self, state: Galaxy, ctx: Context, problems: Problems) -> None:
        """A series that has ended goes on if it is given more campaigns."""
        if state.stage == "spoils" and len(state.teams) > 1:
            state.winners = series.series_winners(self.rules.war(state))

    def faults(self, state: Galaxy) -> list[str]:
        return list(faults(self.rules.war(state)))

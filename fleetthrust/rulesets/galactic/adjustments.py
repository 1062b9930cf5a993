"""What the rules leave to the referee, and what no legal step could have left in the state."""

from collections.abc import Iterator

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.base import Form, Name, Positive, Whole
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic import capture, combat, forces, series
from fleetthrust.rulesets.galactic.forms import Level
from fleetthrust.rulesets.galactic.war import War


class VictoryPoints(Form):
    """Gives a team victory points for an event, or takes them with a minus sign."""

    team: Name
    points: Whole


class BuildPoints(Form):
    """Gives a team build points, or takes them with a minus sign when a project is done."""

    team: Name
    points: Whole


class Story(Form):
    """Scores a story by its length."""

    team: Name
    words: Positive


class Prestige(Form):
    """Sets a leader's prestige."""

    leader: Name
    level: Level


class Owner(Form):
    """Hands a planet to a team, or with no team makes it neutral."""

    planet: Name
    team: Name | None = None


class Verdict(Form):
    """Ends this campaign. With no team it is a draw."""

    team: Name | None = None


FORMS = {
    "victory-points": VictoryPoints, "build-points": BuildPoints, "story": Story, "prestige": Prestige,
    "owner": Owner, "verdict": Verdict,
}  # fmt: skip


def adjust(war: War, change: Form, ctx: Context, problems: Problems) -> None:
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
            war.score(team.name, change.points, "an event", ctx)
        case BuildPoints() if team:
            if team.build_points + change.points < 0:
                problems.at("points").add(f"{name} has only {team.build_points} build points.")
                return
            team.build_points += change.points
            ctx.tell(f"{name} now has {team.build_points} build points.", EVERYBODY)
        case Story() if team:
            war.score(team.name, change.words // war.tables.galactic.story_words, f"{change.words:,} words", ctx)
        case Prestige():
            leaders = {each.name: each for each in war.forces.leaders if each.alive}
            if leader := problems.at("leader").find(change.leader, leaders, "living leader"):
                leader.prestige = change.level
                ctx.tell(f"{leader.name} now has prestige {change.level}.", EVERYBODY)
        case Owner():
            if war.state.stage != "war":
                problems.add("A planet can change hands only once a campaign has opened.")
                return
            planets = {key: each for key, each in war.state.planets.items() if not each.haven_of}
            if (planet := problems.at("planet").find(change.planet, planets, "planet")) and planet.owner != name:
                capture.hand_over(planet, name)
                planet.captured = planet.centres_open = name is not None
                ctx.tell(f"{planet.name} is now {'held by ' + name if name else 'neutral'}.", EVERYBODY)
        case Verdict():
            if war.state.stage != "war" or combat.pending(war):
                problems.add("A verdict needs a campaign that is under way, with no battle waiting.")
                return
            series.end_campaign(war, name, "the referee has ruled so", ctx)


def faults(war: War) -> Iterator[str]:
    for planet in war.state.planets.values():
        if len(planet.centres) > planet.level:
            yield f"{planet.name} has more centres than its class allows."
        if planet.haven_of and planet.owner != planet.haven_of:
            yield f"{planet.name} is a haven that has changed hands."
    named = {each.team for each in war.groups()} | {each.owner for each in war.state.planets.values() if each.owner}
    yield from (f"{name} is still on the map, but is no team in the war." for name in named - set(war.state.teams))
    for force in war.groups():
        if (force.planet is None) == (force.voyage is None):
            yield f"{force.name} must be either at a planet or in hyperspace."
        if force.voyage and force.voyage.arrives < war.state.hour:
            yield f"{force.name} should have arrived at hour {force.voyage.arrives}."
    yield from (
        f"{each.name} has prestige {each.prestige}." for each in war.forces.leaders if not 1 <= each.prestige <= 5
    )
    yield from forces.faults(war)

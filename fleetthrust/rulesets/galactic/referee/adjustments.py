"""What the rules leave to the referee."""

from fleetthrust.core.forms.base import Form, Name, Positive, Whole
from fleetthrust.rulesets.galactic.orders.form import Level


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

"""How the series is won, and how near each team is. Nothing in it is secret."""

from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.galactic import series
from fleetthrust.rulesets.galactic.war import War


def aim(war: War) -> Aim:
    ways = f"hold both of your targets, sack the enemy's HQ, or kill {series.LEADERS_LOST} of its leaders"
    campaigns = war.settings.campaigns
    prize = f" the series, win the most of its {campaigns} campaigns. To win a campaign" if campaigns > 1 else ""
    return Aim(f"To win{prize}, {ways}.", {name: _progress(war, name) for name in war.state.teams})


def _progress(war: War, name: str) -> Progress:
    team = war.state.teams[name]
    words = [f"{counted(team.campaigns_won, 'campaign')} won"] if war.state.endings else []
    if war.state.stage == "war":
        taken, killed = series.steps(war, name)
        words += [f"{taken} of {counted(len(team.targets), 'target')}", f"{counted(killed, 'enemy leader')} dead"]
    words.append(counted(team.victory_points, "victory point"))
    return Progress(", ".join(words), series.standing(war, name))

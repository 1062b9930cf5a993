"""How the war is won, and how near each empire is."""

from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.fleet_thrust.combat.victory import standing_of
from fleetthrust.rulesets.fleet_thrust.state import Empire
from fleetthrust.rulesets.fleet_thrust.war import War


def aim(war: War) -> Aim:
    limit = war.settings.turn_limit
    sentence = "To win, be the last side to hold its original capital"
    if limit:
        sentence += f", or have the greatest total size of colonies at the end of week {limit}"
    return Aim(f"{sentence}.", {each.name: _progress(war, each) for each in war.players()}, limit, "week")


def _progress(war: War, empire: Empire) -> Progress:
    """Fleet value breaks a tie, and is secret. A lost capital does not count against an empire at the turn limit."""
    size, value = standing_of(war, empire.name)
    held = len(war.colonies_of(empire.name))
    words = [f"{counted(held, 'colony', 'colonies')}, total size {size}" if held else "no colony"]
    if empire.overlord:
        words.append(f"conquered by {empire.overlord}")
    elif empire.capital_lost is not None:
        words.append(f"its capital falls at the end of week {empire.capital_lost + war.settings.capital_hold}")
    elif not empire.original_capital:
        words.append("has lost its original capital")
    score = (bool(war.settings.turn_limit) or empire.original_capital, size)
    worth = f"fleet worth {int(value):,}"
    return Progress("; ".join(words), score, secret_words=worth, secret_score=(*score, int(value)))

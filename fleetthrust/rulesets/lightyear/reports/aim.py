"""How the war is won, and how near each empire is. The size of every colony is known to all."""

from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.lightyear.state import Empire
from fleetthrust.rulesets.lightyear.war import War


def aim(war: War) -> Aim:
    limit = war.settings.turn_limit
    sentence = "To win, be the last side with an imperial capital"
    if limit:
        sentence += f", or have the greatest total size of colonies at the end of week {limit}"
    progress = {each.name: _progress(war, each) for each in war.state.empires.values() if each.player}
    return Aim(f"{sentence}.", progress, limit, "week")


def _progress(war: War, empire: Empire) -> Progress:
    if empire.out:
        return Progress("has lost its imperial capital", (), out=True)
    held, size = len(war.colonies_of(empire.name)), war.size_of(empire.name)
    return Progress(f"{counted(held, 'colony', 'colonies')}, total size {size}" if held else "no colony", (size,))

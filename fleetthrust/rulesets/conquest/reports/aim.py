"""How the war is won, and how near each empire is. Who holds each world, and what it makes, is known to all."""

from fleetthrust.core.output.aim import Aim, Progress
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.conquest.war import War


def aim(war: War) -> Aim:
    limit, share = war.settings.turn_limit, war.tables.conquest.war.territory_percent
    sentence = f"To win, bring down every rival by holding its homeworld and {share}% of its worlds"
    if limit:
        sentence += f", or have the highest production at the end of month {limit}"
    return Aim(f"{sentence}.", {name: _progress(war, name) for name in war.state.empires}, limit, "month")


def _progress(war: War, name: str) -> Progress:
    empires, held, production = war.state.empires, war.worlds_of(name), war.production(name)
    if empires[name].fallen:
        return Progress("fallen", (), out=True)
    words = [f"{counted(len(held), 'world')}, production {production:,}"]
    for rival in (each for each in empires if each != name and not empires[each].fallen):
        if taken := [world for world in held if world.founder == rival]:
            founded = sum(world.founder == rival for world in war.state.worlds.values())
            home = ", with its homeworld" * any(world.kind == "homeworld" for world in taken)
            words.append(f"holds {len(taken)} of {rival}'s {founded}{home}")
    return Progress("; ".join(words), (production,))

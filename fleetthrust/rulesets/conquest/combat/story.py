"""The story so far: a sentence from what both sides know, to go before the scenario's own."""

from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.conquest.state import Engagement, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.space.hexes import Hex, distance

_KINDS = {"homeworld": "the homeworld", "core": "a core world", "colony": "a colony", "outpost": "an outpost"}


def story_of(war: War, engagement: Engagement) -> str:
    world = war.world_at(engagement.hex)
    return _the_world(world) if world else _deep_space(war, engagement.hex)


def _the_world(world: World) -> str:
    worth = f"worth {world.production:,} a month"
    if world.owner is None:
        return f"{world.name}, {worth}, belongs to nobody, and the first marines to land will claim it."
    if world.founder in (None, world.owner):
        kind = _KINDS[world.kind] if world.founder else "a possession"
        return f"{world.name} is {kind} of {world.owner}, {worth}."
    return f"{world.name}, once {_KINDS[world.kind]} of {world.founder}, is {worth} to {world.owner}."


def _deep_space(war: War, hex: Hex) -> str:
    near = min(war.state.worlds.values(), key=lambda each: (distance(hex, each.hex), -each.production))
    whose = f"which {near.owner} holds" if near.owner else "which nobody holds"
    way = counted(distance(hex, near.hex), "hex", "hexes")
    return f"The war has come to open space, {way} from {near.name}, {whose}."

"""The story so far: two sentences, from what both sides know."""

from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.conquest.combat.battles import fleets_in
from fleetthrust.rulesets.conquest.state import Engagement, Fleet, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.space.hexes import Hex, distance

_KINDS = {"homeworld": "the homeworld", "core": "a core world", "colony": "a colony", "outpost": "an outpost"}


def story_of(war: War, engagement: Engagement) -> str:
    world = war.world_at(engagement.hex)
    return f"{_the_world(world) if world else _deep_space(war, engagement.hex)} {_the_meeting(war, engagement)}"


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


def _the_meeting(war: War, engagement: Engagement) -> str:
    (attacker, other), sides = engagement.empires, fleets_in(war, engagement)
    ours, theirs = (_head_count(war, fleets) for fleets in sides)
    opening = f"Now {attacker}, with {ours},"
    if engagement.scenario == "chase":
        return f"{opening} runs down {theirs} that {other} had ordered to retreat."
    if engagement.second:
        return f"{opening} turns from the fleet battle to face {theirs} of {other} in orbit."
    if engagement.scenario == "assault":
        return f"{opening} closes on it, and {other} stands in orbit with {theirs}."
    if any(fleet.stance == "attack" for fleet in sides[1]):
        return f"{opening} goes in to attack, and {other} comes to meet it with {theirs}."
    return f"{opening} falls on {theirs} of {other}."


def _head_count(war: War, fleets: list[Fleet]) -> str:
    kinds = ["base" if war.design(ship).base else "ship" for fleet in fleets for ship in fleet.ships]
    return listed(counted(kinds.count(kind), kind) for kind in ("ship", "base") if kind in kinds)

"""The story so far: two sentences, from what everybody at the battle knows."""

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.fleet_thrust.combat.engagements import brigades_in, colonies_at_stake, place_of, squadrons_in
from fleetthrust.rulesets.fleet_thrust.movement.troops import landing_parties
from fleetthrust.rulesets.fleet_thrust.state import Clash, Engagement
from fleetthrust.rulesets.fleet_thrust.war import War


def remember(war: War, battle: Battle, outcome: Outcome) -> None:
    """Only the last between the same empires is kept."""
    if war.settings.scenarios == "missions":
        clash = Clash(battle.turn, battle.place, sorted(battle.empires), outcome.held_by)
        war.state.clashes = [*(each for each in war.state.clashes if each.empires != clash.empires), clash]


def story_of(war: War, engagement: Engagement) -> str:
    now = _in_space(war, engagement) if engagement.is_naval else _on_the_ground(war, engagement)
    return f"{_last_time(war, engagement) or _the_place(war, engagement)} {now}"


def _last_time(war: War, engagement: Engagement) -> str:
    """Whoever is in the hex can read the pack, so it must be a battle that they all fought."""
    readers = {each.owner for each in war.squadrons_at(engagement.hex)}
    readers |= {each.owner for each in war.brigades_at(engagement.hex)}
    readers |= {each.owner for each in war.colonies.values() if each.hex == engagement.hex and each.owner}
    clash = next((each for each in reversed(war.state.clashes) if readers <= set(each.empires)), None)
    if clash is None:
        return ""
    ago = engagement.turn - clash.turn
    when = "Earlier this week" if not ago else "Last week" if ago == 1 else f"In week {clash.turn}"
    if clash.held_by is None:
        return f"{when} {listed(clash.empires)} fought at {clash.place}, and nobody held the field."
    return f"{when} {clash.held_by} held the field at {clash.place} against {listed(_but(clash))}."


def _but(clash: Clash) -> list[str]:
    return [each for each in clash.empires if each != clash.held_by]


def _the_place(war: War, engagement: Engagement) -> str:
    if colonies := colonies_at_stake(war, engagement):
        colony = colonies[0]
        if colony.owner is None:
            return f"{colony.name} belongs to no empire, and will go to whoever can take it."
        what = "the capital" if war.empires[colony.owner].capital == colony.name else "a colony"
        return f"{colony.name} is {what} of {colony.owner}{', and builds its ships' * bool(colony.yard)}."
    system = war.state.starmap.system_at(engagement.hex)
    return f"In week {engagement.turn} the war comes to {f'the {system.name} system' if system else 'deep space'}."


def _in_space(war: War, engagement: Engagement) -> str:
    forces = [
        f"{counted(sum(len(each.ships) for each in squadrons), 'ship')} of {listed(side)}"
        for side, squadrons in zip(engagement.sides, squadrons_in(war, engagement), strict=True)
    ]
    if not (troops := landing_parties(war, engagement.hex)):
        return f"{_meeting(war, engagement, forces)}."
    return f"{_meeting(war, engagement, forces)}, with {counted(len(troops), 'brigade')} waiting to land."


def _on_the_ground(war: War, engagement: Engagement) -> str:
    forces = [
        f"{counted(len(brigades), 'brigade')} of {listed(side)}"
        for side, brigades in zip(engagement.sides, brigades_in(war, engagement), strict=True)
    ]
    return f"{_meeting(war, engagement, forces)}."


def _meeting(war: War, engagement: Engagement, forces: list[str]) -> str:
    def playing(*roles: str) -> str:
        return listed(force for force, role in zip(forces, engagement.roles, strict=True) if role in roles)

    place, raiders = place_of(war, engagement), playing("raider")
    if engagement.scenario == "chase":
        return f"Now a raid on {place} by {playing('raider', 'rival')} has been caught by {playing('pursuer')}"
    beside = f", during a raid by {raiders}" if raiders else ""
    if "defender" not in engagement.roles:
        return f"Now {playing('')} run into each other at {place}{beside}"
    attack = "a landing" if engagement.scenario == "landing" else "an attack"
    return f"Now {place}, held by {playing('defender')}, faces {attack} by {playing('attacker', 'rival')}{beside}"

"""The story so far: a sentence from what everybody at the battle knows, to go before the scenario's own."""

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.fleet_thrust.combat.engagements import colonies_at_stake
from fleetthrust.rulesets.fleet_thrust.state import Clash, Engagement
from fleetthrust.rulesets.fleet_thrust.war import War


def remember(war: War, battle: Battle, outcome: Outcome) -> None:
    """Only the last between the same empires is kept."""
    if war.settings.scenarios == "missions":
        clash = Clash(battle.turn, battle.place, sorted(battle.empires), outcome.held_by)
        war.state.clashes = [*(each for each in war.state.clashes if each.empires != clash.empires), clash]


def story_of(war: War, engagement: Engagement) -> str:
    return _last_time(war, engagement) or _the_place(war, engagement)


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

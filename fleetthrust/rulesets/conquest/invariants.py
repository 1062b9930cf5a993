"""What no legal play could have left in the state."""

from collections import Counter
from collections.abc import Iterator

from fleetthrust.rulesets.conquest.war import War


def faults(war: War) -> Iterator[str]:
    state, hexes = war.state, set(war.state.hexes)
    ids = Counter(ship.id for fleet in state.fleets.values() for ship in fleet.ships)
    yield from (f"Ship {id} is in {count} places." for id, count in ids.items() if count > 1)
    yield from (f"Marines are aboard {id}, which does not exist." for id in state.marines if id not in ids)
    for fleet in state.fleets.values():
        if not fleet.ships or fleet.hex not in hexes:
            yield f"{fleet.name} has no ships, or is off the map."
        for ship in fleet.ships:
            if ship.hull_lost >= war.design(ship).hull or war.room_in(ship) < 0:
                yield f"{ship.name} has no hull left, or more marines than it has room for."
    named = {fleet.owner for fleet in state.fleets.values()}
    named |= {name for world in state.worlds.values() for name in (world.owner, world.founder) if name}
    yield from (f"{name} has fleets or worlds, but is no empire." for name in sorted(named - set(state.empires)))
    for battle in state.engagements.values():
        yield from (f"{battle.id} names {id}, which does not exist." for id in battle.ships if id not in ids)
    for world in war.state.worlds.values():
        if not 0 <= world.yard_damage <= world.yard:
            yield f"The yard at {world.name} has {world.yard_damage} hits, but a mass of {world.yard}."
        if min(world.production, world.marines, *world.stocks.values()) < 0:
            yield f"{world.name} has less than no production, marines or stocks."
        if world.slips and world.owner is None:
            yield f"{world.name} is neutral, but has hulls on its slips."
        for slip in world.slips:
            if slip.design not in war.state.designs:
                yield f"{slip.name} is being built to a design that does not exist."
            if slip.paid >= slip.price or slip.paid + sum(slip.plan) > slip.price:
                yield f"{slip.name} is on the slips with {slip.paid} paid and {sum(slip.plan)} planned of {slip.price}."

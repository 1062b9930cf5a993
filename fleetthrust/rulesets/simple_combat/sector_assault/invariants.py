"""What no legal play could leave in the state."""

from collections.abc import Iterator

from fleetthrust.rulesets.simple_combat.sector_assault.war import War


def faults(war: War) -> Iterator[str]:
    state = war.state
    yield from war.combat.ship_faults(state.ships.values())
    if len(war.systems) != war.table.systems:
        yield f"The sector has {len(war.systems)} systems, not {war.table.systems}."
    for ship in state.ships.values():
        if ship.owner not in state.powers or ship.at not in range(len(state.spaces)):
            yield f"{ship.name} has no owner or no place in the sector."
    for at, space in enumerate(state.spaces):
        yards = sum(len(war.yards(name, at)) for name in state.powers) + bool(space.site)
        if yards > (at in war.systems):
            yield f"{space.name} has more yards than it may."
        if space.holder not in (None, *state.powers):
            yield f"{space.holder} holds {space.name}, but is no side in the game."
        if space.site and space.site.owner != space.holder:
            yield f"{space.site.owner} is building a yard at {space.name} without holding it."

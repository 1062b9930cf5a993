"""What no legal play could leave in the state."""

from collections import Counter
from collections.abc import Iterator

from fleetthrust.rulesets.simple_combat.fifty_points.state import LOCALS
from fleetthrust.rulesets.simple_combat.fifty_points.war import War


def unfit_for_the_rules(war: War) -> Iterator[str]:
    """What a house rule would strand."""
    yield from war.combat.ship_faults(ship for fleet in war.state.fleets for ship in fleet.ships)
    for yard in war.state.yards:
        for kind in {*yard.queue, yard.building} - {None, *war.table.ships}:
            yield f"{yard.name} of {yard.owner} has orders for a {kind}, which cannot be built."


def faults(war: War) -> Iterator[str]:
    state = war.state
    yield from unfit_for_the_rules(war)
    afloat = [ship for fleet in state.fleets for ship in fleet.ships]
    fixed = [ship for system in state.systems for ship in system.guards + system.installations]
    fixed += [yard.station for yard in state.yards]
    yield from war.combat.ship_faults(fixed)
    for ship_id, times in Counter(ship.id for ship in afloat + fixed).items():
        if times > 1:
            yield f"Ship {ship_id} is in {times} places."
    for ship_id in sorted({*state.cargo, *state.runs} - {ship.id for ship in afloat if ship.kind == "FR"}):
        yield f"Ship {ship_id} has a load or a convoy run, but is no freighter in play."
    for fleet in state.fleets:
        if not fleet.ships or any(ship.owner != fleet.owner for ship in fleet.ships):
            yield f"{fleet.name} of {fleet.owner} is empty, or holds another's ship."
        if fleet.square not in war.squares:
            yield f"{fleet.name} of {fleet.owner} is off the map."
    named = {*(each.owner for each in state.fleets), *(each.owner for each in state.yards), *state.modes}
    named |= {name for each in state.systems for name in (each.owner, each.claimant, *each.standings) if name}
    for name in sorted(named - set(state.powers)):
        yield f"{name} is still on the map, but is no power in the game."
    for system in state.systems:
        if (system.owner is None) != (system.route is None) or (system.owner and (system.guards or system.claimant)):
            yield f"{system.name} is both held and not held."
        if any(each.owner != (system.owner or LOCALS) for each in system.installations):
            yield f"{system.name} has another's installations."
        if system.refineries and not system.rich:
            yield f"{system.name} has a refinery but no materials."

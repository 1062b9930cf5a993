"""Storming a base: the one ground battle that is fought in space."""

from math import floor

from fleetthrust.core.battle.model import Track, Unit
from fleetthrust.ground.brigade import Brigade
from fleetthrust.ground.exchange import to_ds
from fleetthrust.rulesets.fleet_thrust.movement.fallbacks import will_fall_back
from fleetthrust.rulesets.fleet_thrust.state import Engagement
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.squadron import Posture, Squadron
from fleetthrust.space.hexes import Hex


def boarding_parties(war: War, hex: Hex) -> dict[str, list[Brigade]]:
    """By the id of the base: the brigades in ships here with orders to storm it. One side goes in at a time."""
    parties: dict[str, list[Brigade]] = {}
    for id, target in war.state.boardings.items():
        brigade, base = war.brigades.get(id), war.squadrons.get(target)
        ships = war.squadrons.get(brigade.aboard or "") if brigade else None
        if brigade and base and ships and ships.hex == base.hex == hex and war.opposed(brigade.owner, base.owner):
            party = parties.get(target, [])
            if not will_fall_back(war, ships) and all(war.allied(brigade.owner, each.owner) for each in party):
                parties[target] = [*party, brigade]
    return parties


def is_guarded(war: War, base: Squadron, boarder: str) -> bool:
    """Ships bar a boarding as they would a landing. A base's own guns have had their say in the naval battle."""
    return war.blockade(
        each
        for each in war.squadrons_at(base.hex)
        if war.opposed(boarder, each.owner)
        and each.posture is Posture.NORMAL
        and not (fleet.is_base(each, war.designs) or will_fall_back(war, each))
    )


def garrison(war: War, base: Squadron) -> Brigade:
    """Its crew fights as Militia worth half its present value, and is whole again for the next attempt."""
    points = max(1, floor(to_ds(fleet.value(base, war.designs), war.settings.ds_per_ft) / 2))
    name = f"{base.name[:70]} Garrison"
    return Brigade(f"{base.id}/garrison", name, base.owner, "militia", points, points, in_supply=base.in_supply)


def boarding_forces(war: War, engagement: Engagement) -> list[list[Brigade]]:
    """The boarders, then the garrison with any troops aboard the base."""
    base = war.squadrons[str(engagement.base)]
    return [[war.brigades[id] for id in engagement.boarders], [garrison(war, base), *war.aboard(base)]]


def on_foot(brigade: Brigade) -> Unit:
    """Bare points, since no tank fits a corridor: each player makes up an infantry force of that value."""
    tracks = [Track("points", brigade.full, brigade.full - brigade.points)]
    if brigade.general is not None:
        tracks.append(Track("leader", 1, label=f"General {brigade.general:+}"))
    return Unit(brigade.id, "brigade", brigade.name, brigade.owner, "", brigade.type, brigade.full, tracks)

"""Brigades march, embark and land, in order of initiative."""

from collections.abc import Set

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.ground.brigade import Brigade, in_initiative_order
from fleetthrust.ground.combat import parting_shot
from fleetthrust.rulesets.fleet_thrust.combat.losses import take_brigade_losses
from fleetthrust.rulesets.fleet_thrust.movement.fallbacks import has_left_the_field, will_fall_back
from fleetthrust.rulesets.fleet_thrust.setup.forces import boarding_fault
from fleetthrust.rulesets.fleet_thrust.state import Colony
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.squadron import Posture
from fleetthrust.space.hexes import Hex
from fleetthrust.space.planet import next_planet_hex


def move_brigades(war: War, contested: Set[Hex], ctx: Context) -> None:
    """Landings in the `contested` hexes wait for the naval battle there."""
    state, frozen = war.state, war.frozen()
    # A carried landing is still a landing, with the waves that its pack shows.
    carried = (each.id for each in war.brigades.values() if each.colony and war.hex_of(each) in frozen)
    state.arrivals = {id: state.arrivals[id] for id in carried if id in state.arrivals}
    movers = [war.brigades[id] for id in state.marches if war.hex_of(war.brigades[id]) not in frozen]
    for brigade in in_initiative_order(movers, war.tables.dirtside, ctx.dice, "marches first"):
        if march := state.marches.get(brigade.id):
            march.just_embarked = False
        if not brigade.aboard:
            _leave_hex(war, brigade, ctx)
        elif war.hex_of(brigade) not in contested:
            land(war, brigade, ctx)
    state.delayed = []
    hold_ground(war)


def landing_parties(war: War, hex: Hex) -> list[Brigade]:
    """The brigades in ships here that have orders to land here."""
    planets = {colony.name for colony in war.colonies.values() if colony.hex == hex}
    marches = war.state.marches.items()
    bound = (war.brigades[id] for id, march in marches if march.colony in planets and not march.just_embarked)
    return [brigade for brigade in bound if brigade.aboard and war.hex_of(brigade) == hex]


def land(war: War, brigade: Brigade, ctx: Context) -> None:
    march, ships = war.state.marches[brigade.id], war.squadrons[str(brigade.aboard)]
    colony = war.colonies[str(march.colony)]
    if ships.hex != colony.hex or will_fall_back(war, ships):
        return
    guards = [
        each
        for each in war.squadrons_at(colony.hex)
        if war.opposed(brigade.owner, each.owner)
        and each.posture is Posture.NORMAL
        and not has_left_the_field(war, each)
    ]
    if war.blockade(guards):
        news = f"Enemy ships bar {brigade.name} from landing on {colony.name}. Its order stands."
        ctx.tell(news, brigade.owner, News.LAPSE, empire=brigade.owner, place=colony.name, unit=brigade.name)
        return
    go_ashore(war, brigade, ctx)


def go_ashore(war: War, brigade: Brigade, ctx: Context) -> None:
    """Where its order says, whatever is in orbit."""
    march = war.state.marches.pop(brigade.id)
    colony = war.colonies[str(march.colony)]
    if colony.owner and war.terms(brigade.owner, colony.owner) == "peace":
        news = f"{brigade.name} does not land on {colony.name}: there is peace with {colony.owner}."
        ctx.tell(news, brigade.owner, News.LAPSE, empire=brigade.owner, place=colony.name, unit=brigade.name)
        return
    brigade.aboard, brigade.colony, brigade.hex = None, colony.name, march.hex
    war.state.arrivals[brigade.id] = "landed"
    news = f"{brigade.name} ({brigade.owner}) lands at {war.whereabouts(brigade)}."
    ctx.tell(news, _present(war, colony), News.LANDING, empire=brigade.owner, place=colony.name, unit=brigade.name)


def hold_ground(war: War) -> None:
    """A planetary hex belongs to whoever last held it alone."""
    colonies, brigades = war.colonies, war.brigades.values()
    disputed = {each.colony for each in brigades if each.colony and each.owner != colonies[each.colony].owner}
    disputed |= {name for name, colony in colonies.items() if colony.holders}
    standing: dict[tuple[str, int], list[str]] = {}
    for brigade in brigades:
        if brigade.colony in disputed and brigade.hex:
            standing.setdefault((brigade.colony, brigade.hex), []).append(brigade.owner)
    for (name, number), owners in standing.items():
        colony = war.colonies[name]
        if war.sides(owners):
            continue
        if any(war.allied(owner, colony.owner) for owner in owners):
            colony.holders.pop(str(number), None)
        elif colony.holder(number) not in owners:
            colony.holders[str(number)] = owners[0]


def _leave_hex(war: War, brigade: Brigade, ctx: Context) -> None:
    state, colony = war.state, war.colonies[str(brigade.colony)]
    march = state.marches[brigade.id]
    ships = war.squadrons.get(march.board or "")
    if ships and ships.hex != colony.hex:
        return
    if ships and (fault := boarding_fault(war, brigade, ships)):
        del state.marches[brigade.id]
        ctx.tell(f"{fault} It stays on the ground.", brigade.owner, News.LAPSE, empire=brigade.owner, unit=brigade.name)
        return
    enemies = (each for each in war.brigades_on(colony.name, brigade.hex) if war.opposed(brigade.owner, each.owner))
    if brigade.id in state.delayed and not ships and not any(enemies):  # it may always get away
        news = f"{brigade.name} is delayed at {war.whereabouts(brigade)} this week. Its order stands."
        ctx.tell(news, brigade.owner, News.LAPSE, empire=brigade.owner, place=colony.name, unit=brigade.name)
        return
    if not _breaks_off(war, brigade, colony, ctx):
        return
    if ships:
        news = f"{brigade.name} embarks in {ships.name}."
        ctx.tell(news, brigade.owner, News.MOVE, empire=brigade.owner, force=ships.name, unit=brigade.name)
        brigade.aboard, brigade.colony, brigade.hex = ships.id, None, None
    else:
        brigade.hex = next_planet_hex(brigade.hex or 0, march.hex or 0, colony.hexes, colony.ocean) or brigade.hex
        state.arrivals[brigade.id] = "marched"
        news = f"{brigade.name} ({brigade.owner}) marches to {war.whereabouts(brigade)}."
        ctx.tell(news, _present(war, colony), News.MOVE, empire=brigade.owner, place=colony.name, unit=brigade.name)
    if ships and march.colony:
        march.board, march.just_embarked = None, True
    elif ships or brigade.hex == march.hex:
        del state.marches[brigade.id]


def _breaks_off(war: War, brigade: Brigade, colony: Colony, ctx: Context) -> bool:
    """An enemy that has just arrived holds it in place; one that was there already fires as it goes."""
    enemies = [each for each in war.brigades_on(colony.name, brigade.hex) if war.opposed(brigade.owner, each.owner)]
    if not enemies:
        return True
    if any(each.id in war.state.arrivals for each in enemies):
        news = f"{brigade.name} is attacked at {war.whereabouts(brigade)} before it can move."
        ctx.tell(news, brigade.owner, News.LAPSE, empire=brigade.owner, place=colony.name, unit=brigade.name)
        return False
    tables = war.tables.dirtside
    firer = in_initiative_order(enemies, tables, ctx.dice, "marches first")[0]
    shot = parting_shot(firer, brigade, tables, ctx.dice, "withdrawal")
    for line in shot.log:
        ctx.tell(line, [brigade.owner, firer.owner], News.DICE, place=colony.name, unit=brigade.name)
    take_brigade_losses(war, [brigade], shot.fates, ctx)
    return brigade.id in war.brigades


def _present(war: War, colony: Colony) -> list[str]:
    return list(dict.fromkeys(filter(None, (colony.owner, *(each.owner for each in war.brigades_on(colony.name))))))

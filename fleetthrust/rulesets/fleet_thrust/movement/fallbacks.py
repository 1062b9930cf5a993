"""The beaten fall back, in battle order, when the turn runs on."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.combat.losses import lose_brigade
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import copy_prize
from fleetthrust.rulesets.fleet_thrust.movement.supply import lines_of, sources
from fleetthrust.rulesets.fleet_thrust.setup.forces import boarding_fault
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships.squadron import Squadron
from fleetthrust.space.hexes import Hex, distance
from fleetthrust.space.planet import planet_neighbours


def fall_back(war: War, ctx: Context) -> None:
    """Brigades on a planet under another, unsettled battle wait for that, so that its pack stays true."""
    waiting = []
    for retreat in sorted(war.state.retreats, key=lambda each: each.battle):
        brigades = [war.brigades[id] for id in retreat.units if id in war.brigades]
        if any(war.hex_of(brigade) in war.frozen() for brigade in brigades):
            waiting.append(retreat)
            continue
        squadrons = [war.squadrons[id] for id in retreat.units if id in war.squadrons]
        for owner in dict.fromkeys(each.owner for each in squadrons):
            _sail_clear(war, [each for each in squadrons if each.owner == owner], ctx)
        for brigade in brigades:
            _give_ground(war, brigade, ctx)
    war.state.retreats = waiting


def will_fall_back(war: War, squadron: Squadron) -> bool:
    beaten = any(squadron.id in retreat.units for retreat in war.state.retreats)
    return beaten and war.speed(squadron) > 0 and bool(_ways_out(war, squadron))


def has_left_the_field(war: War, squadron: Squadron) -> bool:
    """It is still in its hex, but bars no landing there and gives no fire."""
    if will_fall_back(war, squadron):
        return True
    enemies = (each for each in war.squadrons_at(squadron.hex) if war.opposed(squadron.owner, each.owner))
    return squadron.id in war.state.through and any(not will_fall_back(war, each) for each in enemies)


def _ways_out(war: War, squadron: Squadron) -> list[Hex]:
    enemies = war.enemies_of(squadron.owner)
    barred = {each.hex for each in war.squadrons.values() if each.owner in enemies} | war.frozen().keys()
    return [hex for hex in war.state.starmap.adjacent(squadron.hex) if hex not in barred]


def _sail_clear(war: War, squadrons: list[Squadron], ctx: Context) -> None:
    """To the adjacent enemy-free hex with the shortest supply line, ties clockwise from north."""
    owner, left = squadrons[0].owner, squadrons[0].hex
    lines, homes = lines_of(war, owner), sources(war, owner)

    def from_supply(hex: Hex) -> tuple[bool, int]:
        length = lines.length(hex)
        return length is None, min((distance(hex, home) for home in homes), default=0) if length is None else length

    refuge = min(_ways_out(war, squadrons[0]), key=from_supply, default=None)
    witnesses = list(dict.fromkeys(each.owner for each in war.squadrons_at(left)))
    for squadron in squadrons:
        # Its old orders would send it straight back into the fight.
        war.state.courses.pop(squadron.id, None)
        if refuge and war.speed(squadron):
            squadron.hex = refuge
            news = f"{squadron.name} ({owner}) falls back to {war.place(refuge)}."
            ctx.tell(news, owner, News.MOVE, empire=owner, place=war.place(refuge), force=squadron.name)
            if others := [each for each in witnesses if each != owner]:
                news = f"{squadron.name} ({owner}) has left {war.place(left)}."
                ctx.tell(news, others, News.MOVE, empire=owner, place=war.place(left), force=squadron.name)
        else:
            why = "has nowhere to go" if war.speed(squadron) else "cannot move"
            news = f"{squadron.name} ({owner}) {why}, and stays at {war.place(left)}."
            ctx.tell(news, witnesses, News.LAPSE, empire=owner, place=war.place(left), force=squadron.name)


def _give_ground(war: War, brigade: Brigade, ctx: Context) -> None:
    """It falls back a planetary hex, or re-embarks, or else surrenders. Militia surrenders."""
    if brigade.colony is None or brigade.hex is None:
        return
    colony, owner = war.colonies[brigade.colony], brigade.owner
    planet = war.brigades_on(colony.name)
    witnesses = list(dict.fromkeys(each.owner for each in planet))
    held = {each.hex for each in planet if war.opposed(owner, each.owner)}
    clear = [number for number in planet_neighbours(brigade.hex, colony.hexes, colony.ocean) if number not in held]
    ships = [s for s in war.squadrons_at(colony.hex) if s.owner == owner and not boarding_fault(war, brigade, s)]
    war.state.marches.pop(brigade.id, None)
    if clear and war.lift(brigade):
        brigade.hex = min(clear, key=lambda number: not war.allied(owner, colony.holder(number)))
        news = f"falls back to {war.whereabouts(brigade)}"
    elif ships:
        brigade.aboard, brigade.colony, brigade.hex = ships[0].id, None, None
        news = f"re-embarks in {ships[0].name}"
    else:
        text = f"{brigade.name} ({owner}) surrenders."
        ctx.tell(text, witnesses, News.LOSS, empire=owner, place=colony.name, unit=brigade.name)
        for captor in dict.fromkeys(e.owner for e in planet if e.hex == brigade.hex and war.opposed(owner, e.owner)):
            copy_prize(war, captor, brigade.design, brigade.name, ctx)
        lose_brigade(war, brigade, witnesses, ctx)
        return
    text = f"{brigade.name} ({owner}) {news}."
    ctx.tell(text, witnesses, News.MOVE, empire=owner, place=colony.name, unit=brigade.name)

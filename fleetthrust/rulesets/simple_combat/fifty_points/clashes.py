"""Who fights whom in a turn, and what follows from each fight."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.rulesets.simple_combat.fifty_points.calamities import at_random
from fleetthrust.rulesets.simple_combat.fifty_points.movement import fall_back
from fleetthrust.rulesets.simple_combat.fifty_points.state import (
    DOCTRINES,
    INVASIONS,
    LOCALS,
    PIRATES,
    REFINERIES,
    Clash,
    Fleet,
    Standing,
    Task,
)
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import ABOUT, obstacle
from fleetthrust.rulesets.simple_combat.fifty_points.zone import Zone
from fleetthrust.rulesets.simple_combat.resolver import by_lot
from fleetthrust.rulesets.simple_combat.state import Fight, Ship

FIXED = ("DS", "SY", "STB", "BS")  # no use as prizes, since they cannot be taken away
PURPOSES = {"raid": "pirate attack", "ambush": "pirate attack", "clear": "pirate hunt"}


def at_work(zone: Zone, fleet: Fleet, ctx: Context) -> bool:
    """Whether it has arrived and can do its task. A task that has become impossible is dropped."""
    if fleet.to or fleet.task == "hold":
        return False
    if why := obstacle(zone, fleet, fleet.square, ctx.turn):
        ctx.tell(f"{fleet.name} cannot {ABOUT[fleet.task]}: {why}.", fleet.owner)
        fleet.rest()
    return not why


def plan(zone: Zone, ctx: Context) -> None:
    due, at_risk = [], []
    for fleet in zone.state.fleets:
        if not at_work(zone, fleet, ctx):
            continue
        if fleet.task in INVASIONS:
            due.append(Clash("assault", fleet.owner, fleet.square))
        elif fleet.task == "clear" or fleet.task == "attack" or fleet.task == "hijack":
            due.append(Clash(fleet.task, fleet.owner, fleet.square))
        elif fleet.task == "yard" or (fleet.task in ("satellite", *REFINERIES) and fleet.progress % 2):
            at_risk.append((fleet.owner, fleet.square))
    for yard in zone.state.yards:
        if yard.building and yard.progress % 2 and zone.state.powers[yard.owner].blackout != ctx.turn:
            at_risk.append((yard.owner, yard.square))
    for power, square in dict.fromkeys(at_risk):
        system, chance = zone.system_at.get(square), zone.numbers.chances.pirate_attack
        if system and system.pirates and zone.chance(ctx, f"pirate attack/{square}/{power}", chance):
            zone.state.clashes.append(Clash("ambush", power, square))
    for square in dict.fromkeys(each.square for each in due):
        here = [each for index, each in enumerate(due) if each.square == square and each not in due[:index]]
        powers = by_lot({each.power for each in here}, f"first to fight at {square}", ctx)
        zone.state.clashes += sorted(here, key=lambda each: powers.index(each.power))


def next_fight(zone: Zone, ctx: Context) -> bool:
    state = zone.state
    while state.clashes:
        clash = state.clashes.pop(0)
        attackers, defenders = _sides(zone, clash, ctx)
        if attackers and defenders:
            place, purpose = zone.place(clash.square), PURPOSES.get(clash.kind, clash.kind)
            fight = zone.combat.begin(
                state,
                ctx,
                attackers,
                defenders,
                place=place,
                at=clash.square,
                purpose=purpose,
                uncommanded=(PIRATES, LOCALS),
                standing_fast={LOCALS, *(each.owner for each in defenders if each.kind in FIXED)},
            )
            fight.capture = fight.at_table or is_large(zone, fight)
            state.current = clash
            return True
    return False


def is_large(zone: Zone, fight: Fight) -> bool:
    weaker = min(zone.combat.strength(s for s in fight.ships if s.owner == side) for side in fight.sides)
    return zone.settings.heavy_combat == "table-or-large" and weaker >= zone.numbers.victory.heavy_multipliers


def _fleets(zone: Zone, clash: Clash) -> list[Fleet]:
    tasks: tuple[Task | str, ...] = INVASIONS if clash.kind == "assault" else (clash.kind,)
    return [each for each in zone.fleets(clash.power, clash.square) if each.task in tasks and not each.to]


def _sides(zone: Zone, clash: Clash, ctx: Context) -> tuple[list[Ship], list[Ship]]:
    """The attackers and the defenders. Whatever meets no resistance happens at once."""
    power, square, system = clash.power, clash.square, zone.system_at.get(clash.square)
    if clash.kind in ("raid", "ambush"):
        defenders = zone.ships(power, square) + zone.installations(power, square)
        if not defenders and system:
            system.pirates = True
            ctx.tell(f"Nothing defends {system.name}, and pirates now dominate it.", power)
        return (pirate_band(zone, power, ctx) if defenders else []), defenders
    attackers = [ship for fleet in _fleets(zone, clash) for ship in fleet.ships]
    if not attackers:
        return [], []
    if clash.kind == "clear":
        return attackers, pirate_band(zone, power, ctx) if system and system.pirates else []
    if clash.kind == "assault" and system:
        if system.owner is None:
            if not zone.defences(system):  # otherwise the fight closes it, unless that is called off
                system.standings.setdefault(power, Standing()).closed = True
            return attackers, system.guards or system.installations
        return attackers, zone.ships(system.owner, square) or zone.installations(system.owner, square)
    rivals = {each for each in zone.state.powers if zone.fleets(each, square) or zone.installations(each, square)}
    for rival in by_lot(rivals - {power}, f"first met at {square}/{power}", ctx):
        ships = zone.ships(rival, square)
        if clash.kind == "attack" and (defenders := ships or zone.installations(rival, square)):
            return attackers, defenders
        if clash.kind == "hijack" and any(ship.kind == "FR" for ship in ships):
            if guards := [ship for ship in ships if ship.kind != "FR"] or zone.installations(rival, square):
                return attackers, guards
            _hijack(zone, clash, ships, ctx)
    return [], []


def pirate_band(zone: Zone, power: str, ctx: Context) -> list[Ship]:
    purpose, cycle, band = f"pirates/band {zone.new_id()}", list(DOCTRINES), []
    for number in range(1, ctx.dice.roll(f"{purpose}/ships", 3) + 1):
        ship = zone.unnamed(PIRATES, zone.combat.roll_class(ctx.dice, f"{purpose}/{number}/class", reroll=(2, 12)))
        along = (ctx.dice.roll(f"{purpose}/{number}/make") - 1) // 2
        make = cycle[(cycle.index(zone.state.powers[power].doctrine) + along) % len(cycle)]
        ship.name += f" of {make} make"
        band.append(ship)
    return band


def _hijack(zone: Zone, clash: Clash, freighters: list[Ship], ctx: Context) -> None:
    power, victim = zone.state.powers[clash.power], freighters[0].owner
    _take_prizes(zone, power.name, clash.square, freighters)
    power.hijacks += 1
    haul = counted(len(freighters), "freighter")
    ctx.tell(f"{power.name} hijacks {haul} of {victim} at {zone.place(clash.square)}.", [power.name, victim])
    chance = zone.numbers.chances.hijack_reprisal * (power.hijacks if zone.settings.hijack == "rising" else 1)
    purpose = f"hijack/{power.name}/{power.hijacks}"
    if zone.chance(ctx, purpose, chance) and (system := at_random(zone.colonies(power.name), f"{purpose}/at", ctx)):
        ctx.tell(f"The hijack draws pirates to {system.name}.", power.name)
        zone.state.clashes.append(Clash("raid", power.name, system.square))


def _take_prizes(zone: Zone, power: str, square: str, prizes: list[Ship]) -> None:
    ids = {ship.id for ship in prizes}
    cargo = {ship: load for ship, load in zone.state.cargo.items() if ship in ids}
    zone.remove(ids)
    zone.state.cargo |= cargo
    fleet = zone.form_fleet(power, square, [])
    for ship in prizes:
        ship.owner, ship.name = power, unused(ship.name, (each.name for each in zone.ships(power)), bare=True)
        fleet.ships.append(ship)


def after_fight(zone: Zone, fight: Fight, ctx: Context) -> None:
    state = zone.state
    clash, heavy = state.current, state.from_the_table or is_large(zone, fight)
    state.current, state.from_the_table = None, False
    _take_losses(zone, fight, heavy, ctx)
    if winner := state.powers.get(fight.held_by or ""):
        winner.experience += 1
        winner.heavy_wins += heavy
        kind = "a heavy combat" if heavy else "the battle"
        ctx.tell(f"{winner.name} wins {kind}, and has {winner.experience} experience.", winner.name)
    for side in fight.left:
        _leave(zone, fight, side, ctx)
    if clash is None:
        return
    won, system, enemy = fight.held_by == clash.power, zone.system_at.get(clash.square), fight.enemy_of(clash.power)
    if enemy == PIRATES and system:
        system.pirates = not won
        system.standings.setdefault(clash.power, Standing()).beat_pirates |= won
        ctx.tell(f"{system.name} is {'clear of' if won else 'dominated by'} pirates.", clash.power)
    if enemy == LOCALS and system:
        system.standings.setdefault(clash.power, Standing()).closed = True
    if won and enemy != PIRATES:
        state.clashes.insert(0, clash)  # ships first, then installations
    else:
        for fleet in _fleets(zone, clash):
            fleet.rest()


def after_calling_off(zone: Zone, fight: Fight, ctx: Context) -> None:
    """Everyone stays where they are. Orders to fight there are dropped, or the fight would come again."""
    state = zone.state
    state.current, state.from_the_table = None, False
    if PIRATES in fight.sides:
        tasks: tuple[str, ...] = ("clear",)
    else:
        tasks = INVASIONS if LOCALS in fight.sides else (*INVASIONS, "attack", "hijack")
    for side in fight.sides:
        for fleet in zone.fleets(side, fight.at):
            if fleet.task in tasks and not fleet.to:
                fleet.rest()
                ctx.tell(f"{fleet.name} holds at {fight.place}.", side)


def _leave(zone: Zone, fight: Fight, side: str, ctx: Context) -> None:
    """Fleets go back a square. What has nowhere to go is lost, if a power holds the field."""
    beaten = {ship.id for ship in fight.afloat(side)}
    for fleet in zone.fleets(side, fight.at):
        going = [ship for ship in fleet.ships if ship.id in beaten]
        if not going:
            continue
        if unescorted := [ship for ship in fleet.ships if ship.id not in beaten]:
            zone.form_fleet(side, fight.at, unescorted)
        fleet.ships = going
        beaten -= {ship.id for ship in going}
        fall_back(zone, fleet, ctx)
    if beaten and side != PIRATES and fight.held_by in zone.state.powers:
        lost = listed(ship.name for ship in fight.afloat(side) if ship.id in beaten)
        ctx.tell(f"Given up by {side} at {fight.place}: {lost}.", fight.sides)
        _strike_off(zone, fight.at, beaten, ctx)


def _take_losses(zone: Zone, fight: Fight, heavy: bool, ctx: Context) -> None:
    state, system = zone.state, zone.system_at.get(fight.at)
    yard = zone.yard_at(fight.at)
    there = [ship for fleet in state.fleets if fleet.square == fight.at for ship in fleet.ships]
    there += (system.guards + system.installations if system else []) + ([yard.station] if yard else [])
    ships = {ship.id: ship for ship in there}
    gone = {ship.id for ship in fight.destroyed}
    prizes: dict[str, list[Ship]] = {}
    for fought in fight.ships:
        ship = ships.get(fought.id, fought)
        ship.damage, ship.parties = fought.damage, fought.parties
        if ship.id in gone or (captor := fight.captured.get(ship.id)) is None:
            continue
        if heavy and captor in state.powers and ship.kind not in FIXED:
            prizes.setdefault(captor, []).append(ship)
        else:
            gone.add(ship.id)
    _strike_off(zone, fight.at, gone, ctx)
    for captor, taken in prizes.items():
        _take_prizes(zone, captor, fight.at, taken)
        ctx.tell(f"{captor} keeps {listed(ship.name for ship in taken)}.", fight.sides)


def _strike_off(zone: Zone, square: str, gone: set[str], ctx: Context) -> None:
    zone.remove(gone)
    if (yard := zone.yard_at(square)) and yard.station.id in gone:
        zone.state.yards.remove(yard)
        ctx.ledger.pay(yard.owner, zone.units(ctx.ledger.balances, yard), "loss", f"lost with {yard.name}", yard.name)

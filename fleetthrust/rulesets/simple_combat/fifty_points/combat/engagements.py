"""Who fights whom in a turn."""

from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.simple_combat.combat.dice import by_lot
from fleetthrust.rulesets.simple_combat.fifty_points.calamities import at_random
from fleetthrust.rulesets.simple_combat.fifty_points.state import (
    DOCTRINES,
    INVASIONS,
    LOCALS,
    PIRATES,
    WORKS,
    Clash,
    Fleet,
    System,
)
from fleetthrust.rulesets.simple_combat.fifty_points.tasks import at_work
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.state import Fight, Ship

FIXED = ("DS", "SY", "STB", "BS")  # no use as prizes, since they cannot be taken away
PURPOSES = {"raid": "pirate attack", "ambush": "pirate attack", "clear": "pirate hunt"}


def plan(war: War, ctx: Context) -> None:
    due, at_risk = [], []
    for fleet in war.state.fleets:
        if not at_work(war, fleet, ctx):
            continue
        if fleet.task in INVASIONS:
            due.append(Clash("assault", fleet.owner, fleet.square))
        elif fleet.task == "clear" or fleet.task == "attack" or fleet.task == "hijack":
            due.append(Clash(fleet.task, fleet.owner, fleet.square))
        elif fleet.task == "yard" or (fleet.task in WORKS and fleet.progress % 2):
            at_risk.append((fleet.owner, fleet.square))
    for yard in war.state.yards:
        if yard.building and yard.progress % 2 and war.state.powers[yard.owner].blackout != ctx.turn:
            at_risk.append((yard.owner, yard.square))
    for power, square in dict.fromkeys(at_risk):
        system, chance = war.system_at.get(square), war.table.chances.pirate_attack
        if system and system.pirates and war.chance(ctx, f"pirate attack/{square}/{power}", chance):
            war.state.clashes.append(Clash("ambush", power, square))
    for square in dict.fromkeys(each.square for each in due):
        here = [each for index, each in enumerate(due) if each.square == square and each not in due[:index]]
        powers = by_lot({each.power for each in here}, f"first to fight at {square}", ctx)
        war.state.clashes += sorted(here, key=lambda each: powers.index(each.power))


def next_fight(war: War, ctx: Context) -> bool:
    state = war.state
    while state.clashes:
        clash = state.clashes.pop(0)
        attackers, defenders = _sides(war, clash, ctx)
        if attackers and defenders:
            place, purpose = war.place(clash.square), PURPOSES.get(clash.kind, clash.kind)
            fight = war.combat.begin(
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
            fight.capture = fight.at_table or is_large(war, fight)
            state.current = clash
            return True
    return False


def is_large(war: War, fight: Fight) -> bool:
    weaker = min(war.combat.strength(s for s in fight.ships if s.owner == side) for side in fight.sides)
    return war.settings.heavy_combat == "table-or-large" and weaker >= war.table.victory.heavy_multipliers


def fleets_in(war: War, clash: Clash) -> list[Fleet]:
    tasks = INVASIONS if clash.kind == "assault" else (clash.kind,)
    return [each for each in war.fleets(clash.power, clash.square) if each.task in tasks and not each.to]


def _sides(war: War, clash: Clash, ctx: Context) -> tuple[list[Ship], list[Ship]]:
    """The attackers and the defenders. Whatever meets no resistance happens at once."""
    power, square, system = clash.power, clash.square, war.system_at.get(clash.square)
    if clash.kind in ("raid", "ambush"):
        defenders = war.ships(power, square) + war.installations(power, square)
        if not defenders and system:
            system.pirates = True
            tell_of_pirates(ctx, f"Nothing defends {system.name}, and pirates now dominate it.", power, system)
        return (pirate_band(war, power, ctx) if defenders else []), defenders
    attackers = [ship for fleet in fleets_in(war, clash) for ship in fleet.ships]
    if not attackers:
        return [], []
    if clash.kind == "clear":
        return attackers, pirate_band(war, power, ctx) if system and system.pirates else []
    if clash.kind == "assault" and system:
        if system.owner is None:
            if not war.defences(system):  # otherwise the fight closes it, unless that is called off
                system.standing(power).closed = True
            return attackers, system.guards or system.installations
        return attackers, war.ships(system.owner, square) or war.installations(system.owner, square)
    rivals = {each for each in war.state.powers if war.fleets(each, square) or war.installations(each, square)}
    for rival in by_lot(rivals - {power}, f"first met at {square}/{power}", ctx):
        ships = war.ships(rival, square)
        if clash.kind == "attack" and (defenders := ships or war.installations(rival, square)):
            return attackers, defenders
        if clash.kind == "hijack" and any(ship.kind == "FR" for ship in ships):
            if guards := [ship for ship in ships if ship.kind != "FR"] or war.installations(rival, square):
                return attackers, guards
            _hijack(war, clash, ships, ctx)
    return [], []


def pirate_band(war: War, power: str, ctx: Context) -> list[Ship]:
    purpose, cycle, band = f"pirates/band {war.new_id()}", list(DOCTRINES), []
    for number in range(1, ctx.dice.roll(f"{purpose}/ships", 3) + 1):
        ship = war.unnamed(PIRATES, war.combat.roll_class(ctx.dice, f"{purpose}/{number}/class", reroll=(2, 12)))
        along = (ctx.dice.roll(f"{purpose}/{number}/make") - 1) // 2
        make = cycle[(cycle.index(war.state.powers[power].doctrine) + along) % len(cycle)]
        ship.name += f" of {make} make"
        band.append(ship)
    return band


def tell_of_pirates(ctx: Context, text: str, power: str, system: System) -> None:
    """They are too common here for a headline."""
    ctx.tell(text, power, News.UNREST, Weight.NOTABLE, empire=power, place=system.name)


def _hijack(war: War, clash: Clash, freighters: list[Ship], ctx: Context) -> None:
    power, victim = war.state.powers[clash.power], freighters[0].owner
    take_prizes(war, power.name, clash.square, freighters)
    power.hijacks += 1
    place = war.place(clash.square)
    text = f"{power.name} hijacks {counted(len(freighters), 'freighter')} of {victim} at {place}."
    ctx.tell(text, [power.name, victim], News.PRIZE, empire=power.name, other=victim, place=place)
    chance = war.table.chances.hijack_reprisal * (power.hijacks if war.settings.hijack == "rising" else 1)
    purpose = f"hijack/{power.name}/{power.hijacks}"
    if war.chance(ctx, purpose, chance) and (system := at_random(war.colonies(power.name), f"{purpose}/at", ctx)):
        tell_of_pirates(ctx, f"The hijack draws pirates to {system.name}.", power.name, system)
        war.state.clashes.append(Clash("raid", power.name, system.square))


def take_prizes(war: War, power: str, square: str, prizes: list[Ship]) -> None:
    ids = {ship.id for ship in prizes}
    cargo = {ship: load for ship, load in war.state.cargo.items() if ship in ids}
    war.remove(ids)
    war.state.cargo |= cargo
    fleet = war.form_fleet(power, square, [])
    for ship in prizes:
        ship.owner, ship.name = power, unused(ship.name, (each.name for each in war.ships(power)), bare=True)
        fleet.ships.append(ship)

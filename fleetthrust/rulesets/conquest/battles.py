"""A battle as the table sees it, and taking its result back."""

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted
from fleetthrust.rulesets.conquest.contact import next_battle
from fleetthrust.rulesets.conquest.pilots import after_battle, wing_words
from fleetthrust.rulesets.conquest.state import Engagement, Fleet, Wing, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.ship import Ship

ROLES = {"meeting": ("attacker", "defender"), "assault": ("attacker", "defender"), "chase": ("pursuer", "runner")}
YARD = "Shipyard"
MOST_HITS = 99  # that a fighter group can be said to have scored


def engaged(war: War, engagement: Engagement) -> list[tuple[Ship, Fleet]]:
    ids = set(engagement.ships)
    return [(ship, fleet) for fleet in war.fleets_at(engagement.hex) for ship in fleet.ships if ship.id in ids]


def yard_in(war: War, engagement: Engagement) -> World | None:
    world = war.world_at(engagement.hex)
    return world if engagement.yard and world and world.yard and world.owner == engagement.empires[1] else None


def yard_id(world: World) -> str:
    return f"yard/{world.hex}"


def as_battle(war: War, engagement: Engagement) -> Battle:
    ships = engaged(war, engagement)
    sides = [
        Side([empire], [_unit(war, ship, fleet) for ship, fleet in ships if fleet.owner == empire], role)
        for empire, role in zip(engagement.empires, ROLES[engagement.scenario], strict=True)
    ]
    if world := yard_in(war, engagement):
        hull, name = Track("hull", world.yard, world.yard_damage, label="hull"), f"{world.name} Yard"
        name = unused(name, (unit.name for unit in sides[1].units), bare=True)
        yard = Unit(yard_id(world), "ship", name, engagement.empires[1], "", YARD, world.yard, [hull])
        yard.facts, yard.notes = {"mass": world.yard}, ["It has no defences, and does not move."]
        sides[1].units.append(yard)
    place = war.place(engagement.hex)
    battle = Battle(engagement.id, "naval", engagement.turn, engagement.hex, place, engagement.scenario, sides)
    battle.planets = [place] if engagement.scenario == "assault" else []
    battle.briefing = _briefing(war, engagement, place)
    return battle


def _unit(war: War, ship: Ship, fleet: Fleet) -> Unit:
    design = war.design(ship)
    unit = hulls.as_unit(ship, design, fleet.owner, fleet.name, war.tables.full_thrust)
    for group in design.groups if war.settings.fighter_quality else ():
        unit.notes.append(f"{group}: {wing_words(war.state.wings.get(f'{ship.id}/{group}', Wing()))}.")
        unit.tracks.append(Track("tally", MOST_HITS, id=group, label="hits scored"))
    return unit


def _briefing(war: War, engagement: Engagement, place: str) -> list[Section]:
    attacker, other = engagement.empires
    stakes = ["The side that does not hold the field falls back one hex. Bases and ships without FTL stay."]
    if engagement.scenario == "chase":
        title = "Stern chase"
        lines = [
            f"{other} sets up first, running at speed {war.tables.conquest.war.runners_speed}.",
            f"{attacker} enters astern {counted(engagement.delay, 'table turn')} later.",
        ]
        stakes = [f"Whoever holds the field, what is left of {other}'s ships goes on with its retreat."]
    elif engagement.scenario == "assault":
        title = "Second battle, in orbit" if engagement.second else "Battle in orbit"
        lines = [f"{other} sets up first around {place}, with its bases and yard in orbit. {attacker} enters opposite."]
        stakes.append(f"No marines can land on {place} while an armed defender or a working base remains.")
        if engagement.yard:
            stakes.append("A yard that is destroyed cannot be rebuilt. One that survives goes with the world.")
    else:
        title, lines = "Standard battle", [f"{attacker} and {other} set up at opposite ends of the table."]
    stakes.append("Marines die only with their ship.")
    if war.settings.fighter_quality:
        stakes.append("Count the hits that each fighter group scores, not the damage, and give them in the result.")
    return [Section(title, lines), Section("At stake", stakes)]


def apply(war: War, outcome: Outcome, ctx: Context) -> None:
    engagement = war.state.engagements.pop(outcome.battle)
    ships = engaged(war, engagement)
    if engagement.scenario != "chase":
        stayed = {fleet.id for ship, fleet in ships if outcome.fates.get(ship.id, Fate()).status is None}
        for _, fleet in ships:
            lost = fleet.owner != outcome.held_by if outcome.held_by else fleet.id not in stayed
            fleet.beaten = lost and not war.is_base(fleet)
    for ship, fleet in ships:
        if fate := outcome.fates.get(ship.id):
            _meet_fate(war, ship, fleet, fate, outcome, ctx)
    if (world := yard_in(war, engagement)) and (fate := outcome.fates.get(yard_id(world))):
        _damage_yard(world, fate, engagement, ctx)
    next_battle(war, engagement.hex, ctx)


def _meet_fate(war: War, ship: Ship, fleet: Fleet, fate: Fate, outcome: Outcome, ctx: Context) -> None:
    marines, before = war.state.marines.get(ship.id, 0), dict(ship.fighters_lost)
    hulls.apply_marks(ship, {key: lost for key, lost in fate.marks.items() if not key.startswith("tally:")})
    if fate.status == "destroyed" or fate.captured_by:
        war.remove(ship, fleet)
        if marines:
            ctx.tell(f"{marines} mass of marines are lost aboard {ship.name}.", fleet.owner)
    elif war.settings.fighter_quality:
        _settle_pilots(war, ship, fleet.owner, before, fate, outcome.battle, ctx)
    if captor := fate.captured_by:
        taken = [each.name for each, _ in war.ships_of(captor)]
        taken += [slip.name for world in war.worlds_of(captor) for slip in world.slips]
        ship.id, ship.name = war.new_id(captor), unused(ship.name, taken, bare=True)
        prize = war.new_fleet(captor, "Prize", fleet.hex)
        prize.ships, prize.beaten = [ship], outcome.held_by == fleet.owner and not war.design(ship).base


def _settle_pilots(war: War, ship: Ship, owner: str, before: dict[str, int], fate: Fate, id: str, ctx: Context) -> None:
    design, table = war.design(ship), war.tables.conquest.war
    for group in design.groups:
        key, taken_out = f"{ship.id}/{group}", ship.fighters_lost.get(group, 0) - before.get(group, 0)
        if not (hits := fate.marks.get(f"tally:{group}", 0)) and not taken_out:
            continue
        wing = war.state.wings.setdefault(key, Wing())
        recovered, log = after_battle(wing, design.group_size, taken_out, hits, table, ctx.dice, f"{id}/{key}")
        hulls.apply_marks(ship, {f"fighters:{group}": ship.fighters_lost.get(group, 0) - recovered})
        ctx.tell(" ".join([f"{group} of {ship.name}:", *log, f"Now {wing_words(wing)}."]), owner)


def _damage_yard(world: World, fate: Fate, engagement: Engagement, ctx: Context) -> None:
    if fate.status == "destroyed":
        world.yard, world.yard_damage, world.yard_lost, world.slips = 0, 0, True, []
        world.yard_destroyers.append(engagement.empires[0])
        ctx.tell(f"The yard at {world.name} is destroyed, with all the work in it.", engagement.empires)
        return
    world.yard_damage = fate.marks.get("hull", world.yard_damage)
    if fate.captured_by or fate.status:
        ctx.tell(f"The yard stays in orbit, and changes hands only with {world.name}.", engagement.empires)

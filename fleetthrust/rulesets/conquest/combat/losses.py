"""What a battle's result does to the ships, pilots and yard that were in it."""

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import News
from fleetthrust.rulesets.conquest.combat.battles import engaged, yard_id, yard_in
from fleetthrust.rulesets.conquest.combat.engagements import next_battle
from fleetthrust.rulesets.conquest.combat.pilots import after_battle, wing_words
from fleetthrust.rulesets.conquest.combat.rewards import grant
from fleetthrust.rulesets.conquest.state import Engagement, Fleet, Wing, World
from fleetthrust.rulesets.conquest.war import War
from fleetthrust.ships import ship as hulls
from fleetthrust.ships.ship import Ship


def take_result(war: War, outcome: Outcome, ctx: Context) -> None:
    engagement = war.state.engagements.pop(outcome.battle)
    ships = engaged(war, engagement)
    grant(war, engagement, outcome, ctx)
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
    marks = {key: lost for key, lost in fate.marks.items() if not key.startswith("tally:")}
    hulls.apply_marks(ship, war.design(ship), marks)
    if fate.status == "destroyed" or fate.captured_by:
        war.remove(ship, fleet)
        if marines:
            text = f"{marines} mass of marines are lost aboard {ship.name}."
            ctx.tell(text, fleet.owner, News.LOSS, empire=fleet.owner, unit=ship.name)
    elif war.settings.fighter_quality:
        _settle_pilots(war, ship, fleet.owner, before, fate, outcome.battle, ctx)
    if captor := fate.captured_by:
        taken = [hull.name for hull in war.hulls_of(captor)]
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
        hulls.apply_marks(ship, design, {f"fighters:{group}": ship.fighters_lost.get(group, 0) - recovered})
        text = " ".join([f"{group} of {ship.name}:", *log, f"Now {wing_words(wing)}."])
        ctx.tell(text, owner, News.CREW, empire=owner, unit=ship.name)


def _damage_yard(world: World, fate: Fate, engagement: Engagement, ctx: Context) -> None:
    if fate.status == "destroyed":
        world.yard, world.yard_damage, world.yard_lost, world.slips = 0, 0, True, []
        world.yard_destroyers.append(engagement.empires[0])
        text = f"The yard at {world.name} is destroyed, with all the work in it."
        ctx.tell(text, engagement.empires, News.LOSS, empire=engagement.empires[1], place=world.name)
        return
    world.yard_damage = fate.marks.get("hull", world.yard_damage)
    if fate.captured_by or fate.status:
        text = f"The yard stays in orbit, and changes hands only with {world.name}."
        ctx.tell(text, engagement.empires, News.RESULT, place=world.name)

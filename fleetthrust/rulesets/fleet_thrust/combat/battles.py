"""An engagement as the table sees it, as the dice settle it, and as its outcome changes the campaign."""

from fleetthrust.core.battle.model import Battle, Fate, Outcome, anything_lost
from fleetthrust.core.battle.salvage import all_shares_lost, elements_of
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import unused
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.ground import combat as ground_dice
from fleetthrust.ground.brigade import Brigade
from fleetthrust.rulesets.fleet_thrust.combat import ground_table, naval_table, rewards, stand_ins, story
from fleetthrust.rulesets.fleet_thrust.combat.engagements import brigades_in, follow_on, place_of, squadrons_in
from fleetthrust.rulesets.fleet_thrust.combat.losses import take_brigade_losses, take_ship_losses
from fleetthrust.rulesets.fleet_thrust.combat.orbital_fire import describe_orbit
from fleetthrust.rulesets.fleet_thrust.combat.pack_notes import briefing
from fleetthrust.rulesets.fleet_thrust.combat.situation import sides_of
from fleetthrust.rulesets.fleet_thrust.combat.staging import follow_waves, plan_of
from fleetthrust.rulesets.fleet_thrust.economy.build_queue import enlist
from fleetthrust.rulesets.fleet_thrust.economy.classes.owners import copy_prize
from fleetthrust.rulesets.fleet_thrust.economy.government.prizes import study_prizes
from fleetthrust.rulesets.fleet_thrust.economy.intelligence.watch import remember_battle
from fleetthrust.rulesets.fleet_thrust.economy.service import crews, officers
from fleetthrust.rulesets.fleet_thrust.orders.organising import share_out_troops
from fleetthrust.rulesets.fleet_thrust.state import Engagement, Retreat
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import combat as naval_dice
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def as_battle(war: War, engagement: Engagement) -> Battle:
    battle = forces_of(war, engagement)
    officers.mark_commands(war, battle)
    battle.briefing, battle.plan = briefing(war, engagement), plan_of(war, engagement, battle)
    if engagement.is_naval:
        battle.briefing += naval_table.describe_cut(war, battle.sides) + stand_ins.for_ships(war, battle.sides)
    elif engagement.colony:
        battle.briefing += ground_table.describe_cut(war, battle.sides)
        if battle.plan:
            follow_waves(battle.sides, battle.plan)
        else:
            battle.briefing += ground_table.describe_waves(war, battle.sides)
        battle.briefing += describe_orbit(war, engagement, battle.sides) + stand_ins.for_troops(war, battle.sides)
    return battle


def forces_of(war: War, engagement: Engagement) -> Battle:
    """The battle without its briefing and plan."""
    naval = engagement.is_naval
    return Battle(
        id=engagement.id,
        kind="naval" if naval else "ground",
        turn=engagement.turn,
        hex=engagement.hex,
        place=place_of(war, engagement),
        scenario=engagement.scenario,
        sides=sides_of(war, engagement),
        scale="FT" if naval else "DS",
        ds_per_ft=war.settings.ds_per_ft,
        overrun=engagement.overrun,
        planets=[colony.name for colony in war.colonies.values() if naval and colony.hex == engagement.hex],
        salvage={} if naval else dict(war.tables.dirtside.salvage),
        provisional=engagement.waits,
    )


def resolve(war: War, engagement: Engagement, ctx: Context) -> Outcome:
    """Survivors stay in the hex, so a side holds it only by being the last one there."""
    if not engagement.is_naval:
        brigades = brigades_in(war, engagement)
        on_land = ground_dice.fight(brigades, war.tables.dirtside, ctx.dice, engagement.id)
        fates, log = on_land.fates, on_land.log
        units = [
            [(b.id, b.owner) for b in side if _has_an_element(war, b, fates.get(b.id, Fate()))] for side in brigades
        ]
    else:
        squadrons, most = squadrons_in(war, engagement), war.settings.squadron_points
        in_space = naval_dice.fight(squadrons, war.designs, war.tables.full_thrust, ctx.dice, engagement.id, most)
        fates, log = in_space.fates, in_space.log
        units = [[(ship.id, each.owner) for each in side for ship in each.ships] for side in squadrons]
    for line in log:
        ctx.tell(line, engagement.empires, News.DICE, battle=engagement.id)
    living = [[owner for id, owner in side if fates.get(id, Fate()).status != "destroyed"] for side in units]
    left = [owners for owners in living if owners]
    return Outcome(engagement.id, left[0][0] if len(left) == 1 else None, fates)


def _has_an_element(war: War, brigade: Brigade, fate: Fate) -> bool:
    """Points too few for its cheapest element go with the rest. A base's garrison is bare points."""
    if brigade.id not in war.brigades or "points" not in fate.marks:
        return True
    cheapest = min((element.points for element in elements_of(war.brigade_unit(brigade))), default=0)
    return brigade.full - fate.marks["points"] >= cheapest


def beyond_the_table(war: War, outcome: Outcome, ctx: Context) -> Outcome:
    engagement = war.state.engagements[outcome.battle]
    losses = naval_table.off_table_losses if engagement.is_naval else ground_table.off_table_losses
    return losses(war, engagement, outcome, ctx)


def apply(war: War, outcome: Outcome, ctx: Context) -> None:
    """Losses apply at once. Fall-backs wait for the turn to run on."""
    engagement = war.state.engagements[outcome.battle]
    empires = engagement.empires
    beaten = {each for side in engagement.sides if outcome.held_by not in (None, *side) for each in side}
    battle = forces_of(war, engagement)
    plan = plan_of(war, engagement, battle) if outcome.achieved else None
    won = rewards.grant(war, engagement, plan, outcome, ctx)
    if engagement.is_naval:
        leaving = _after_naval(war, engagement, outcome, beaten, won.through, ctx)
    else:
        leaving = _after_ground(war, engagement, battle, outcome, beaten, ctx)
    del war.state.engagements[engagement.id]
    _learn_from(war, battle, outcome, ctx)
    story.remember(war, battle, outcome)
    if leaving:
        war.state.retreats.append(Retreat(list(engagement.number), list(leaving)))
        news = f"{listed(leaving.values())} must give way when the turn runs on."
        ctx.tell(news, empires, News.MOVE, battle=engagement.id)
    if engagement.is_naval:
        rewards.force_landings(war, engagement, won, ctx)
        follow_on(war, engagement.hex, ctx, won.kept_aboard)


def _after_ground(
    war: War, engagement: Engagement, battle: Battle, outcome: Outcome, beaten: set[str], ctx: Context
) -> dict[str, str]:
    brigades = [war.brigades[unit.id] for unit in battle.units if unit.id in war.brigades]  # a garrison is not one
    for brigade in brigades:
        brigade.fought |= not engagement.overrun
    fielded = {unit.id: [each.id for each in unit.platoons if not each.off_table] for unit in battle.units}
    take_brigade_losses(
        war, brigades, outcome.fates, ctx, fielded, all_shares_lost(outcome, battle), engagement.empires
    )
    if engagement.base:
        _after_boarding(war, engagement, outcome, ctx)
        return {}
    return {
        each.id: each.name
        for each in brigades
        if each.points and (each.owner in beaten or outcome.fates.get(each.id, Fate()).status == "withdrew")
    }


def _after_boarding(war: War, engagement: Engagement, outcome: Outcome, ctx: Context) -> None:
    """Boarders end in their ships whatever happens. They try again only if nobody holds the base."""
    base, empires = war.squadrons[str(engagement.base)], engagement.empires
    for id in engagement.boarders:
        if outcome.held_by or outcome.fates.get(id, Fate()).status:
            war.state.boardings.pop(id, None)
    if outcome.held_by in engagement.sides[0]:
        fates = {ship.id: Fate(captured_by=outcome.held_by) for ship in base.ships}
        losers = {ship.id: base.owner for ship in base.ships}
        _take_prizes(war, take_ship_losses(war, [base], fates, ctx, empires), losers, base.name, engagement, ctx)


def _after_naval(
    war: War, engagement: Engagement, outcome: Outcome, beaten: set[str], through: set[str], ctx: Context
) -> dict[str, str]:
    squadrons = [each for side in squadrons_in(war, engagement) for each in side]
    for squadron in squadrons:
        for ship in squadron.ships:
            ship.fought |= not engagement.overrun
    owners = {ship.id: squadron.owner for squadron in squadrons for ship in squadron.ships}
    prizes = take_ship_losses(war, squadrons, outcome.fates, ctx, engagement.empires)
    leaving = []
    for squadron in squadrons:
        gone = [ship for ship in squadron.ships if outcome.fates.get(ship.id, Fate()).status == "withdrew"]
        goes = bool(squadron.ships) and (squadron.owner in beaten or len(gone) == len(squadron.ships))
        if squadron.owner in through:
            war.state.through += [squadron.id] * bool(squadron.ships)
        elif goes:
            leaving.append(squadron)
        elif gone:
            leaving.append(_detach(war, squadron, gone, ctx))
    taken = _take_prizes(war, prizes, owners, f"Prizes of {engagement.id}", engagement, ctx)
    return {squadron.id: squadron.name for squadron in leaving + [each for each in taken if each.owner in beaten]}


def _take_prizes(
    war: War, prizes: dict[str, list[Ship]], losers: dict[str, str], name: str, engagement: Engagement, ctx: Context
) -> list[Squadron]:
    """`losers` has who owned each ship, by its id."""
    squadrons, empires = [], engagement.empires
    for captor, ships in prizes.items():
        for ship in ships:
            ship.name, ship.unpaid = unused(ship.name, war.names_of(captor), bare=True), False
            crews.captured(ship)
            war.state.next_loadouts.pop(ship.id, None)
            squadrons.append(enlist(war, captor, ship, engagement.hex, name, ctx.turn))
            ctx.tell(
                f"{ship.name} now belongs to {captor}, in {squadrons[-1].name}.",
                empires,
                News.PRIZE,
                empire=captor,
                other=losers[ship.id],
                battle=engagement.id,
                place=war.place(engagement.hex),
                force=squadrons[-1].name,
                unit=ship.name,
            )
            copy_prize(war, captor, ship.design, ship.name, ctx)
    return squadrons


def _detach(war: War, squadron: Squadron, ships: list[Ship], ctx: Context) -> Squadron:
    """Ships that withdrew while the rest stayed go their own way, with such troops as they carry."""
    name = unused(f"{squadron.name[:60]} Detachment", war.names_of(squadron.owner), bare=True)
    detached = war.new_squadron(squadron.owner, name, squadron.hex, ctx.turn)
    detached.ships, detached.posture, detached.in_supply = ships, squadron.posture, squadron.in_supply
    squadron.ships = [ship for ship in squadron.ships if ship not in ships]
    fleet.organise(detached, war.designs)
    squadron.strength -= detached.strength
    war.squadrons[detached.id] = detached
    for brigade, berth in share_out_troops(war, {squadron.id: [squadron, detached]}).items():
        war.brigades[brigade].aboard = berth
    news = f"{listed(ship.name for ship in ships)} left {squadron.name}, to become {name}."
    ctx.tell(news, squadron.owner, News.MOVE, empire=squadron.owner, force=name)
    return detached


def _learn_from(war: War, battle: Battle, outcome: Outcome, ctx: Context) -> None:
    """When the losses have been taken. `battle` has the forces as they stood before."""
    for name in battle.empires:
        war.empires[name].government.fought = True
    study_prizes(war, battle, ctx)
    teaches = not battle.overrun and anything_lost(outcome, battle)
    crews.learn_from(war, battle, outcome, ctx, counts=teaches)
    for empire in battle.empires:
        officers.call_the_roll(war, war.empires[empire], ctx)
    if teaches:
        officers.learn_from(war, battle, ctx)
    remember_battle(war, battle)

"""An engagement as the table sees it, as the dice settle it, and as its outcome changes the campaign."""

from dataclasses import replace

from fleetthrust.core.battle import Battle, Fate, Outcome, Side
from fleetthrust.core.context import Context
from fleetthrust.core.names import unused
from fleetthrust.core.salvage import all_shares_lost
from fleetthrust.core.wording import listed
from fleetthrust.ground import brigade as troops
from fleetthrust.ground import combat as ground_dice
from fleetthrust.rulesets.fleet_thrust.briefing import briefing
from fleetthrust.rulesets.fleet_thrust.engagements import brigades_in, follow_on, place_of, squadrons_in
from fleetthrust.rulesets.fleet_thrust.launching import enlist
from fleetthrust.rulesets.fleet_thrust.losses import take_brigade_losses, take_ship_losses
from fleetthrust.rulesets.fleet_thrust.naval_table import describe_cut, name_stand_ins, naval_sides, off_table_losses
from fleetthrust.rulesets.fleet_thrust.organising import share_out_troops
from fleetthrust.rulesets.fleet_thrust.state import Engagement, Retreat
from fleetthrust.rulesets.fleet_thrust.war import War
from fleetthrust.ships import combat as naval_dice
from fleetthrust.ships import squadron as fleet
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron


def as_battle(war: War, engagement: Engagement) -> Battle:
    if engagement.colony:
        units = [[replace(troops.as_unit(each), group="") for each in side] for side in brigades_in(war, engagement)]
        sides, extra = list(map(Side, engagement.sides, units, engagement.roles)), []
    else:
        sides = naval_sides(war, engagement)
        extra = describe_cut(war, sides) + name_stand_ins(war, sides)
    return Battle(
        id=engagement.id,
        kind="ground" if engagement.colony else "naval",
        turn=engagement.turn,
        hex=engagement.hex,
        place=place_of(war, engagement),
        scenario=engagement.scenario,
        sides=sides,
        scale="DS" if engagement.colony else "FT",
        ds_per_ft=war.settings.ds_per_ft,
        overrun=engagement.overrun,
        briefing=briefing(war, engagement) + extra,
        planets=[colony.name for colony in war.colonies.values() if colony.hex == engagement.hex],
    )


def resolve(war: War, engagement: Engagement, ctx: Context) -> Outcome:
    """Survivors stay in the hex, so a side holds it only by being the last one there."""
    if engagement.colony:
        brigades = brigades_in(war, engagement)
        on_land = ground_dice.fight(brigades, war.tables.dirtside, ctx.dice, engagement.id)
        fates, log = on_land.fates, on_land.log
        units = [[(each.id, each.owner) for each in side] for side in brigades]
    else:
        squadrons, most = squadrons_in(war, engagement), war.settings.squadron_points
        in_space = naval_dice.fight(squadrons, war.designs, war.tables.full_thrust, ctx.dice, engagement.id, most)
        fates, log = in_space.fates, in_space.log
        units = [[(ship.id, each.owner) for each in side for ship in each.ships] for side in squadrons]
    for line in log:
        ctx.tell(line, *(empire for side in engagement.sides for empire in side))
    living = [[owner for id, owner in side if fates.get(id, Fate()).status != "destroyed"] for side in units]
    left = [owners for owners in living if owners]
    return Outcome(engagement.id, left[0][0] if len(left) == 1 else None, fates)


def beyond_the_table(war: War, outcome: Outcome, ctx: Context) -> Outcome:
    engagement = war.state.engagements[outcome.battle]
    return outcome if engagement.colony else off_table_losses(war, engagement, outcome, ctx)


def apply(war: War, outcome: Outcome, ctx: Context) -> None:
    """Losses apply at once. Fall-backs wait for the turn to run on."""
    engagement = war.state.engagements[outcome.battle]
    empires = [empire for side in engagement.sides for empire in side]
    beaten = {each for side in engagement.sides if outcome.held_by not in (None, *side) for each in side}
    leaving = (_after_ground if engagement.colony else _after_naval)(war, engagement, outcome, beaten, ctx)
    del war.state.engagements[engagement.id]
    if leaving:
        war.state.retreats.append(Retreat(list(engagement.number), list(leaving)))
        ctx.tell(f"{listed(leaving.values())} must give way when the turn runs on.", *empires)
    if not engagement.colony:
        follow_on(war, engagement.hex, ctx)


def _after_ground(war: War, engagement: Engagement, outcome: Outcome, beaten: set[str], ctx: Context) -> dict[str, str]:
    brigades = [each for side in brigades_in(war, engagement) for each in side]
    for brigade in brigades:
        brigade.fought |= not engagement.overrun
    shares = all_shares_lost(outcome, as_battle(war, engagement))
    take_brigade_losses(war, brigades, outcome.fates, ctx, shares=shares)
    return {
        each.id: each.name
        for each in brigades
        if each.points and (each.owner in beaten or outcome.fates.get(each.id, Fate()).status == "withdrew")
    }


def _after_naval(war: War, engagement: Engagement, outcome: Outcome, beaten: set[str], ctx: Context) -> dict[str, str]:
    squadrons = [each for side in squadrons_in(war, engagement) for each in side]
    for squadron in squadrons:
        for ship in squadron.ships:
            ship.fought |= not engagement.overrun
    empires = [empire for side in engagement.sides for empire in side]
    prizes = take_ship_losses(war, squadrons, outcome.fates, ctx, empires)
    leaving = []
    for squadron in squadrons:
        gone = [ship for ship in squadron.ships if outcome.fates.get(ship.id, Fate()).status == "withdrew"]
        if squadron.ships and (squadron.owner in beaten or len(gone) == len(squadron.ships)):
            leaving.append(squadron)
        elif gone:
            leaving.append(_detach(war, squadron, gone, ctx))
    for captor, ships in prizes.items():
        for ship in ships:
            ship.name, ship.unpaid = unused(ship.name, war.names_of(captor), bare=True), False
            squadron = enlist(war, captor, ship, engagement.hex, f"Prizes of {engagement.id}", ctx.turn)
            ctx.tell(f"{ship.name} now sails for {captor}, in {squadron.name}.", *empires)
            leaving += [squadron] if captor in beaten else []
    return {squadron.id: squadron.name for squadron in leaving}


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
    ctx.tell(f"{listed(ship.name for ship in ships)} left {squadron.name}, to become {name}.", squadron.owner)
    return detached

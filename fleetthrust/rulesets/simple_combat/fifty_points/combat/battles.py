"""What follows from each fight, however it was settled."""

from dataclasses import replace

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import News
from fleetthrust.core.output.wording import listed
from fleetthrust.rulesets.simple_combat.combat.battles import SimpleCombatBattles
from fleetthrust.rulesets.simple_combat.combat.dice import log
from fleetthrust.rulesets.simple_combat.fifty_points.combat import engagements
from fleetthrust.rulesets.simple_combat.fifty_points.movement import fall_back
from fleetthrust.rulesets.simple_combat.fifty_points.state import INVASIONS, LOCALS, PIRATES, Settlement
from fleetthrust.rulesets.simple_combat.fifty_points.war import War
from fleetthrust.rulesets.simple_combat.state import Fight, Ship


class FiftyPointsCombat(SimpleCombatBattles[Settlement]):
    def next_fight(self, state: Settlement, ctx: Context) -> bool:
        return engagements.next_fight(self.rules.war(state), ctx)

    def resolve(self, state: Settlement, battle_id: str, ctx: Context) -> Outcome:
        """Left to the dice, it is heavy only if it is large."""
        fight = state.fights[battle_id]
        rolled = replace(fight, capture=engagements.is_large(self.rules.war(state), fight))
        return super().resolve(replace(state, fights={battle_id: rolled}), battle_id, ctx)

    def beyond_the_table(self, state: Settlement, outcome: Outcome, ctx: Context) -> Outcome:
        state.from_the_table = True
        return outcome

    def after_fight(self, state: Settlement, fight: Fight, ctx: Context) -> None:
        war = self.rules.war(state)
        clash, heavy = state.current, state.from_the_table or engagements.is_large(war, fight)
        state.current, state.from_the_table = None, False
        _take_losses(war, fight, heavy, ctx)
        if winner := state.powers.get(fight.held_by or ""):
            winner.experience += 1
            winner.heavy_wins += heavy
            kind = "a heavy combat" if heavy else "the battle"
            text = f"{winner.name} wins {kind}, and has {winner.experience} experience."
            ctx.tell(text, winner.name, News.CREW, empire=winner.name, battle=fight.id)
        for side in fight.left:
            _leave(war, fight, side, ctx)
        if clash is None:
            return
        won, system, enemy = fight.held_by == clash.power, war.system_at.get(clash.square), fight.enemy_of(clash.power)
        if enemy == PIRATES and system:
            system.pirates = not won
            system.standing(clash.power).beat_pirates |= won
            text = f"{system.name} is {'clear of' if won else 'dominated by'} pirates."
            engagements.tell_of_pirates(ctx, text, clash.power, system)
        if enemy == LOCALS and system:
            system.standing(clash.power).closed = True
        if won and enemy != PIRATES:
            state.clashes.insert(0, clash)  # ships first, then installations
        else:
            for fleet in engagements.fleets_in(war, clash):
                fleet.rest()

    def call_off(self, state: Settlement, battle_id: str, ctx: Context) -> None:
        """Everyone stays where they are. Orders to fight there are dropped, or the fight would come again."""
        war, fight = self.rules.war(state), state.fights.pop(battle_id)
        state.current, state.from_the_table = None, False
        hostile = INVASIONS if LOCALS in fight.sides else (*INVASIONS, "attack", "hijack")
        tasks = ("clear",) if PIRATES in fight.sides else hostile
        for side in fight.sides:
            for fleet in war.fleets(side, fight.at):
                if fleet.task in tasks and not fleet.to:
                    fleet.rest()
                    war.tell_of(ctx, fleet, f"{fleet.name} holds at {fight.place}.", News.ORDER)


def _leave(war: War, fight: Fight, side: str, ctx: Context) -> None:
    """Fleets go back a square. What has nowhere to go is lost, if a power holds the field."""
    beaten = {ship.id for ship in fight.afloat(side)}
    for fleet in war.fleets(side, fight.at):
        going = [ship for ship in fleet.ships if ship.id in beaten]
        if not going:
            continue
        if unescorted := [ship for ship in fleet.ships if ship.id not in beaten]:
            war.form_fleet(side, fight.at, unescorted)
        fleet.ships = going
        beaten -= {ship.id for ship in going}
        fall_back(war, fleet, ctx)
    if beaten and side != PIRATES and fight.held_by in war.state.powers:
        lost = listed(ship.name for ship in fight.afloat(side) if ship.id in beaten)
        log(fight, ctx, f"Given up by {side} at {fight.place}: {lost}.", News.LOSS, empire=side)
        _strike_off(war, fight.at, beaten, ctx)


def _take_losses(war: War, fight: Fight, heavy: bool, ctx: Context) -> None:
    state, system = war.state, war.system_at.get(fight.at)
    yard = war.yard_at(fight.at)
    there = [ship for fleet in state.fleets if fleet.square == fight.at for ship in fleet.ships]
    there += (system.guards + system.installations if system else []) + ([yard.station] if yard else [])
    ships = {ship.id: ship for ship in there}
    gone = {ship.id for ship in fight.ships if ship.left <= 0}
    prizes: dict[str, list[Ship]] = {}
    for fought in fight.ships:
        ship = ships.get(fought.id, fought)
        ship.damage, ship.parties = fought.damage, fought.parties
        if ship.id in gone or (captor := fight.captured.get(ship.id)) is None:
            continue
        if heavy and captor in state.powers and ship.kind not in engagements.FIXED:
            prizes.setdefault(captor, []).append(ship)
        else:
            gone.add(ship.id)
    _strike_off(war, fight.at, gone, ctx)
    for captor, taken in prizes.items():
        engagements.take_prizes(war, captor, fight.at, taken)
        names = listed(ship.name for ship in taken)
        log(fight, ctx, f"{captor} keeps {names}.", News.PRIZE, empire=captor, other=fight.enemy_of(captor))


def _strike_off(war: War, square: str, gone: set[str], ctx: Context) -> None:
    war.remove(gone)
    if (yard := war.yard_at(square)) and yard.station.id in gone:
        war.state.yards.remove(yard)
        ctx.ledger.pay(yard.owner, war.units(ctx.ledger.balances, yard), "loss", f"lost with {yard.name}", yard.name)

"""A fight as a battle for the table, and an outcome taken back into it."""

from abc import ABC, abstractmethod
from copy import deepcopy

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.sections import Section
from fleetthrust.core.ruleset import Combat
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat
from fleetthrust.rulesets.simple_combat.state import AnyTheatre, Fight, Ship

PARTIES = Track("ordnance", 0, id="BP").key


class SimpleCombatBattles(Combat[AnyTheatre], ABC):
    @abstractmethod
    def next_fight(self, state: AnyTheatre, ctx: Context) -> bool:
        """Begins one more fight if the turn has any left, and says whether it did."""

    @abstractmethod
    def after_fight(self, state: AnyTheatre, fight: Fight, ctx: Context) -> None:
        """Takes a finished fight into the campaign, however it was settled. It may begin another."""

    def battle(self, state: AnyTheatre, battle_id: str) -> Battle:
        combat, fight = self.rules.simple_combat, state.fights[battle_id]
        sides = [
            Side([side], [ship_unit(combat, ship) for ship in fight.afloat(side)], role)
            for side, role in zip(fight.sides, ("attacker", "defender"), strict=True)
        ]
        scenario = fight.purpose.capitalize() or "Contact"
        briefing = [Section("Simple Combat", _how_to_play(combat, fight))]
        return Battle(
            fight.id, "naval", fight.turn, fight.at, fight.place, scenario, sides, ds_per_ft=0, briefing=briefing
        )

    def resolve(self, state: AnyTheatre, battle_id: str, ctx: Context) -> Outcome:
        combat, fight = self.rules.simple_combat, deepcopy(state.fights[battle_id])
        victors = combat.play(fight, ctx)
        fates = {}
        for ship in fight.ships:
            fate = fates[ship.id] = Fate(captured_by=fight.captured.get(ship.id), marks={"hull": ship.damage})
            fate.destroyed_by = victors.get(ship.id)
            if full := combat.classes[ship.kind].parties:
                fate.marks[PARTIES] = max(0, full - ship.parties)
            if not ship.left:
                fate.status = "destroyed"
            elif ship.owner in fight.left and not fate.captured_by:
                fate.status = "withdrew"
        return Outcome(fight.id, fight.held_by, fates)

    def apply(self, state: AnyTheatre, outcome: Outcome, ctx: Context) -> None:
        """A side that has ships but does not hold the field has left it."""
        combat, fight = self.rules.simple_combat, state.fights.pop(outcome.battle)
        for ship_id, fate in outcome.fates.items():
            ship = fight.ship(ship_id)
            ship.damage = ship.hull if fate.status == "destroyed" else fate.marks.get("hull", ship.damage)
            if PARTIES in fate.marks:
                ship.parties = combat.classes[ship.kind].parties - fate.marks[PARTIES]
            if fate.captured_by:
                fight.captured[ship_id] = fate.captured_by
        fight.over, fight.held_by = True, outcome.held_by
        fight.left = [side for side in fight.sides if side != fight.held_by and fight.afloat(side)]
        self.after_fight(state, fight, ctx)


def ship_unit(combat: SimpleCombat, ship: Ship) -> Unit:
    kind = combat.classes[ship.kind]
    tracks = [Track("hull", ship.hull, ship.damage)]
    if kind.parties:
        tracks.append(Track("ordnance", kind.parties, max(0, kind.parties - ship.parties), "BP", "Boarding parties"))
    facts: dict[str, str | int] = {"Class": kind.name, "Rolls": f"d6 x {kind.multiplier}"}
    return Unit(ship.id, "ship", ship.name, ship.owner, "", ship.kind, kind.multiplier, tracks, facts)


def _how_to_play(combat: SimpleCombat, fight: Fight) -> list[str]:
    table = combat.table
    boarding = (
        f"A ship with {table.shields} damage (a freighter {table.freighter_shields}) can be boarded. "
        f"The boarder counts {table.shields} more damage for that volley. Each rolls d6 x parties: "
        "a higher roll captures, and any other loses the parties."
    )
    return [
        f"{fight.sides[0]} wins the toss on 1-{table.toss}. The loser rolls one ship, then the sides alternate. "
        "The lead swaps each volley.",
        "A ship splits d6 x its multiplier among attacks on enemies and the defence of any friends.",
        "When the volley ends, each ship takes all the attack on it less all its defence.",
        boarding if fight.capture else "Ships cannot be captured in this fight.",
        f"A side may leave after any volley. {fight.sides[0]} must after {fight.volleys}.",
    ]

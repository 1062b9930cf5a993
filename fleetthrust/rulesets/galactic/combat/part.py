"""Battles as the table sees them, settled by the automatic rule, and their results taken back."""

from copy import deepcopy
from functools import partial

from fleetthrust.core.battle.model import Battle, Outcome, Side, Track, Unit
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import Combat
from fleetthrust.rulesets.galactic.combat.actions import Engagement, outcome_of, rehearsal
from fleetthrust.rulesets.galactic.combat.losses import finish, take_losses
from fleetthrust.rulesets.galactic.combat.tactics import play_automatically
from fleetthrust.rulesets.galactic.reports.status import notes
from fleetthrust.rulesets.galactic.state import Galaxy
from fleetthrust.rulesets.galactic.war import War

HOW_TO_FIGHT = [
    "Sides take turns. 1 AP fires one gun, moves one range, flies one carried craft, mends 1 DUR or leaves the zone.",
    "Hyperspace takes all. On the ground, range changes are free.",
    "CPR = (attacker's UCR - its TR) / (defender's UCR + its TR). Damage = guns x DMG x CPR.",
    "Each hull box is 1 DUR. All aboard a destroyed or captured unit are lost.",
]


class GalacticCombat(Combat[Galaxy]):
    def battle(self, state: Galaxy, battle_id: str) -> Battle:
        war: War = self.rules.war(state)
        fight = war.forces.fights[battle_id]
        field, sides = rehearsal(war, fight), []
        for team, role in zip(fight.teams, ("defender", "attacker"), strict=True):
            units = []
            for each in field.side(team):
                facts: dict[str, str | int] = {
                    "UCR": each.ucr,
                    "guns": each.firing,
                    "DMG": each.dmg,
                    "AP": each.firing if each.trooper else each.ap,
                    "TR": field.range_of(each),
                }
                remarks = (
                    [f"A trooper falls with every {each.trooper} boxes."]
                    if each.trooper
                    else notes(war, war.forces.craft[each.id])
                )
                remarks += [f"Gives {each.shared_ap} shared AP."] * bool(each.shared_ap)
                units.append(
                    Unit(
                        each.id,
                        "ship",
                        each.name,
                        team,
                        field.forces[each.force].name,
                        each.design,
                        max(1, each.points),
                        [Track("hull", each.dur, each.damage)],
                        facts,
                        remarks,
                    )
                )
            sides.append(Side([team], units, role))
        ground = fight.zone == "ground"
        limit = f"After {counted(war.settings.round_limit, 'round')}, {fight.teams[1]} breaks off."
        briefing = [Section("How it is fought", [f"{fight.acting} acts first.", *HOW_TO_FIGHT, limit])]
        place, scenario = f"{fight.planet} {fight.zone}", "Ground combat" if ground else "Space combat"
        return Battle(
            fight.id,
            "ground" if ground else "naval",
            fight.turn,
            "",
            place,
            scenario,
            sides,
            ds_per_ft=0,
            briefing=briefing,
        )

    def resolve(self, state: Galaxy, battle_id: str, ctx: Context) -> Outcome:
        war: War = self.rules.war(state)
        field = Engagement(war, deepcopy(war.forces.fights[battle_id]), partial(ctx.tell, to=EVERYBODY))
        for each in field.fighters.values():
            each.old_damage = each.damage  # a result cannot rub out boxes that were marked on its sheet
        while not field.over:
            play_automatically(field)
            field.end()
        return outcome_of(field)

    def apply(self, state: Galaxy, outcome: Outcome, ctx: Context) -> None:
        war: War = self.rules.war(state)
        fight = war.forces.fights[outcome.battle]
        take_losses(war, outcome, ctx)
        finish(war, fight, outcome.held_by, ctx)

    def call_off(self, state: Galaxy, battle_id: str, ctx: Context) -> None:
        fight = state.forces.fights.pop(battle_id)
        if state.wake is not None:  # this turn's clock has yet to run, and would bring the same battle back
            state.wake, state.until = state.hour, None
        ctx.tell(f"Both sides stay at {fight.planet}, and will fight unless the next orders part them.", EVERYBODY)

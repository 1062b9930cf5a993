"""Battles as the table sees them, settled by the automatic rule, and their results taken back."""

from copy import deepcopy
from typing import Literal

from fleetthrust.core.battle.model import Battle, Outcome, Side, Track, Unit
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted
from fleetthrust.core.ruleset import Combat
from fleetthrust.rulesets.galactic.combat.actions import Engagement, Fighter, outcome_of, rehearsal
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
        field, roles = rehearsal(war, fight), zip(fight.teams, ("defender", "attacker"), strict=True)
        sides = [Side([team], [_unit(field, each) for each in field.side(team)], role) for team, role in roles]
        limit = f"After {counted(war.settings.round_limit, 'round')}, {fight.teams[1]} breaks off."
        briefing = [Section("How it is fought", [f"{fight.acting} acts first.", *HOW_TO_FIGHT, limit])]
        place, ground = f"{fight.planet} {fight.zone}", fight.zone == "ground"
        kind: Literal["ground", "naval"] = "ground" if ground else "naval"
        scenario = "Ground combat" if ground else "Space combat"
        return Battle(fight.id, kind, fight.turn, "", place, scenario, sides, ds_per_ft=0, briefing=briefing)

    def resolve(self, state: Galaxy, battle_id: str, ctx: Context) -> Outcome:
        war: War = self.rules.war(state)
        field = Engagement(war, deepcopy(war.forces.fights[battle_id]), ctx)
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
        news = f"Both sides stay at {fight.planet}, and will fight unless the next orders part them."
        ctx.tell(news, EVERYBODY, News.BATTLE, battle=battle_id, place=fight.planet)


def _unit(field: Engagement, unit: Fighter) -> Unit:
    if unit.trooper:
        ap, remarks = unit.firing, [f"A trooper falls with every {unit.trooper} boxes."]
    else:
        ap, remarks = unit.ap, notes(field.war, field.war.forces.craft[unit.id])
    remarks += [f"Gives {unit.shared_ap} shared AP."] * bool(unit.shared_ap)
    facts: dict[str, str | int] = {
        "UCR": unit.ucr,
        "guns": unit.firing,
        "DMG": unit.dmg,
        "AP": ap,
        "TR": field.range_of(unit),
    }
    force, hull = field.forces[unit.force].name, Track("hull", unit.dur, unit.damage)
    return Unit(unit.id, "ship", unit.name, unit.team, force, unit.design, max(1, unit.points), [hull], facts, remarks)

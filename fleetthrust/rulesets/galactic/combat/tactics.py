"""The automatic rule for a round of combat, which both `resolve` and the caretaker follow."""

from math import ceil
from typing import Any

from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.galactic.combat.actions import Engagement, Fighter, battle_damage

HOPELESS = 8  # a fleet withdraws from an enemy this many times as strong


def strength(side: list[Fighter]) -> int:
    return sum(each.firing * each.dmg * each.ucr for each in side) * sum(each.left * each.ucr for each in side)


def play_automatically(fight: Engagement, hopeless: int = HOPELESS) -> dict[str, Any]:
    """Plays the acting side's round, and gives the orders that would have done the same."""
    team, problems = fight.fight.acting, Problems()
    ours, on_ground = fight.side(team), fight.fight.zone == "ground"
    orders: dict[str, list[Any]] = {key: [] for key in ("manoeuvre", "launch", "attack", "repair", "withdraw")}
    if (
        not on_ground
        and fight.fight.round > 1
        and strength(ours) * hopeless < strength(fight.side(fight.war.rival(team)))
    ):
        for force in fight.forces.values():
            if (movers := fight.movers(force)) and force.team == team and all(each.ap for each in movers):
                fight.withdraw(force, problems)
                orders["withdraw"].append(force.name)
    ours = [each for each in fight.side(team) if each.ap or each.trooper]
    for unit in ours:
        now = fight.range_of(unit)
        spare = max(0, fight.can_spend(unit) - unit.guns, int(unit.ucr <= now))
        to = 0 if on_ground else max(min(now, fight.table.standard_range), now - spare)
        if to != now and not unit.small:
            fight.manoeuvre(unit, to, problems)
            orders["manoeuvre"].append({"unit": unit.name, "range": to})
    for unit in ours:
        carrier = fight.fighters.get(unit.carrier or "")
        if carrier and fight.can_spend(carrier) > carrier.guns:
            fight.launch(unit, problems)
            orders["launch"].append(unit.name)
    for unit in ours:
        while not fight.stowed(unit) and (shot := _aim(fight, unit)):
            fight.attack(unit, *shot, problems)
            orders["attack"].append({"unit": unit.name, "target": shot[0].name, "guns": shot[1]})
    for unit in ours:
        points = min(
            fight.can_spend(unit), unit.crew, ceil((unit.damage - unit.old_damage) / max(1, fight.mends(unit)))
        )
        if points and not (on_ground or unit.carrier):
            fight.repair(unit, points, problems)
            orders["repair"].append({"unit": unit.name, "points": points})
    return {key: given for key, given in orders.items() if given} or {"hold": True}


def _aim(fight: Engagement, unit: Fighter) -> tuple[Fighter, int] | None:
    """The target whose firepower is cheapest to silence, and no more guns than that takes."""
    guns = fight.guns[unit.id] if unit.carrier else min(fight.guns[unit.id], fight.can_spend(unit))
    ratios = [(each, fight.ratio(unit, each)) for each in fight.targets()] if guns else []
    hurt = [pair for pair in ratios if battle_damage(guns * unit.dmg, pair[1], fight.war.settings.damage_rounding)]
    if not hurt:
        return None
    target, ratio = max(hurt, key=lambda pair: (1 + pair[0].firing * pair[0].dmg) * pair[1] / pair[0].left)
    return target, min(guns, ceil(target.left / (unit.dmg * ratio)))

"""One Simple Combat with no campaign."""

import re
from collections import Counter
from dataclasses import asdict, replace
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.output.sections import Description, Facts, Section
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.rulesets.simple_combat.combat.dice import SimpleCombat, roll_call
from fleetthrust.rulesets.simple_combat.rules import SimpleCombatRules
from fleetthrust.rulesets.simple_combat.state import Fight, Ship

SIDES = ["Red", "Blue"]
MOST_SHIPS = 50
_ENTRY = re.compile(
    r"(?:(?P<count>\d{1,9}) ?(?:x )?)?(?P<elite>elite )?(?P<kind>.+?)(?: (?P<damage>\d{1,9})/(?P<hull>\d{1,9}))?",
    re.IGNORECASE,
)


def skirmish(rules: SimpleCombatRules[Any], words: list[str], dice: Dice) -> Description[Facts]:
    """Play one Simple Combat between two fleets, such as "3 CA" "DN, 2 DD".

    A ship may also be "elite CA", "CA 5/35" (its damage and hull) or "random".
    """
    if len(words) != len(SIDES):
        raise Refused('Give two fleets, each in quotes: skirmish "3 CA" "DN, 2 DD".')
    combat, problems = rules.simple_combat, Problems()
    fleets = [_fleet(combat, side, typed, dice, problems) for side, typed in zip(SIDES, words, strict=True)]
    problems.refuse()
    forces = [f"{side}: {roll_call(fleet)}" for side, fleet in zip(SIDES, fleets, strict=True)]
    fight = Fight("skirmish", 1, "the field", SIDES, [*fleets[0], *fleets[1]], combat.table.volley_limit)
    ctx = replace(Context.on_trial(fight.turn, {}), dice=dice)
    combat.play(fight, ctx)
    log = ctx.heard_by(SIDES[0])
    ships = [asdict(each) | {"destroyed": not each.left} for each in fight.ships]
    data: Facts = {"held_by": fight.held_by, "volleys": fight.volley, "ships": ships, "log": log}
    return Description([Section("Forces", forces), Section("Volleys", log)], data)


def _fleet(combat: SimpleCombat, side: str, typed: str, dice: Dice, problems: Problems) -> list[Ship]:
    entries = [found for part in typed.split(",") if (found := _ENTRY.fullmatch(" ".join(part.split())))]
    total = sum(int(each["count"] or 1) for each in entries)
    if not 1 <= total <= MOST_SHIPS:
        problems.add(f'A fleet has 1 to {MOST_SHIPS} ships, and "{typed}" has {total:,}.')
        return []
    ships: list[Ship] = []
    numbers: Counter[str] = Counter()
    for entry in entries:
        random = entry["kind"].lower() == "random"
        chosen = None if random else combat.class_called(entry["kind"], problems)
        damage, hull = int(entry["damage"] or 0), entry["hull"] and int(entry["hull"])
        if hull is not None and damage >= int(hull):
            problems.add(f'"{entry[0]}" is already destroyed: its damage must be less than its hull.')
        for _ in range(int(entry["count"] or 1) if random or chosen else 0):
            ship_id = f"{side}/{len(ships) + 1}"
            kind = chosen or combat.roll_class(dice, f"{ship_id}/class")
            numbers[kind] += 1
            name = f"{side} {kind} {numbers[kind]}"
            ships.append(combat.new_ship(ship_id, name, side, kind, bool(entry["elite"]), int(hull or 0)))
            ships[-1].damage = damage
    return ships

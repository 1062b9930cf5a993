"""Ground combat by dice. The brigades given are left as they are; their losses come back as fates."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.beam_dice import beam_hits
from fleetthrust.core.dice import Dice
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.ground.brigade import Brigade, in_initiative_order, initiative, is_damaged
from fleetthrust.ground.tables import GroundTables


@dataclass
class GroundFight:
    fates: dict[str, Fate] = field(default_factory=dict)  # by brigade id; one left out is unhurt
    log: list[str] = field(default_factory=list)


def fight(sides: Sequence[Sequence[Brigade]], tables: GroundTables, dice: Dice, purpose: str) -> GroundFight:
    """One round. Each brigade fires in initiative order, and its damage is scored before the next one fires."""
    result = GroundFight()
    side_of = {brigade.id: number for number, side in enumerate(sides) for brigade in side}
    copies = (replace(brigade) for side in sides for brigade in side)
    order = in_initiative_order(copies, tables, dice, f"{purpose}/initiative")
    shots: Counter[tuple[int, str]] = Counter()
    for firer in order:
        side = side_of[firer.id]
        enemies = _strongest_first(each for each in order if side_of[each.id] != side)
        if firer.points and enemies:
            target = min(enemies, key=lambda enemy: shots[side, enemy.id])
            shots[side, target.id] += 1
            hits = _fire(firer, target, tables, dice, purpose, result.log)
            _take(firer, hits, [target, *(each for each in enemies if each is not target)], tables, result)
    return result


def parting_shot(firer: Brigade, withdrawer: Brigade, tables: GroundTables, dice: Dice, purpose: str) -> GroundFight:
    """A withdrawing brigade takes one die, scored as in any fight, and does not fire back."""
    result = GroundFight(log=[f"{_named(withdrawer)} withdraws under fire."])
    hits = _fire(firer, withdrawer, tables, dice, f"{purpose}/{withdrawer.id}", result.log)
    _take(firer, hits, [replace(withdrawer)], tables, result)
    return result


def handicaps(firer: Brigade, tables: GroundTables) -> list[str]:
    """Each makes the die score as if against one more level of screen."""
    return ["damaged"] * is_damaged(firer, tables) + ["out of supply"] * (not firer.in_supply)


def weight_of_fire(firer: Brigade) -> Fraction:
    """Whole from half strength up, and falling evenly below that, or a last platoon could rout a brigade."""
    return min(Fraction(2 * firer.points, firer.full), Fraction(1))


def _fire(firer: Brigade, target: Brigade, tables: GroundTables, dice: Dice, purpose: str, log: list[str]) -> Fraction:
    """The hits, at their weight. A total over 6 scores as a 6 and earns one plain die."""
    bonus, held_back = initiative(firer, tables), handicaps(firer, tables)
    face = dice.roll(f"{purpose}/{firer.id}")
    faces, working = [face + bonus], f"rolls {face}"
    if bonus:
        working += f" {'+' if bonus > 0 else '-'} {abs(bonus)} = {face + bonus}"
    if face + bonus > 6:
        faces.append(dice.roll(f"{purpose}/{firer.id}/extra"))
        working += f", then {faces[-1]} on the extra die"
    hits = sum(beam_hits(each, len(held_back)) for each in faces)
    state = f", {listed(held_back)}," if held_back else ""
    score = counted(hits, "hit") if hits else "a miss"
    if hits and weight_of_fire(firer) < 1:
        score += f", at {math.floor(100 * weight_of_fire(firer))}% for so few troops"
    log.append(f"{_named(firer)}{state} fires at {_named(target)} and {working}: {score}.")
    return hits * weight_of_fire(firer)


def _take(firer: Brigade, hits: Fraction, targets: list[Brigade], tables: GroundTables, result: GroundFight) -> None:
    """What is left of the hits when a target is destroyed passes to the next, and costs that one by its own size."""
    left = hits
    for target in targets:
        if left <= 0:
            break
        a_hit = Fraction(target.full * tables.brigade_dice.hit_percent, 100)
        loss = min(target.points, math.ceil(left * a_hit))
        left -= loss / a_hit
        target.points -= loss
        remnant, least = target.points, tables.brigade_dice.destroyed_percent
        if 100 * remnant > target.full * least:
            result.fates[target.id] = Fate(marks={"points": target.full - target.points})
            end = f"has {target.points:,} left"
        else:
            target.points, result.fates[target.id] = 0, Fate(status="destroyed", destroyed_by=firer.id)
            end = "is destroyed" if target.general is None else "is destroyed, with its general"
            if remnant:
                end += f": the {remnant:,} left are {least}% of its strength or less"
        result.log.append(f"{_named(target)} loses {counted(loss, 'DSII point')} and {end}.")


def _strongest_first(brigades: Iterable[Brigade]) -> list[Brigade]:
    return sorted((brigade for brigade in brigades if brigade.points), key=lambda brigade: -brigade.points)


def _named(brigade: Brigade) -> str:
    return f"{brigade.name} ({brigade.owner})"

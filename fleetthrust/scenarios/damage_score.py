"""The damage score, which many missions in space are judged by."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import floor

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Unit
from fleetthrust.ships.design import Design

DAMAGE_SCORE = "damage score"  # the term that needs a row in the score box
_FOR_A_ROW = Fraction(1, 4)


def damage_scores(outcome: Outcome, battle: Battle, designs: Mapping[str, object]) -> list[int]:
    """One for each side. There are none if no mission asks, or with a third side, since nobody says who hit whom."""
    if len(battle.sides) != 2 or not battle.plan or DAMAGE_SCORE.capitalize() not in battle.plan.score_lines:
        return []
    return [
        floor(
            sum(
                unit.points * _share(unit, outcome.fates.get(unit.id, Fate()), design)
                for unit in enemy.units
                if not unit.off_table and isinstance(design := designs.get(unit.design), Design)  # a yard is no ship
            )
        )
        for enemy in reversed(battle.sides)
    ]


def _share(ship: Unit, fate: Fate, design: Design) -> Fraction:
    if fate.is_lost:
        return Fraction(1)
    before, after = ship.life.lost, fate.marks.get(ship.life.key, ship.life.lost)
    return _FOR_A_ROW * sum(before < end <= after for end in accumulate(design.hull_rows))

"""How much damage one group does another, and which units take it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor

from fleetthrust.core.dice import Dice
from fleetthrust.rulesets.lightyear.combat.battle_roll import faces
from fleetthrust.rulesets.lightyear.combat.battlegroups import Group, figure
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.unit_tables import UnitTables


def dealt(group: Group, enemy: Group, margin: int, dice: Dice, purpose: str, tables: UnitTables) -> tuple[int, str]:
    """The damage and its working. `margin` is what `group` won by, and negative if it lost."""
    table = tables.battle
    ours, theirs = group.craft_against(enemy), enemy.craft_against(group)
    attack = {
        "attack": group.attack,
        "small craft": sum(count * tables.craft[kind].attack for kind, count in ours.items()),
        "for winning": max(0, margin) // table.margin_an_attack_die,
    }
    defence = {
        "defence": enemy.defence,
        "small craft": sum(count * tables.craft[kind].defence for kind, count in theirs.items()),
        "for winning": max(0, -margin) // table.margin_a_defence_die,
    }
    hits = dice.rolls(f"{purpose}/{group.id}/at/{enemy.id}/attack", sum(attack.values()))
    saves = dice.rolls(f"{purpose}/{group.id}/at/{enemy.id}/defence", sum(defence.values()))
    gap = table.rating_gap * (group.best_attack - enemy.mean_defence)
    damage = max(0, floor(Fraction(sum(hits) + gap - sum(saves)) / table.damage_divisor))
    support = f" Its attack includes {figure(group.fire_support)} of fire support." * bool(group.fire_support)
    return damage, (
        f"{group.name} fires on {enemy.name}.{support} Attack dice ({_counted(attack)}): {faces(hits)} = {sum(hits)}. "
        f"Defence dice ({_counted(defence)}): {faces(saves)} = {sum(saves)}. "
        f"({sum(hits)} + {table.rating_gap} x (best attack {figure(group.best_attack)} - mean defence "
        f"{figure(enemy.mean_defence)}) - {sum(saves)}) / {table.damage_divisor}: {damage} damage."
    )


def _counted(dice: dict[str, int]) -> str:
    return ", ".join(f"{count} {why}" for why, count in dice.items() if count) or "0"


def firing_order(targets: Sequence[Unit], firers: Iterable[Unit]) -> list[Unit]:
    """From the largest size that both have, downwards; then the bigger ones, upwards."""
    sizes = {unit.design.endurance for unit in targets}
    start = max(sizes & {unit.design.endurance for unit in firers} or sizes)
    return sorted(targets, key=lambda unit: (unit.design.endurance > start, abs(unit.design.endurance - start)))


class Tally:
    """Endurance left, kept apart from the units, because all fire is simultaneous."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.left = {unit.id: unit.left for unit in units}
        self.escorts: dict[str, list[Unit]] = {}
        forces = {unit.id: unit.force for unit in units if unit.kind == "ship"}
        for unit in units:
            if unit.posture == "escort" and unit.force and unit.target and forces.get(unit.target) == unit.force:
                self.escorts.setdefault(unit.target, []).append(unit)

    def hit(self, unit: Unit, damage: int) -> int:
        """Returns how much it took."""
        taken = max(0, min(damage, self.left[unit.id]))
        self.left[unit.id] -= taken
        return taken

    def allocate(self, damage: int, targets: Sequence[Unit], firers: Iterable[Unit]) -> list[tuple[Unit, int]]:
        """Every target is halved before any is destroyed. Returns who took what, in order."""
        order, taken = firing_order(targets, firers), []
        for halving in (True, False):
            for target in order:
                owed = self.left[target.id] - (target.design.endurance // 2 if halving else 0)
                if owed <= 0:
                    continue
                for unit in (*self.escorts.get(target.id, ()), target):
                    if amount := self.hit(unit, min(damage, owed) if unit is target else damage):
                        damage -= amount
                        taken.append((unit, amount))
        return taken

"""The 3d6 that decide who wins a battle or escapes one, with every modifier."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from fleetthrust.core.dice import Dice
from fleetthrust.economy import crews, morale
from fleetthrust.rulesets.lightyear.combat.battlegroups import Group, figure
from fleetthrust.rulesets.lightyear.unit_tables import CRAFT
from fleetthrust.rulesets.lightyear.war import War

Modifier = tuple[str, int]
DICE, WORST, BEST = 3, 3, 18


@dataclass
class Throw:
    dice: list[int]
    modifiers: list[Modifier]

    @property
    def natural(self) -> int:
        return sum(self.dice)

    @property
    def total(self) -> int:
        return self.natural + sum(amount for _, amount in self.modifiers)

    def __str__(self) -> str:
        words = "".join(f", {amount:+} {why}" for why, amount in self.modifiers)
        return f"{faces(self.dice)} = {self.natural}{words}: {self.total}"


def faces(dice: list[int]) -> str:
    return "+".join(map(str, dice)) or "none"


class Thrower:
    """A group throws its dice once, however many enemies it is paired with."""

    def __init__(self, war: War, dice: Dice, purpose: str) -> None:
        self.war, self.dice, self.purpose = war, dice, purpose
        self._thrown: dict[str, int] = {}

    def battle(self, group: Group, enemy: Group, *extra: Modifier) -> Throw:
        tables = self.war.tables
        lead = max(0, group.tech - enemy.tech) * tables.lightyear_game_units.battle.tech_level
        spirit = morale.bonus(self.war.state.empires[group.owner].spirit.morale, tables.lightyear_service)
        return self._throw(group, enemy, [(f"tech {group.tech} to {enemy.tech}", lead), ("morale", spirit), *extra])

    def evasion(self, group: Group, enemy: Group, *extra: Modifier) -> Throw:
        return self._throw(group, enemy, [("for its ships", -len(group.units)), *extra])

    def _throw(self, group: Group, enemy: Group, own: list[Modifier]) -> Throw:
        ours, theirs = group.mean_movement, enemy.mean_movement
        speed = (f"movement {figure(ours)} to {figure(theirs)}", max(0, floor(ours - theirs)))
        modifiers = [speed, *self._devices(group), *self._people(group), *own]
        shown = [each for each in modifiers if each[1]] + self._craft(group, enemy)
        return Throw(self._dice(f"{group.id}/roll", DICE), shown)

    def _dice(self, name: str, count: int) -> list[int]:
        purposes = [f"{self.purpose}/{name}/{number}" for number in range(1, count + 1)]
        self._thrown |= {each: self.dice.roll(each) for each in purposes if each not in self._thrown}
        return [self._thrown[each] for each in purposes]

    def _devices(self, group: Group) -> list[Modifier]:
        table, line = self.war.tables.lightyear_game_units.battle, group.line
        quarters = 4 * sum(bool(unit.device("stealth")) for unit in line) // max(1, len(line))
        flags = [group.flagship] if group.flagship else line
        bridges = (("advanced-flag-bridge", table.advanced_flag_bridge), ("flag-bridge", table.flag_bridge))
        fitted = [(name, bonus) for name, bonus in bridges if any(unit.device(name) for unit in flags)]
        return [
            ("sensors", table.sensors * any(unit.device("sensors") for unit in line)),
            ("stealth", table.stealth_quarter * quarters),
            *fitted[:1],
        ]

    def _people(self, group: Group) -> list[Modifier]:
        tables = self.war.tables.lightyear_service
        quality = crews.most_common(unit.crew.quality for unit in group.line or group.units)
        found = [(f"{quality} crews", tables.crews[quality].modifier)]
        if officer := group.officer:
            found.append((f"{officer.name} ({officer.quality})", tables.officers[officer.quality].modifier))
        return found

    def _craft(self, group: Group, enemy: Group) -> list[Modifier]:
        if not any(group.craft.values()):
            return []
        table, flying = self.war.tables.lightyear_game_units.craft, group.craft_against(enemy)
        thrown = {kind: self._dice(f"{group.id}/{kind}", flying[kind]) for kind in CRAFT if flying[kind]}
        words = [f"{kind} ({faces(dice)})/{table[kind].divisor}" for kind, dice in thrown.items()]
        if stopped := sum(group.craft.values()) - sum(flying.values()):
            words.append(f"{stopped} stopped by anti-fighter")
        total = sum(Fraction(sum(dice), table[kind].divisor) for kind, dice in thrown.items())
        return [(f"small craft [{'; '.join(words)}]", floor(total))]

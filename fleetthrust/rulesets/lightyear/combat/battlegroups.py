"""Units that fight as one, and the factors that they bring."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, floor

from fleetthrust.economy.officers import Officer
from fleetthrust.economy.prices import percent
from fleetthrust.rulesets.lightyear.economy import officers
from fleetthrust.rulesets.lightyear.state import Unit
from fleetthrust.rulesets.lightyear.unit_tables import CRAFT, UnitTables
from fleetthrust.rulesets.lightyear.war import War


@dataclass
class Group:
    name: str
    units: list[Unit]  # those that can be hit
    attacks: list[Fraction]  # a factor for each that fights in person
    defences: list[Fraction]
    craft: dict[str, int]  # squadrons, by type
    officer: Officer | None = None
    flagship: Unit | None = None
    fire_support: Fraction = Fraction(0)
    line: list[Unit] = field(default_factory=list)  # `units`, less grunts that only lend their craft

    @property
    def id(self) -> str:
        return self.units[0].id

    @property
    def owner(self) -> str:
        return self.units[0].owner

    @property
    def attack(self) -> int:
        return half_up(sum(self.attacks, self.fire_support))

    @property
    def defence(self) -> int:
        return half_up(sum(self.defences, Fraction(0)))

    @property
    def best_attack(self) -> Fraction:
        return max(self.attacks, default=Fraction(0))

    @property
    def mean_defence(self) -> Fraction:
        return mean(self.defences)

    @property
    def mean_movement(self) -> Fraction:
        return mean([unit.movement for unit in self.line])

    @property
    def tech(self) -> int:
        """The most common, and the lower on a tie."""
        counts = Counter(unit.tech + unit.design.cutting_edge for unit in self.line or self.units)
        return max(counts, key=lambda level: (counts[level], -level))

    def craft_against(self, enemy: "Group") -> dict[str, int]:
        """The squadrons that the enemy's anti-fighter defences leave in the fight."""
        engaged, left = sum(map(_anti_fighter, enemy.units)), {}
        for kind in CRAFT:
            stopped = min(engaged, self.craft[kind])
            engaged -= stopped
            left[kind] = self.craft[kind] - stopped
        return left


def half_up(amount: Fraction) -> int:
    return floor(amount + Fraction(1, 2))


def mean(amounts: Sequence[Fraction | int]) -> Fraction:
    return Fraction(sum(amounts), len(amounts)) if amounts else Fraction(0)


def figure(amount: Fraction | int) -> str:
    return f"{float(amount):,.2f}".rstrip("0").rstrip(".")


def evades(unit: Unit) -> bool:
    return unit.kind == "ship" and unit.posture in ("evade", "raid")


def factors(unit: Unit, tables: UnitTables, share: int = 100, posture: str | None = None) -> tuple[Fraction, Fraction]:
    """Attack and defence after damage and posture. `share` is the percentage that fire support leaves it."""
    rates = tables.postures[posture or unit.posture]
    whole = percent(Fraction(unit.left, unit.design.endurance), share)
    attack, defence = whole * unit.design.attack, whole * unit.design.defence
    return max(Fraction(1), percent(attack, rates.attack)), max(Fraction(1), percent(defence, rates.defence))


def has_craft(unit: Unit) -> bool:
    return any(unit.device(kind) for kind in CRAFT)


def in_space(
    war: War, name: str, units: list[Unit], supporting: Collection[str] = (), *, striking: bool = False
) -> Group:
    """A ship with no target to strike at fights in the standard posture."""
    tables = war.tables.lightyear_game_units
    line = [unit for unit in units if unit.kind != "grunt"]
    rated = [
        factors(
            unit,
            tables,
            tables.ground.supporting_percent if unit.id in supporting else 100,
            "standard" if unit.posture == "target" and not striking else None,
        )
        for unit in line
    ]
    officer = officers.commander(war, line)
    if officer is None and line and (force := war.state.forces.get(line[0].force or "")):
        officer = officers.commander(war, war.members(force, "ship"))
    flagship = war.state.units.get(officer.unit or "") if officer else None
    attacks, defences = [each for each, _ in rated], [each for _, each in rated]
    return Group(name, units, attacks, defences, _craft(units), officer, flagship, line=line)


def battlegroups(war: War, units: list[Unit], supporting: Collection[str] = ()) -> list[Group]:
    """One side's, oldest unit first. Bases join their owner's strongest, and grunts lend their craft to the first."""
    members: dict[tuple[str, str | None, str], list[Unit]] = {}
    for unit in units:
        if unit.kind != "grunt":
            members.setdefault((unit.owner, unit.force, unit.group), []).append(unit)
    for owner in [owner for owner, force, _ in members if force is None]:
        if guards := [
            each for key, each in members.items() if key[0] == owner and key[1] and not all(map(evades, each))
        ]:
            max(guards, key=lambda ships: sum(each.design.defence for each in ships)).extend(
                members.pop((owner, None, ""))
            )
    if grunts := [unit for unit in units if unit.kind == "grunt"]:
        members.setdefault(next(iter(members), (grunts[0].owner, None, "")), []).extend(grunts)
    groups = []
    for (owner, force_id, group), each in members.items():
        force = war.state.forces.get(force_id or "")
        name = f"{owner}'s {force.name if force else 'defence force'}{f' ({group})' * bool(group)}"
        groups.append(in_space(war, name, each, supporting))
    return groups


def on_the_ground(war: War, units: list[Unit], orbit: Sequence[Unit] = (), base: Unit | None = None) -> Group:
    """With a `base`, they are its defenders, who have its craft and none of their own."""
    tables = war.tables.lightyear_game_units
    rated = [
        factors(unit, tables, posture=None if unit.posture in ("attack", "defence") else "standard") for unit in units
    ]
    guns = sum((factors(each, tables)[0] for each in orbit if each.device("fire-support")), Fraction(0))
    return Group(
        f"{units[0].owner}'s army",
        units,
        [each for each, _ in rated],
        [each for _, each in rated],
        _craft([base] if base else [*units, *orbit]),
        officers.commander(war, units),
        fire_support=percent(guns, tables.ground.fire_support_percent),
        line=units,
    )


def _craft(units: Sequence[Unit]) -> dict[str, int]:
    return {kind: sum(unit.device(kind) for unit in units) for kind in CRAFT}


def _anti_fighter(unit: Unit) -> int:
    """Only a ship's is said to round up."""
    half = Fraction(unit.design.endurance, 2)
    return 0 if not unit.device("anti-fighter") else ceil(half) if unit.kind == "ship" else floor(half)

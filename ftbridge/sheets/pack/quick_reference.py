"""Either game's rules in brief, for only what is on the table."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from fleetthrust.core.battle.model import Battle, Unit
from fleetthrust.core.output.wording import listed
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import as_fielded
from ftbridge.bundled_files import bundled
from ftbridge.sheets.ssd.hull import threshold
from ftbridge.sheets.ssd.symbols import name_of

CONFIRMED_ROWS = 3
LETTERS_A_LINE, LINES_A_PAGE = 125, 55  # at the usual size of type, on the shorter paper


@dataclass(frozen=True)
class Rule:
    name: str
    text: str
    needs: list[str] = field(default_factory=list)
    common: bool = False
    unconfirmed: bool = False


@dataclass(frozen=True)
class Reference:
    parts: dict[str, list[Rule]]
    ground: bool = False

    @property
    def tight(self) -> bool:
        """Whether it needs smaller type to stay on one page."""
        rules = [rule for part in self.parts.values() for rule in part]
        return sum(len(rule.name + rule.text) // LETTERS_A_LINE + 1.25 for rule in rules) > LINES_A_PAGE


def quick_reference(units: Iterable[Unit], designs: Mapping[str, object]) -> Reference | None:
    """None without ships."""
    ships = [unit for unit in units if unit.kind == "ship"]
    if not ships:
        return None
    parts, no_rule = _rules("reference.toml")
    known = [as_fielded(design, unit) for unit in ships if isinstance(design := designs.get(unit.design), Design)]
    some_unknown = len(known) < len(ships) or any(design.summary for design in known)
    systems = [system for design in known for system in design.systems]
    # What a group says of a system is printed in place of ours.
    own = {name_of(system): system for system in systems if system.rule}
    things = {name_of(system): system.reference_keys for system in systems if not system.rule}
    things |= {name: keys for design in known for name, keys in _features(design).items()}
    present = {key for keys in things.values() for key in keys}
    explained = no_rule | {need for part in parts.values() for rule in part for need in rule.needs}
    unexplained = [name for name, keys in things.items() if not keys <= explained]
    present |= {"unknown"} if unexplained else set()
    words = {"thresholds": _thresholds(max(unit.life.rows for unit in ships)), "unknown": listed(unexplained)}

    def is_wanted(rule: Rule) -> bool:
        return not rule.needs or not present.isdisjoint(rule.needs) or (rule.common and some_unknown)

    wanted = {
        title: [replace(rule, text=rule.text.format_map(words)) for rule in rules if is_wanted(rule)]
        for title, rules in parts.items()
    }
    for name, system in own.items():
        wanted["Weapons" if system.anti_ship else "Defences"].append(Rule(name[0].upper() + name[1:], system.rule))
    return Reference({title: rules for title, rules in wanted.items() if rules})


def _features(design: Design) -> dict[str, set[str]]:
    """All that may need a rule and is not a system: its name, and the `needs` that it meets."""
    has = {
        "advanced drive": design.advanced_drive,
        "advanced FTL": design.advanced_ftl,
        "layered armour": len(design.armour_layers) > 1,
        "regenerative armour": any(design.regenerative_layers),
        "stealth hull": design.stealth,
        "flawed design": design.flawed,
    }
    fighters = (f"{word} fighters" for kind in design.fighters for word in kind.split())
    return {name: {name} for name in has if has[name]} | {name: {name, "fighters"} for name in fighters}


def _thresholds(rows: int) -> str:
    """For the deepest hull on the table. Its last row has no check."""
    return ", ".join(f"{threshold(row)}{'†' * (row > CONFIRMED_ROWS)} after row {row}" for row in range(1, rows))


def ground_reference(battle: Battle, shown: list[str]) -> Reference:
    present = {battle.scenario}
    for platoon in (each for unit in battle.on_table if unit.empire in shown for each in unit.platoons):
        if platoon.arrives is not None:
            present.add("drop" if platoon.drop else "landing")
    parts, _ = _rules("ground_reference.toml")
    return Reference(
        {
            title: [rule for rule in rules if not rule.needs or not present.isdisjoint(rule.needs)]
            for title, rules in parts.items()
        },
        ground=True,
    )


@cache
def _rules(file: str) -> tuple[dict[str, list[Rule]], set[str]]:
    data = tomllib.loads((bundled("templates") / "pack" / file).read_text(encoding="utf-8"))
    no_rule = set(data.pop("no_rule", ()))
    return {title: [Rule(**rule) for rule in rules] for title, rules in data.items()}, no_rule

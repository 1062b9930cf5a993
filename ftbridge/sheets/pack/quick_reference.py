"""One page of either game's rules, for only what is on the table."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from fleetthrust.core.battle.model import Battle, Unit
from fleetthrust.ships.design import Design
from ftbridge.bundled_files import bundled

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
    fleet = [designs.get(name) for name in {unit.design for unit in units if unit.kind == "ship"}]
    if not fleet:
        return None
    parts, no_rule = _rules("reference.toml")
    known = [design for design in fleet if isinstance(design, Design)]
    some_unknown = len(known) < len(fleet) or any(design.summary for design in known)
    present = {system.kind for design in known for system in design.systems}
    if present - no_rule - {need for part in parts.values() for rule in part for need in rule.needs}:
        present.add("unknown")
    present |= {need for design in known for kind in design.fighters for need in ("fighters", f"{kind} fighters")}

    def is_wanted(rule: Rule) -> bool:
        return not rule.needs or not present.isdisjoint(rule.needs) or (rule.common and some_unknown)

    return Reference({title: wanted for title, rules in parts.items() if (wanted := list(filter(is_wanted, rules)))})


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

"""Either game's rules in brief, for only what is on the table."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import compress
from typing import Any

from fleetthrust.core.battle.model import Battle, Unit
from fleetthrust.core.output.wording import listed
from fleetthrust.ground.forces import ElementDesign
from fleetthrust.scenarios.terrain.kinds import KINDS
from fleetthrust.ships.design import Design
from fleetthrust.ships.loadout import as_fielded
from ftbridge.bundled_files import bundled
from ftbridge.sheets.pack.record_lines import record_lines
from ftbridge.sheets.ssd.hull import threshold
from ftbridge.sheets.ssd.symbols import name_of

CONFIRMED_ROWS = 3
LETTERS_A_LINE, LINES_A_PAGE = 125, 55  # at the usual size of type, on the shorter paper
# What a ground rule `needs`, and how a record card or the briefing shows that it is there.
_SIGNS = {
    "artillery": "artillery",
    "missiles": "GMS",
    "vtol": "VTOL",
    "aerospace": "aerospace|fighter",
    "air-defence": "ADS|LAD",
    "strikes": "strike|ortillery",
}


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
    terms: dict[str, str]
    ground: bool = False
    going: list[list[str]] = field(default_factory=list)  # headings, then a row for each kind of ground

    @property
    def tight(self) -> bool:
        """Whether it needs smaller type to stay on one page. One with a table of going takes two in any type."""
        rules = [rule for part in self.parts.values() for rule in part]
        lines = sum(len(rule.name + rule.text) // LETTERS_A_LINE + 1.25 for rule in rules)
        lines += 3 + sum(len(term + meaning) for term, meaning in self.terms.items()) // LETTERS_A_LINE
        return lines > LINES_A_PAGE and not self.going


def quick_reference(
    units: Iterable[Unit], designs: Mapping[str, object], battle: Battle | None = None
) -> Reference | None:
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
    present |= _terrain(battle) if battle else set()
    words = {"thresholds": _thresholds(max(unit.life.rows for unit in ships)), "unknown": listed(unexplained)}

    def is_wanted(rule: Rule) -> bool:
        return not rule.needs or not present.isdisjoint(rule.needs) or (rule.common and some_unknown)

    wanted = {
        title: [replace(rule, text=rule.text.format_map(words)) for rule in rules if is_wanted(rule)]
        for title, rules in parts.items()
    }
    for name, system in own.items():
        wanted["Weapons" if system.anti_ship else "Defences"].append(Rule(name[0].upper() + name[1:], system.rule))
    cards = [*things, *own, *(f"{track.label} {unit.notes}" for unit in ships for track in unit.tracks)]
    return _explained(wanted, "naval", f"FT DSII FTL DCP {cards} {_briefing(battle) if battle else ''}")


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


def ground_reference(battle: Battle, shown: list[str], designs: Mapping[str, object] | None = None) -> Reference:
    present = {battle.scenario, "scenario" if battle.plan else "plain", *_terrain(battle)}
    platoons = [
        each for unit in battle.on_table if unit.empire in shown for each in unit.platoons if not each.off_table
    ]
    present |= {"drop" if each.drop else "landing" for each in platoons if each.arrives is not None}
    names = dict.fromkeys(element.design for platoon in platoons for element in platoon.elements)
    used = [design for design in map((designs or {}).get, names) if isinstance(design, ElementDesign)]
    # A design's name may be anything, so it is no sign of what the design has.
    cards = str([replace(record_lines(design), name="") for design in used])
    if battle.plan:
        present |= {need for need, sign in _SIGNS.items() if re.search(sign, cards)}
        present |= {need for need in ("strikes", "aerospace") if re.search(_SIGNS[need], _briefing(battle))}
    parts, _ = _rules("ground_reference.toml")
    wanted = {
        title: [rule for rule in rules if not rule.needs or not present.isdisjoint(rule.needs)]
        for title, rules in parts.items()
    }
    going = _going(present, used) if battle.plan else []
    return replace(_explained(wanted, "ground", f"FT DSII {cards} {_briefing(battle)}"), ground=True, going=going)


def _going(present: set[str], used: list[ElementDesign]) -> list[list[str]]:
    table = _file("going_reference.toml")
    types = "\n".join(design.type for design in used)
    moving = {name: not used or bool(re.search(sign, types)) for name, sign in table["columns"].items()}
    rows = [["Cost of an inch†", *compress(moving, moving.values())]]
    for kind, costs in table["costs"].items():
        if kind == "open" or kind in present:
            name = KINDS[kind].name if kind in KINDS else kind
            rows.append([name.capitalize(), *compress(costs, moving.values())])
    return rows


def _terrain(battle: Battle) -> set[str]:
    """The kinds on the table. A flare star is the one character that has a rule and no piece."""
    if battle.plan is None:
        return set()
    return {piece.kind for piece in battle.plan.terrain} | ({battle.plan.character} & {"flare"})


def _briefing(battle: Battle) -> str:
    """Its words, only to search."""
    plan = battle.plan
    return str([battle.briefing, plan and [plan.set_up, plan.special_rules, plan.missions]])


def _explained(parts: dict[str, list[Rule]], game: str, elsewhere: str) -> Reference:
    """With the meaning of each term that these rules or the rest of the pack use."""
    text = " ".join([elsewhere, *(f"{rule.name} {rule.text}" for rules in parts.values() for rule in rules)])
    words = {word.removesuffix("s") for word in re.findall(r"[a-z]+|[A-Z]{2,}", text)}
    terms = {term: meaning for term, meaning in _file("terms_reference.toml")[game].items() if term in words}
    return Reference({title: rules for title, rules in parts.items() if rules}, terms)


def _rules(file: str) -> tuple[dict[str, list[Rule]], set[str]]:
    data = dict(_file(file))
    no_rule = set(data.pop("no_rule", ()))
    return {title: [Rule(**rule) for rule in rules] for title, rules in data.items()}, no_rule


@cache
def _file(name: str) -> dict[str, Any]:
    return tomllib.loads((bundled("templates") / "pack" / name).read_text(encoding="utf-8"))

"""Designs as players read them: a list, and each one's price term by term."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING, Any

from fleetthrust.core.output.sections import Cell, Description, Section, Table
from fleetthrust.rulesets.lightyear import pricing
from fleetthrust.rulesets.lightyear.state import Design

if TYPE_CHECKING:
    from fleetthrust.rulesets.lightyear.unit_tables import UnitTables

_LEVELS_SHOWN = 7


def design_list(designs: Iterable[Design], tables: UnitTables, *, working: bool = False) -> Description:
    designs = list(designs)
    rows: list[list[Cell]] = [
        [
            each.name,
            class_of(each, tables),
            ratings(each),
            ", ".join(devices(each, tables)),
            pricing.tech_needed(each, tables),
            each.cost,
        ]
        for each in designs
    ]
    sections = [Section("Designs", table=Table(["Name", "Class", "Ratings", "Devices", "Tech", "Cost"], rows))]
    if working:
        sections += [_working(each, tables) for each in designs]
    return Description(sections, [_entry(each, tables) for each in designs])


def design_details(design: Design, tables: UnitTables) -> Description:
    return Description([_working(design, tables)], _entry(design, tables))


def class_of(design: Design, tables: UnitTables) -> str:
    return pricing.size_name(design.endurance, tables) if design.kind == "ship" else design.kind


def ratings(design: Design) -> str:
    """`A3 D2 E3 M6 R12`."""
    rest = {
        "ship": f"M{design.movement} R{design.range}",
        "base": f"capacity {design.capacity}",
        "grunt": f"M{design.movement}",
    }
    return f"A{design.attack} D{design.defence} E{design.endurance} {rest[design.kind]}"


def devices(design: Design, tables: UnitTables) -> list[str]:
    """As they are typed."""
    rated = {name for name, device in tables.devices[design.kind].items() if device.rated}
    return [f"{name} {rating}" if name in rated else name for name, rating in design.devices.items()]


def _working(design: Design, tables: UnitTables) -> Section:
    raw, tech = pricing.raw_price(design, tables), pricing.tech_needed(design, tables)
    rows: list[list[Cell]] = [[what, sum_, f"{float(cost):,.3f}"] for what, sum_, cost in pricing.terms(design, tables)]
    rows.append(["total", f"{float(raw):,.3f}, rounded up", f"{ceil(raw):,}"])
    if design.cutting_edge:
        sum_ = f"{ceil(raw):,} x {tables.cutting_edge_percent / 100:g}, rounded up"
        rows.append(["cutting edge", sum_, f"{pricing.price(design, tables):,}"])
    lines = [f"{class_of(design, tables).capitalize()}, {ratings(design)}. It needs tech level {tech}."]
    if design.kind == "grunt":
        levels = range(tech, max(tech, _LEVELS_SHOWN) + 1)
        sizes = ", ".join(f"{pricing.size(design, level)} at {level}" for level in levels)
        lines.append(f"Size is {design.attack} x {design.defence} / tech level + {design.endurance}: {sizes}.")
    return Section(f"The price of {design.name}", lines, Table(["For", "Sum", "Credits"], rows))


def _entry(design: Design, tables: UnitTables) -> dict[str, Any]:
    own = ("name", "kind", "attack", "defence", "endurance", "movement", "range", "capacity", "cutting_edge")
    return {key: getattr(design, key) for key in own} | {
        "class": class_of(design, tables),
        "devices": dict(design.devices),
        "tech": pricing.tech_needed(design, tables),
        "points": design.cost,
        "working": [
            {"for": what, "sum": sum_, "credits": round(float(cost), 3)}
            for what, sum_, cost in pricing.terms(design, tables)
        ],
        # Scripts expect these in every rule set's designs.
        "mass": None,
        "hull": design.endurance,
        "thrust": design.movement,
    }

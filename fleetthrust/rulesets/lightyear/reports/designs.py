"""Designs as players read them: a list, and each one's price term by term."""

from collections.abc import Mapping, Sequence
from math import ceil

from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import Designs, View
from fleetthrust.rulesets.lightyear.designs import pricing
from fleetthrust.rulesets.lightyear.designs.form import DesignForm, make_design
from fleetthrust.rulesets.lightyear.state import Cluster, Design
from fleetthrust.rulesets.lightyear.unit_tables import UnitTables

_LEVELS_SHOWN = 7


class LightYearDesigns(Designs[Cluster]):
    def held(self, view: View[Cluster]) -> Mapping[str, object]:
        return {name: design for each in view.state.empires.values() for name, design in each.designs.items()}

    def listed(self, view: View[Cluster]) -> Description[Sequence[Facts]]:
        return _listed(_known(view), self.rules.tables.lightyear_game_units)

    def details(self, view: View[Cluster], typed: str) -> Description[Facts]:
        problems, tables = Problems(), self.rules.tables.lightyear_game_units
        if (design := problems.find(typed, {each.name: each for each in _known(view)}, "design")) is None:
            raise Refused(problems.found)
        return Description([_working(design, tables)], _entry(design, tables))

    def make(self, form: DesignForm, problems: Problems) -> Design | None:
        return make_design(form, self.rules.tables, problems)

    def price(self, designs: Sequence[Design]) -> Description[Sequence[Facts]]:
        tables = self.rules.tables.lightyear_game_units
        found = _listed(designs, tables)
        return Description([*found.sections, *(_working(each, tables) for each in designs)], found.data)


def _known(view: View[Cluster]) -> list[Design]:
    empires = (each for name, each in view.state.empires.items() if view.viewer in (None, name))
    return list({repr(each): each for empire in empires for each in (*empire.designs.values(), *empire.known)}.values())


def _listed(designs: Sequence[Design], tables: UnitTables) -> Description[Sequence[Facts]]:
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
    return Description(sections, [_entry(each, tables) for each in designs])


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


def _entry(design: Design, tables: UnitTables) -> Facts:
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

"""Designs as `designs list` and `designs show` give them."""

from collections.abc import Iterable, Sequence

from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.ships.design import Design
from fleetthrust.ships.drafting import price_lines
from fleetthrust.ships.tables import ShipTables


def figures(design: Design) -> dict[str, Cell]:
    """Its points are without fighters."""
    return {
        "name": design.name,
        "class": design.size_class,
        "mass": design.mass,
        "points": design.points,
        "hull": design.hull,
        "armour": design.armour,
        "thrust": design.thrust,
        "fighter_points": design.fighter_points,
        "troops": design.troop_space,
    }


def design_list(designs: Iterable[Design]) -> Description[Sequence[Facts]]:
    data = [figures(design) for design in designs]
    columns = ["Design", "Class", "Mass", "Points", "Hull", "Armour", "Thrust", "Fighters", "Troops"]
    return Description([Section("Ship designs", table=Table(columns, [list(row.values()) for row in data]))], data)


def design_details(design: Design, tables: ShipTables) -> Description[Facts]:
    ftl = f"{'advanced ' * design.advanced_ftl}FTL" if design.ftl else "no FTL"
    drives = f"{'advanced ' * design.advanced_drive}thrust {design.thrust}, {ftl}"
    armour = f"armour {design.armour}" + f" ({'/'.join(map(str, design.layers))}, inner layer first)" * bool(
        design.layers
    )
    armour += f", of which {sum(design.regenerative)} regenerative" * bool(design.regenerative)
    stealth = f", stealth {design.stealth}" * bool(design.stealth)
    lines = [
        f"{design.size_class[:1].upper()}{design.size_class[1:]}, mass {design.mass}, {drives}.",
        f"Hull {design.hull} ({'/'.join(map(str, design.hull_rows))}){stealth}, {armour}.",
    ]
    if design.fighters:
        lines.append(f"Fighter groups: {listed(design.fighters)}, for {design.fighter_points:,} points more.")
    if design.as_stated:
        lines.append("It was built under other rules, and keeps its stated points.")
    working = price_lines(design, tables)
    rows: list[list[Cell]] = [[label, mass, points] for label, mass, points in working]
    rows.append(["Total", sum(mass for _, mass, _ in working), design.points])
    sections = [
        Section(design.name, lines, Table(["Part", "Mass", "Points"], rows)),
        Section(
            "Ids for results", table=Table(["Id", "System"], [[id, label] for id, label in design.breakable.items()])
        ),
    ]
    parts: list[Facts] = [{"part": label, "mass": mass, "points": points} for label, mass, points in working]
    return Description(sections, {**figures(design), "parts": parts, "systems": design.breakable})

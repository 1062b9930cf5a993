"""A ground pack's last page: bare points, for groups that write their own army lists."""

from math import floor

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.output.sections import Cell, Section, Table
from ftbridge.result_boxes import in_pack_order


def budget_table(battle: Battle, shown: list[str]) -> Section:
    """An enemy that is not `shown` has only its total. The last column is for the pen."""
    rows: list[list[Cell]] = []
    for side in battle.sides:
        units = [unit for empire in side.empires for unit in in_pack_order(battle, empire)]
        rows += [
            [unit.empire, unit.name, unit.design, floor(unit.fielded), ""] for unit in units if unit.empire in shown
        ]
        if len(units) > 1 or side.empires[0] not in shown:
            rows.append([" and ".join(side.empires), "in all", "", floor(sum(unit.fielded for unit in units)), ""])
    return Section("", table=Table(["Side", "Brigade", "Type", "DSII points", "Lost in the game"], rows))


def salvage_table(battle: Battle) -> Section:
    rows: list[list[Cell]] = [
        [state.replace("-", " ").capitalize(), f"{holder}%", f"{other}%"]
        for state, (holder, other) in battle.salvage.items()
    ]
    lines = ["An element counts for this much of its points:"] * bool(rows)
    return Section("", lines, Table(["At the end", "If its side holds the field", "If not"], rows))

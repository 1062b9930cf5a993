"""What each side is worth in both games."""

from fractions import Fraction
from math import floor

from fleetthrust.core.battle.model import Battle, Unit
from fleetthrust.core.output.sections import Cell, Section, Table
from ftbridge.sheets.pack.cards import head_count


def points_table(battle: Battle) -> Section:
    """A side that has left units off the table has a row for the whole, and one for what it fields."""
    rows: list[list[Cell]] = []
    if not battle.ds_per_ft or not battle.exchange:
        rows = [
            [" and ".join(s.empires), head_count(s.units), floor(battle.ft_points(*s.empires))] for s in battle.sides
        ]
        worth = battle.points_name if battle.ds_per_ft else "Present value"
        return Section("Forces", table=Table(["Side", "Forces", worth], rows))
    for side in battle.sides:
        for empires in [[empire] for empire in side.empires] + [side.empires] * (len(side.empires) > 1):
            name, units = " and ".join(empires), [unit for unit in side.units if unit.empire in empires]
            fielded = [unit for unit in units if not unit.off_table]
            whole = sum((unit.value for unit in units), Fraction(0))
            part = sum((unit.fielded for unit in units), Fraction(0))
            if len(fielded) == len(units) and part == whole:
                rows.append(_row(battle, name, units, whole))
            else:
                rows.append(_row(battle, f"{name}, in all", units, whole))
                rows.append(_row(battle, f"{name}, on the table", fielded, part))
    rate = f"1 Full Thrust (FT) point is worth {battle.ds_per_ft:,} Dirtside II (DSII) points."
    fighters = " Living fighters are counted." * any(unit.fighter_value for unit in battle.units)
    return Section(
        "The exchange",
        [f"{rate}{fighters} Earlier damage is taken off, and a total is rounded down."],
        Table(["Side", "Forces", "FT", "DSII"], rows),
    )


def _row(battle: Battle, name: str, units: list[Unit], value: Fraction) -> list[Cell]:
    ft = value if battle.scale == "FT" else value / battle.ds_per_ft
    return [name, head_count(units), floor(ft), floor(ft * battle.ds_per_ft)]

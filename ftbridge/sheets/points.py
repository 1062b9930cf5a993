"""What each side is worth in both games, with the working."""

from math import floor

from fleetthrust.core.battle import Battle
from fleetthrust.core.sections import Cell, Section, Table
from fleetthrust.ground.units import exchange
from ftbridge.sheets.cards import head_count, in_pack_order


def points_table(battle: Battle) -> Section:
    rows: list[list[Cell]] = []
    for side in battle.sides:
        rows += [_row(battle, [empire]) for empire in side.empires]
        if len(side.empires) > 1:
            rows.append(_row(battle, side.empires))
    rate = f"1 Full Thrust (FT) point is worth {battle.ds_per_ft:,} Dirtside II (DSII) points."
    return Section(
        "Points",
        [f"{rate} Earlier damage is taken off, and a total is rounded down."],
        Table(["Side", "Forces", "Exchange", "FT", "DSII"], rows),
    )


def _row(battle: Battle, empires: list[str]) -> list[Cell]:
    ft, ds = battle.ft_points(*empires), battle.ds_points(*empires)
    working = exchange(ft if battle.scale == "FT" else ds, battle.scale, battle.ds_per_ft).working
    units = [unit for empire in empires for unit in in_pack_order(battle, empire)]
    return [" and ".join(empires), head_count(units), working, floor(ft), floor(ds)]

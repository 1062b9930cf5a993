"""The battle pack: briefing, set-up, points, forces, quick reference and result sheet."""

from fleetthrust.core.battle import Battle
from fleetthrust.core.problems import Problems
from ftbridge.pack import Pack
from ftbridge.sheets.cards import force
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.points import points_table
from ftbridge.sheets.quick_reference import quick_reference
from ftbridge.sheets.result_sheet import result_sheet
from ftbridge.sheets.set_up import layout
from ftbridge.sheets.set_up_drawing import draw
from ftbridge.sheets.table_units import Units

# By the scale that a battle's points are in.
GAMES = {"FT": ("Full Thrust", "Jon Tuffley"), "DS": ("Dirtside II", "Jon Tuffley and Mike Elliott")}


def pack_html(pack: Pack, paper: Paper = Paper.A4, side: str | None = None, units: Units = Units.INCHES) -> str:
    """With `side`, only that empire and its allies have their sheets."""
    battle = pack.battle
    shown = battle.empires if side is None else allies(battle, side)
    game, authors = GAMES[battle.scale]
    table = layout(battle)
    return render(
        "pack/pack.html",
        battle=battle,
        campaign=pack.campaign,
        paper=paper,
        game=game,
        authors=authors,
        copy_of=None if side is None else shown,
        points=points_table(battle),
        forces=[force(battle, empire, pack.designs) for empire in shown],
        units=units,
        drawing=table and draw(table, units),
        reference=quick_reference((unit for unit in battle.on_table if unit.empire in shown), pack.designs),
        result=result_sheet(battle, shown, pack.mark),
    )


def allies(battle: Battle, typed: str) -> list[str]:
    problems = Problems()
    empire = problems.name(typed, battle.empires, f"empire in {battle.id}")
    problems.refuse()
    return next(side.empires for side in battle.sides if empire in side.empires)

"""The battle pack: briefing, points, forces and result sheet."""

from fleetthrust.core.battle import Battle
from fleetthrust.core.problems import Problems
from ftbridge.pack import Pack
from ftbridge.sheets.cards import force
from ftbridge.sheets.html import render
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.points import points_table
from ftbridge.sheets.result_sheet import result_sheet

# By the scale that a battle's points are in.
GAMES = {"FT": ("Full Thrust", "Jon Tuffley"), "DS": ("Dirtside II", "Jon Tuffley and Mike Elliott")}


def pack_html(pack: Pack, paper: Paper = Paper.A4, side: str | None = None) -> str:
    """With `side`, only that empire and its allies have their sheets."""
    battle = pack.battle
    shown = battle.empires if side is None else allies(battle, side)
    game, authors = GAMES[battle.scale]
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
        result=result_sheet(battle, shown),
    )


def allies(battle: Battle, typed: str) -> list[str]:
    problems = Problems()
    empire = problems.name(typed, battle.empires, f"empire in {battle.id}")
    problems.refuse()
    return next(side.empires for side in battle.sides if empire in side.empires)

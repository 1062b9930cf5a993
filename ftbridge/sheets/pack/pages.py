"""The battle pack: briefing, forces, quick reference, result sheet and exchange."""

from dataclasses import replace

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.problems import Problems
from fleetthrust.ground.platoons import waves_title
from ftbridge.queries.pack import Pack
from ftbridge.sheets.html import render
from ftbridge.sheets.pack.budget import budget_table, salvage_table
from ftbridge.sheets.pack.first_page import first_page
from ftbridge.sheets.pack.forces.plans import army_sheets, card_sheets
from ftbridge.sheets.pack.forces.tables import table_parts
from ftbridge.sheets.pack.order_of_battle import has_platoons
from ftbridge.sheets.pack.points import points_table
from ftbridge.sheets.pack.quick_reference import ground_reference, quick_reference
from ftbridge.sheets.pack.result_lines import result_parts
from ftbridge.sheets.pack.result_sheet import result_sheet
from ftbridge.sheets.pack.set_up import layout
from ftbridge.sheets.pack.set_up_drawing import draw
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.pack.text_room import PAGE_WIDTH
from ftbridge.sheets.paper import Paper

# By the scale that a battle's points are in.
GAMES = {"FT": ("Full Thrust", "Jon Tuffley"), "DS": ("Dirtside II", "Jon Tuffley and Mike Elliott")}
BESIDE_THE_TEXT = 122, 100  # millimetres, for the map of a plain set-up


def pack_html(pack: Pack, paper: Paper = Paper.A4, side: str | None = None, units: Units = Units.INCHES) -> str:
    """With `side`, only that empire and its allies have their sheets and landing waves."""
    battle = pack.battle
    shown = battle.empires if side is None else allies(battle, side)
    secret = {waves_title(each.empires) for each in battle.sides if each.empires[0] not in shown}
    battle = replace(battle, briefing=[each for each in battle.briefing if each.title not in secret])
    game, authors = GAMES[battle.scale] if battle.ds_per_ft else (None, None)
    table = layout(battle)
    first = battle.plan and first_page(battle, battle.plan, shown, paper, units)
    room = (PAGE_WIDTH, first.map_height) if first else BESIDE_THE_TEXT
    return render(
        "pack/pack.html",
        battle=battle,
        battle_title=pack.title,
        campaign=pack.campaign,
        paper=paper,
        qr=pack.link and _qr(pack.link, battle),
        link=pack.link,
        game=game,
        authors=authors,
        copy_of=None if side is None else shown,
        points=points_table(battle),
        units=units,
        first=first,
        drawing=table and draw(table, units, *room),
        result=result_sheet(battle, shown, pack.mark),
        result_parts=result_parts,
        **(_by_platoon(pack, shown, paper) if has_platoons(battle) else _by_unit(pack, shown, paper)),
    )


def _qr(link: str, battle: Battle) -> str:
    from ftbridge.sheets.qr import qr_svg  # slow to import, and only a campaign that is served has links

    return qr_svg(link, f"QR code for the result page of {battle.id}")


def _by_unit(pack: Pack, shown: list[str], paper: Paper) -> dict[str, object]:
    units = (unit for unit in pack.battle.on_table if unit.empire in shown)
    pages = card_sheets(pack, shown, paper)
    reference = quick_reference(units, pack.designs, pack.battle) if pack.battle.ds_per_ft else None
    return {"forces": pages, "armies": [], "reference": reference, "budget": None}


def _by_platoon(pack: Pack, shown: list[str], paper: Paper) -> dict[str, object]:
    battle = pack.battle
    return {
        "forces": [],
        "armies": [army_sheets(pack, empire, paper) for empire in shown],
        "reference": ground_reference(battle, shown, pack.designs),
        "budget": budget_table(battle, shown),
        "salvage": salvage_table(battle),
        "table_parts": table_parts,
    }


def allies(battle: Battle, typed: str) -> list[str]:
    problems = Problems()
    empire = problems.name(typed, battle.empires, f"empire in {battle.id}")
    problems.refuse()
    return next(side.empires for side in battle.sides if empire in side.empires)

"""A pack's force pages, for printing and for reading a photograph. It needs no template or engine."""

from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.cards import fighting_forces
from ftbridge.sheets.pack.forces.brigades import army_pages
from ftbridge.sheets.pack.forces.layout import Page, force_pages
from ftbridge.sheets.pack.forces.sheets import Sheet, sheets_of
from ftbridge.sheets.pack.order_of_battle import has_platoons, order_of_battle
from ftbridge.sheets.pack.page_plan import PagePlan
from ftbridge.sheets.paper import Paper


def page_plans(pack: Pack, paper: Paper, empire: str | None = None) -> list[PagePlan]:
    """The force pages as `pack_html` prints them: every empire's, or only that one's."""
    empires = pack.battle.empires if empire is None else [empire]
    if has_platoons(pack.battle):
        return [sheet.plan() for each in empires for sheet in army_sheets(pack, each, paper)[0]]
    return [sheet.plan() for sheet in card_sheets(pack, empires, paper)]


def card_sheets(pack: Pack, empires: list[str], paper: Paper) -> list[Sheet]:
    forces = fighting_forces(pack.battle, empires, pack.designs)
    return [sheet for each in forces for sheet in sheets_of(force_pages(each, paper), pack, each.empire, paper)]


def army_sheets(pack: Pack, empire: str, paper: Paper) -> tuple[list[Sheet], list[Page]]:
    """The pages with boxes to mark, and then the rest, which nobody need photograph."""
    pages = army_pages(order_of_battle(pack.battle, empire, pack.designs), paper)
    marked = sum(any(card.unit for card in page.cards) for page in pages)
    return sheets_of(pages[:marked], pack, empire, paper), pages[marked:]

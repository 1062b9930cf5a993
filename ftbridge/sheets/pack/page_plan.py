"""Where everything that a player marks lies on a printed page, in millimetres from the paper's top left corner."""

from dataclasses import dataclass
from typing import Literal

from ftbridge.sheets.paper import Paper
from ftbridge.sheets.ssd.drawing import Box, Drawing


@dataclass(frozen=True)
class PageCode:
    """What a page says of itself. It holds no link, and nothing secret."""

    campaign: int  # from the campaign's mark
    battle: int  # from the battle's id
    layout: int  # from its forces and the place of every box, so that a stale page is known
    empire: int  # its place among the battle's empires
    page: int  # among that empire's pages, from 1
    paper: Paper


@dataclass(frozen=True)
class MarkBox:
    unit: str  # its id
    kind: Literal["track", "fate", "element"]
    key: str  # a `Track.key`; `destroyed`, `withdrew` or `captured`; or an element's id
    number: int  # along its track, from 0
    box: Box
    earlier: bool = False  # printed as lost already


@dataclass(frozen=True)
class PagePlan:
    code: PageCode
    empire: str
    boxes: list[MarkBox]
    cards: list[tuple[str, Box]]  # each unit's id, with a frame round its part of this page
    drawing: Drawing  # the page's lines without its words, to hold a photograph against
    words: list[Box]  # where words are printed, or movement orders are written

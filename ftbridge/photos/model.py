"""What was read from a photograph. It needs none of the `photo` extra."""

from dataclasses import dataclass, field

from ftbridge.sheets.pack.page_plan import MarkBox, PagePlan

PIXELS_PER_MM = 6  # of a page once it has been straightened


@dataclass(frozen=True)
class Doubt:
    """Something that a person must look at."""

    unit: str  # its id
    key: str  # as a `MarkBox` has it
    why: str  # "Hull box 7 is marked, but 6 is not."
    crop: bytes  # a JPEG of that part of the photograph


@dataclass
class PageReading:
    battle: str  # its id
    plan: PagePlan
    marked: list[MarkBox]  # the best reading of the new marks; an element that has any is here
    doubts: list[Doubt] = field(default_factory=list)
    states: dict[tuple[str, str], str] = field(default_factory=dict)  # by unit and element, where it can be told
    cards: dict[str, bytes] = field(default_factory=dict)  # a JPEG of each unit's part of the page, by its id

"""From a file to its readings, in two steps. The first needs no campaign."""

from dataclasses import dataclass, field

from fleetthrust.core.problems import Problem, Refused
from ftbridge.photos.blank import blank
from ftbridge.photos.files import pictures
from ftbridge.photos.marks.reading import read_page
from ftbridge.photos.model import PageReading
from ftbridge.photos.printed import Printed
from ftbridge.photos.straightening.aligning import aligned
from ftbridge.photos.straightening.finding import Found, found
from ftbridge.refusals import gathering, in_file


@dataclass
class Pages:
    """Of one file."""

    found: list[Found] = field(default_factory=list)
    not_found: list[Problem] = field(default_factory=list)


def pages_in(name: str, data: bytes) -> Pages:
    pages = Pages()
    for picture in pictures(name, data):
        with gathering(pages.not_found):
            pages.found.append(found(picture))
    return pages


def read_pages(pages: Pages, printed: Printed) -> list[PageReading]:
    readings: list[PageReading] = []
    problems: list[Problem] = []
    for page in pages.found:
        with gathering(problems):
            with in_file(page.picture.name):
                battle, plan = printed.page(page.code)
            unmarked = blank(plan)
            flat = aligned(page, plan, unmarked)
            readings.append(read_page(flat.grey, unmarked, plan, flat.unsure, battle))
    if problems or (pages.not_found and not _has_whole_forces(readings, printed)):
        raise Refused(problems + pages.not_found)
    return readings


def _has_whole_forces(readings: list[PageReading], printed: Printed) -> bool:
    """If so, the rest of a scan is the pack's other pages, which have nothing to read."""
    codes = [each.plan.code for each in readings]
    return bool(readings) and all(
        plan.code in codes
        for each in readings
        for plan in printed.plans(each.battle, each.plan.code.paper)
        if plan.empire == each.plan.empire
    )

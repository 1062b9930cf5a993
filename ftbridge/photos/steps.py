"""From a file to its readings, in two steps. The first needs no campaign."""

from collections.abc import Iterator

from ftbridge.photos.aligning import aligned
from ftbridge.photos.blank import blank
from ftbridge.photos.files import pictures
from ftbridge.photos.finding import Found, found
from ftbridge.photos.model import PageReading
from ftbridge.photos.printed import Printed
from ftbridge.photos.reading import read_page


def pages_in(name: str, data: bytes) -> Iterator[Found]:
    return map(found, pictures(name, data))


def read_found(page: Found, printed: Printed) -> PageReading:
    battle, plan = printed.page(page.code)
    return read_page(aligned(page, plan), blank(plan), plan, battle)

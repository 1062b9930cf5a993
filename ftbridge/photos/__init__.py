"""Reads marked sheets from photographs. OpenCV is imported only when one is read."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from fleetthrust.core.problems import Refused

if TYPE_CHECKING:
    from ftbridge.campaign import Campaign
    from ftbridge.photos.model import PageReading

LIBRARIES = ("numpy", "cv2", "pillow_heif")
INSTALLERS = {
    "uv": 'uv tool install --reinstall ".[photo]"',
    "pipx": 'pipx install --force ".[photo]"',
    "scripts/setup": "scripts/setup photo",
}
INSTALL = [
    "In your copy of ftbridge, run the line for the way that you installed it.",
    *(f"With {installer}: {command}" for installer, command in INSTALLERS.items()),
]


def missing_extra() -> str | None:
    """How to install it, unless it is there."""
    if all(find_spec(name) for name in LIBRARIES):
        return None
    return "\n".join(['Reading photographs needs the extra "photo", which is not installed.', *INSTALL])


def read(
    campaign: Campaign, name: str, data: bytes, battle: str | None = None, *, amend: bool = False
) -> list[PageReading]:
    """Each page in one file. With `battle`, a page of any other is refused.

    A battle that dice settled, or that was settled in an earlier turn, needs `amend`.
    """
    if advice := missing_extra():
        raise Refused(advice)
    from ftbridge.photos.printed import Printed
    from ftbridge.photos.steps import pages_in, read_pages

    return read_pages(pages_in(name, data), Printed(campaign, battle, amend))

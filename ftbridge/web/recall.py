"""Keeps what is slow to work out until the campaign next changes."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from flask import current_app

from fleetthrust.core.battle.model import Battle
from fleetthrust.story.standings import Standings
from fleetthrust.story.story import Story
from ftbridge.store import FILE_NAME
from ftbridge.web.access import campaign
from ftbridge.web.reading import Kept

T = TypeVar("T")
MOST_KEPT = 600


def recall(key: Hashable, make: Callable[[], T]) -> T:
    """The key must name the empire whose view it is made from. What comes back is shared, so is for reading only."""
    now = campaign()
    stamp = now.mark, now.step, (now.folder / FILE_NAME).stat().st_ino  # after a restore, step numbers come again
    held: tuple[Hashable, Kept] | None = current_app.extensions.get(__name__)
    if held is None or held[0] != stamp or len(held[1]) > MOST_KEPT:
        held = current_app.extensions[__name__] = stamp, Kept()
    return held[1].get(key, make)


def whole_story() -> Story:
    """The referee's."""
    return recall(("story", None), campaign().story)


def story_of(empire: str) -> Story:
    return recall(("story", empire), lambda: whole_story().known_to([empire]))


def battles_to_fight(viewer: str | None) -> list[Battle]:
    return recall(("to print", viewer), lambda: campaign().to_print(viewer))


def standings_for(viewer: str | None) -> Standings:
    """Everybody's are made from one reading of the referee's story."""
    return recall(("standings", viewer), lambda: campaign().standings(viewer, story=whole_story()))

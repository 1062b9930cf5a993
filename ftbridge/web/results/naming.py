"""A battle goes by its name on the pages, where the command line gives its id."""

import re

from fleetthrust.core.battle.model import Battle
from fleetthrust.story.battles import capitalised
from ftbridge.web.access import campaign
from ftbridge.web.recall import recall


def name_of(battle: Battle) -> str:
    """`the Second Battle of Ember`."""
    return recall(("story", None), campaign().story).name_of(battle)


def by_name(words: str, battle: Battle) -> str:
    """A message about the battle, with its name for its id. Only the first goes, as a player's words may follow."""
    name, id = name_of(battle), rf"(?<![\w-]){re.escape(battle.id)}(?![\w-])(?: at {re.escape(battle.place)})?"
    return re.sub(id, lambda found: name if found.start() else capitalised(name), words, count=1)

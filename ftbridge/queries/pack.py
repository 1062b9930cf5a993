"""All that goes into a battle's pack, apart from how it is printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fleetthrust.core.battle.model import Battle
from fleetthrust.story.battles import capitalised
from fleetthrust.story.story import Story


@dataclass(frozen=True)
class Pack:
    battle: Battle
    campaign: str
    mark: str = ""  # tells this campaign's forms from another's, and betrays nothing of its seed
    designs: Mapping[str, object] = field(default_factory=dict)  # by name; a sheet is drawn by the design's type
    link: str = ""  # the address of its result page, printed as a QR code
    title: str = ""  # "The Second Battle of Ember"


def with_story(pack: Pack, story: Story) -> Pack:
    """With the battle's name and each unit's record, as far as all who fight it know them."""
    battle = pack.battle
    if battle.side_game:
        return pack
    known = story.known_to(battle.empires).before(battle.id)
    sides = [replace(side, units=[known.on_card(unit) for unit in side.units]) for side in battle.sides]
    return replace(pack, battle=replace(battle, sides=sides), title=capitalised(story.name_of(battle)))

"""All that goes into a battle's pack, apart from how it is printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fleetthrust.core.battle.model import Battle


@dataclass(frozen=True)
class Pack:
    battle: Battle
    campaign: str
    mark: str = ""  # tells this campaign's forms from another's, and betrays nothing of its seed
    designs: Mapping[str, object] = field(default_factory=dict)  # by name; a sheet is drawn by the design's type
    link: str = ""  # the address of its result page, printed as a QR code

"""A rule set as it is offered to somebody who has never played it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Introduction:
    game: str = ""  # what it is, in a sentence or two
    seats: range = range(2, 9)  # how many empires a generated start takes
    length: str = ""
    miniatures: str = ""
    samples: Mapping[str, str] = field(default_factory=dict)  # what each is, by its name in `samples/`

"""What a rule has to hand while it runs, and the record that it leaves."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Final

from fleetthrust.core.battle import Battle, Outcome
from fleetthrust.core.dice import Dice, Roll
from fleetthrust.core.journal import Entry
from fleetthrust.core.ledger import Ledger, Posting


class _Public(Enum):
    EVERYBODY = auto()


EVERYBODY: Final = _Public.EVERYBODY
# One empire, some, or EVERYBODY. The referee hears everything, and is alone in hearing what is told to no empire.
Audience = str | Iterable[str] | _Public


@dataclass(frozen=True, slots=True)
class Event:
    turn: int
    text: str
    empires: tuple[str, ...]  # who hears of it, unless it is public
    public: bool

    def is_heard_by(self, empire: str) -> bool:
        return self.public or empire in self.empires


@dataclass
class Settled:
    """A battle as it stood before it was fought, and how it ended."""

    battle: Battle
    outcome: Outcome
    by_dice: bool = False


@dataclass
class Record:
    """All that one step took in and brought about, apart from the new state."""

    entries: list[Entry] = field(default_factory=list)
    postings: list[Posting] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    settled: list[Settled] = field(default_factory=list)


@dataclass
class Context:
    turn: int
    dice: Dice
    ledger: Ledger
    events: list[Event]
    new_battle_id: Callable[[], str]
    options: Mapping[str, Any] = field(default_factory=dict)  # given with this `turn`, by the rule set's `turn_form`
    fought: Callable[[], None] = lambda: None  # counts a fight that a phase settles itself, raising no battle

    def tell(self, text: str, to: Audience) -> None:
        named = () if to is EVERYBODY else (to,) if isinstance(to, str) else tuple(dict.fromkeys(to))
        self.events.append(Event(self.turn, text, named, public=to is EVERYBODY))

    def heard_by(self, empire: str) -> list[str]:
        """What this empire has been told so far."""
        return [event.text for event in self.events if event.is_heard_by(empire)]

"""What a rule has to hand while it runs, and the record that it leaves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from fleetthrust.core.battle import Battle, Outcome
from fleetthrust.core.dice import Dice, Roll
from fleetthrust.core.journal import Entry
from fleetthrust.core.ledger import Ledger, Posting


@dataclass(frozen=True, slots=True)
class Event:
    turn: int
    text: str
    empires: tuple[str, ...] = ()  # who hears of it; nobody named means everybody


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

    def tell(self, text: str, *empires: str) -> None:
        self.events.append(Event(self.turn, text, empires))

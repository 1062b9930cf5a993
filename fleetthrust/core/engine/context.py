"""What a rule has to hand while it runs, and the record that it leaves."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Unpack

from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.dice import Dice, Roll
from fleetthrust.core.engine.journal import Entry
from fleetthrust.core.ledger import Balances, Ledger, Posting
from fleetthrust.core.output.events import EVERYBODY, About, Audience, Event, News, Weight


@dataclass
class Settled:
    """A battle as it stood before it was fought, and how it ended."""

    battle: Battle
    outcome: Outcome
    by_dice: bool = False
    whole: Outcome | None = (
        None  # with the losses off the table; None if there were none, or the step did not keep them
    )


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

    @classmethod
    def on_trial(cls, turn: int, balances: Balances) -> "Context":
        """With a copy of the money and dice of its own, so that it changes nothing and foretells no roll."""
        return cls(turn, Dice("check", turn), Ledger(deepcopy(balances), turn), [], lambda: "")

    def tell(self, text: str, to: Audience, kind: News, weight: Weight | None = None, **about: Unpack[About]) -> None:
        named = () if to is EVERYBODY else (to,) if isinstance(to, str) else tuple(dict.fromkeys(to))
        weight = kind.weight if weight is None else weight
        self.events.append(Event(self.turn, text, named, to is EVERYBODY, kind, weight, about))

    def heard_by(self, empire: str) -> list[str]:
        """What this empire has been told so far."""
        return [event.text for event in self.events if event.is_heard_by(empire)]

"""An empire's unsent changes to its orders for one decision, as they are kept beside the campaign."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.ruleset import Ask
from ftbridge.drafts.entries import Entry, digest, entries_of
from ftbridge.store.side import Side

_PREFIX = "orders/"


@dataclass
class HandedBack:
    """Orders that were sent, and have been handed back."""

    orders: dict[str, Any]
    why: str


@dataclass
class Aside:
    """An order that is off the list, though its owner did not take it off."""

    entry: Entry
    why: str


@dataclass
class Edits:
    empire: str
    turn: int
    ask: str
    added: list[Entry] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # ids, of entries sent or handed back
    withdrawn: list[Entry] = field(default_factory=list)  # the sent ones among those, to name once they are gone
    returned: list[HandedBack] = field(default_factory=list)  # the latest sent first, as undo reaches them
    aside: list[Aside] = field(default_factory=list)
    base: list[str] = field(default_factory=list)  # the ids of what had been sent when these were last saved
    overtaken: bool = False  # other orders have arrived since the last press
    presses: list[str] = field(default_factory=list)  # of buttons, so that none counts twice

    @classmethod
    def of(cls, side: Side, ask: Ask, turn: int) -> "Edits":
        return _read(side.get(_key(ask, turn)) or {"turn": turn, "ask": ask.name}, ask.empire)

    @classmethod
    def every(cls, side: Side, empire: str | None) -> list["Edits"]:
        kept = side.items(_PREFIX if empire is None else f"{_PREFIX}{digest(empire)}/")
        return sorted((_read(each, empire or "") for _, each in kept), key=lambda each: each.turn)

    @property
    def given_back(self) -> list[Entry]:
        """Those that the owner has not taken off."""
        entries = {each.id: each for one in reversed(self.returned) for each in entries_of(one.orders)}
        return [replace(each, sent=False) for each in entries.values() if each.id not in self.removed]

    def remove(self, entry: Entry) -> None:
        if entry in self.added:
            self.added.remove(entry)
        elif entry.id not in self.removed:
            self.removed.append(entry.id)

    def save(self, side: Side) -> None:
        side.put(_key(Ask(self.empire, self.ask), self.turn), asdict(self))


def _key(ask: Ask, turn: int) -> str:
    return f"{_PREFIX}{digest(ask.empire)}/{turn}/{ask.name}"


def _read(kept: dict[str, Any], empire: str) -> Edits:
    # A list stored with only the ids of its removals can still say that there were some.
    unnamed = [Entry(id, "order", "one that you had sent", False, True) for id in kept.get("removed", ())]
    edits: Edits = adapter(Edits).validate_python({"empire": empire, "withdrawn": unnamed, **kept})
    return edits

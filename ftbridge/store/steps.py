"""A step of a campaign's history, and how its parts are packed for the store."""

import hashlib
import zlib
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.dice import Roll
from fleetthrust.core.engine.context import Record, Settled
from fleetthrust.core.engine.journal import Entry
from fleetthrust.core.engine.rulebook import Rulebook
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.ledger import Posting
from fleetthrust.core.output.events import Event

UNDO, REDO = "undo", "redo"
DISPATCH = "dispatch"
GOING_BACK = (UNDO, REDO)
NEVER_UNDONE = (*GOING_BACK, DISPATCH)  # such a step stands in the place of its `base`

# The fields of a `Record`. Each is stored apart, so that reading the ledger unpacks no dice.
PARTS: dict[str, Any] = {
    "entries": list[Annotated[Entry, Field(discriminator="kind")]],
    "postings": list[Posting],
    "rolls": list[Roll],
    "events": list[Event],
    "settled": list[Settled],
}


@dataclass(frozen=True)
class Step:
    """What one command did."""

    number: int
    kind: str
    summary: str
    turn: int  # as the step left it
    base: int | None  # the step whose state its entries were played on
    previous: int | None  # the step that undo returns to
    digest: str  # of the state that it left


@dataclass
class Contents:
    record: Record
    rulebook: Rulebook
    snapshot: bytes | None  # the game as JSON; None where an import could not rebuild it


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def seal_of(*values: object) -> int:
    """SQLite notices no flipped bit inside a value, so rows carry checksums of their own."""
    seal = 0
    for value in values:
        seal = zlib.crc32(value if isinstance(value, bytes) else f"{value}\n".encode(), seal)
    return seal


def packed(record: Record) -> list[bytes | None]:
    parts = ((kind, getattr(record, name)) for name, kind in PARTS.items())
    return [zlib.compress(adapter(kind).dump_json(items)) if items else None for kind, items in parts]

"""A step of a campaign's history, and how its parts are packed for the store."""

import hashlib
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from fleetthrust.core.checked import adapter
from fleetthrust.core.context import Event, Record, Settled
from fleetthrust.core.dice import Roll
from fleetthrust.core.journal import Entry
from fleetthrust.core.ledger import Posting
from fleetthrust.core.problems import Refused
from fleetthrust.core.rulebook import Rulebook
from ftbridge.store.backups import backups

UNDO = "undo"

# The fields of a `Record`. Each is stored apart, so that reading the ledger unpacks no dice.
PARTS: dict[str, Any] = {
    "entries": list[Annotated[Entry, Field(discriminator="kind")]],
    "postings": list[Posting],
    "rolls": list[Roll],
    "events": list[Event],
    "settled": list[Settled],
}


class Damaged(Refused):
    def __init__(self, path: Path, fault: str) -> None:
        self.fault = fault
        newest = max(backups(path.parent), key=lambda each: each.stat().st_mtime_ns, default=None)
        way_back = f"Move it aside and copy {newest} into its place" if newest else "Put back a copy of the file"
        super().__init__(
            f"The campaign file {path} is damaged: {fault}. {way_back}, "
            "or make the campaign again from an export with `ftbridge new DIR --from FILE`."
        )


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


def packed(record: Record) -> list[bytes | None]:
    parts = ((kind, getattr(record, name)) for name, kind in PARTS.items())
    return [zlib.compress(adapter(kind).dump_json(items)) if items else None for kind, items in parts]

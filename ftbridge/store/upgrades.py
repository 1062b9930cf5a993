"""What an earlier format held, as this one holds it. Stores and exports both read their old steps through here."""

import re
from collections.abc import Callable
from typing import Any

from ftbridge.store import galactic_upgrades

FORMAT = 2

# Changes plain data in place, given the name of the campaign's rule set.
Upgrade = Callable[[Any, str], None]

# Format 1 told these to everybody, though they betray who is late, who has met whom, and others' battles.
_OVERHEARD = re.compile(
    r".+ sent no orders, (and will hold|so the rules decide)\."
    r"|T\d+-\d+ (is carried\. Dice settle it at the end of turn \d+|has waited as long as it may, so dice settle it)\."
)


def _mark_public_events(events: list[dict[str, Any]], rules: str) -> None:
    """An event that named no empire was everybody's. Only `galactic` never has fog."""
    for event in events:
        secret = rules != "galactic" and _OVERHEARD.fullmatch(event["text"])
        event["public"] = not event.setdefault("empires", []) and not secret


# By the format that they leave behind, then by what they change: "game", "rulebook", or a field of `Record`.
UPGRADES: dict[int, dict[str, Upgrade]] = {
    1: {"events": _mark_public_events, "rulebook": galactic_upgrades.rulebook, "entries": galactic_upgrades.entries},
}


def upgrades_for(part: str, written_in: int) -> list[Upgrade]:
    """In the order that they are made."""
    return [UPGRADES[each][part] for each in range(written_in, FORMAT) if part in UPGRADES[each]]

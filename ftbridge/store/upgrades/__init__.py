"""What an earlier format held, as this one holds it. Stores and exports both read their old steps through here."""

from collections.abc import Callable
from typing import Any

from ftbridge.store.upgrades import format_1

FORMAT = 2

# Changes plain data in place, given the campaign's setup, which names its `rules`.
Upgrade = Callable[[Any, dict[str, Any]], None]

# By the format that they leave behind, then by what they change: "game", "rulebook", or a field of `Record`.
UPGRADES: dict[int, dict[str, Upgrade]] = {
    1: {"game": format_1.game, "rulebook": format_1.rulebook, "entries": format_1.entries, "events": format_1.events},
}


def upgrades_for(part: str, written_in: int) -> list[Upgrade]:
    """In the order that they are made."""
    return [UPGRADES[each][part] for each in range(written_in, FORMAT) if part in UPGRADES[each]]

"""What an earlier format held, as this one holds it. Stores and exports both read their old steps through here."""

from collections.abc import Callable
from typing import Any

FORMAT = 2

# Changes plain data in place, given the name of the campaign's rule set.
Upgrade = Callable[[Any, str], None]

# By the format that they leave behind, then by what they change: "game", "rulebook", or a field of `Record`.
UPGRADES: dict[int, dict[str, Upgrade]] = {
    1: {},
}


def upgrades_for(part: str, written_in: int) -> list[Upgrade]:
    """In the order that they are made."""
    return [UPGRADES[each][part] for each in range(written_in, FORMAT) if part in UPGRADES[each]]

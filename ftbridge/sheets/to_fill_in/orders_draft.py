"""The caretaker's orders as a file for a player to read, change and hand in."""

from collections.abc import Mapping
from typing import Any

from fleetthrust.core.ruleset import ORDERS, Review
from ftbridge.sheets.to_fill_in.toml_lines import explanation, pair, spelt


def orders_draft(campaign: str, orders: Mapping[str, Any], review: Review) -> str:
    lines = [
        *explanation(f"{campaign}: the caretaker's draft for {orders['empire']}, turn {orders['turn']}."),
        *explanation("Change or delete what you like. Hand it in with: ftbridge orders submit FILE."),
        *explanation("As it stands:"),
        *(line for effect in review.effects or ["It orders nothing new."] for line in explanation(effect, "  ")),
        *(line for warning in review.warnings for line in explanation(f"Warning: {warning}", "  ")),
        "",
    ]
    given = {key: value for key, value in orders.items() if (key, value) != ("ask", ORDERS) and value != []}
    lists = {key: value for key, value in given.items() if _is_list_of_orders(value)}
    # A plain key after a [[table]] would belong to that table, so the plain keys come first.
    lines += [pair(key, value) for key, value in given.items() if key not in lists]
    for key, entries in lists.items():
        for entry in entries:
            lines += ["", f"[[{spelt(key)}]]", *(pair(each, value) for each, value in entry.items())]
    return "\n".join(lines) + "\n"


def _is_list_of_orders(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)

"""What format 1 held of a galactic campaign, as format 2 holds it."""

from typing import Any


def rulebook(plain: dict[str, Any], rules: str) -> None:
    if rules == "galactic":
        _move_round_limit(plain.setdefault("tables", {}), plain.setdefault("settings", {}))


def entries(plain: list[dict[str, Any]], rules: str) -> None:
    """Its steps opened campaigns with ready-made fleets, and must again when replayed. Steps to come do not."""
    if rules != "galactic":
        return
    for entry in plain:
        if entry["kind"] == "start":
            settings = entry["setup"].setdefault("settings", {})
            settings["muster"] = "ready-made"
            _move_round_limit(entry["tables"], settings)
        elif entry["kind"] == "house-rule":
            rulebook(entry, rules)
    if any(entry["kind"] == "turn" for entry in plain):
        before, after = ({"kind": "house-rule", "settings": {"muster": each}} for each in ("ready-made", "built"))
        plain[:] = [before, *plain, after]


def _move_round_limit(tables: dict[str, Any], settings: dict[str, Any]) -> None:
    if (rounds := tables.get("galactic-units", {}).pop("most_rounds", None)) is not None:
        settings["round-limit"] = rounds

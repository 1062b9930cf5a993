"""The settings and tables that one campaign runs on, and house rules that change them."""

from dataclasses import dataclass, replace
from typing import Any

from fleetthrust.core.checked import checked
from fleetthrust.core.journal import HouseRule
from fleetthrust.core.later import made_later
from fleetthrust.core.names import fold_key
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import RuleSet


@dataclass(frozen=True)
class Rulebook:
    """Plain data, with every default written out, so that a later version's defaults change no campaign."""

    settings: dict[str, Any]
    tables: dict[str, Any]  # by file name

    def amended(self, house_rule: HouseRule) -> "Rulebook":
        return Rulebook(merged(self.settings, house_rule.settings), merged(self.tables, house_rule.tables))


def merged(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    spelling = {fold_key(key): key for key in old}
    both = dict(old)
    for typed, value in new.items():
        key = spelling.get(fold_key(typed), typed)
        deeper = isinstance(value, dict) and isinstance(old.get(key), dict)
        both[key] = merged(old[key], value) if deeper else value
    return both


def open_rules(kind: type[RuleSet[Any]], rulebook: Rulebook) -> RuleSet[Any]:
    """The rule set, running on this rulebook. Problems have paths under `settings` and `tables`."""
    read, problems = [], []
    for key, model, data in (
        ("settings", kind.settings_form, rulebook.settings),
        ("tables", kind.tables_type, _fields(rulebook)),
    ):
        try:
            read.append(checked(model, data))
        except Refused as refusal:
            problems += [replace(each, path=(key, *each.path)) for each in refusal.problems]
    if problems:
        raise Refused(problems)
    return kind(*read)


def reopen_rules(kind: type[RuleSet[Any]], stored: Rulebook) -> RuleSet[Any]:
    """As `open_rules`, for a rulebook that was checked when it was stored: its tables are read only if used."""
    tables = made_later(lambda: checked(kind.tables_type, _fields(stored)))
    return kind(checked(kind.settings_form, stored.settings), tables)


def _fields(rulebook: Rulebook) -> dict[str, Any]:
    return {name.replace("-", "_"): table for name, table in rulebook.tables.items()}

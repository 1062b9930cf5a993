"""The settings and tables that one campaign runs on, and house rules that change them."""

from dataclasses import dataclass, replace
from typing import Any

from fleetthrust.core.checked import checked
from fleetthrust.core.journal import HouseRule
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
    tables = {name.replace("-", "_"): table for name, table in rulebook.tables.items()}
    read, problems = [], []
    for key, model, data in (("settings", kind.settings_form, rulebook.settings), ("tables", kind.tables_type, tables)):
        try:
            read.append(checked(model, data))
        except Refused as refusal:
            problems += [replace(each, path=(key, *each.path)) for each in refusal.problems]
    if problems:
        raise Refused(problems)
    return kind(*read)

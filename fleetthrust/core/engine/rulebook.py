"""The settings and tables that one campaign runs on, and house rules that change them."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from fleetthrust.core.engine.journal import HouseRule
from fleetthrust.core.forms.checked import adapter, checked
from fleetthrust.core.forms.errors import Path, locate
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.later import made_later
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import RuleSet

Tables = dict[str, Any]  # by file name


@dataclass(frozen=True)
class Rulebook:
    """Plain data, with every default written out, so that a later version's defaults change no campaign."""

    settings: dict[str, Any]
    tables: Tables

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


def reopen_rules(kind: type[RuleSet[Any]], stored: Rulebook, bundled: Callable[[], Tables]) -> RuleSet[Any]:
    """As `open_rules`, for a rulebook that was checked when it was stored: its tables are read only if used."""

    def read_tables() -> Any:
        try:
            return adapter(kind.tables_type).validate_python(_fields(stored))
        except ValidationError:
            return checked(kind.tables_type, _fields(completed(kind, stored, bundled)))

    return kind(checked(kind.settings_form, stored.settings), made_later(read_tables))


def completed(kind: type[RuleSet[Any]], stored: Rulebook, bundled: Callable[[], Tables]) -> Rulebook:
    """An earlier version's rulebook, with the settings and figures that the rules have since come to need."""
    settings, tables = checked(kind.settings_form, stored.settings).model_dump(mode="json"), stored.tables
    try:
        adapter(kind.tables_type).validate_python(_fields(stored))
    except ValidationError as error:
        tables, newest = deepcopy(tables), bundled()
        for fault in error.errors():
            if fault["type"] in ("missing", "missing_argument"):
                _graft(tables, newest, fault["loc"])
    return Rulebook(settings | stored.settings, tables)


def _graft(tables: Any, newest: Any, path: Path) -> None:
    """Only what is needed is copied, so that an entry added to a bundled list joins no campaign under way."""
    theirs, rest = locate(newest, path)
    ours, _ = locate(tables, path)
    if rest or len(ours) != len(theirs) - 1:
        return
    for key in ours:
        tables = tables[key]
    for key in theirs:
        newest = newest[key]
    tables[theirs[-1]] = newest


def _fields(rulebook: Rulebook) -> dict[str, Any]:
    return {name.replace("-", "_"): table for name, table in rulebook.tables.items()}

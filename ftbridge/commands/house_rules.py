"""Showing the rules in force, and changing a setting or a table."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import PurePath
from typing import Any

from fleetthrust.core.engine.journal import HouseRule
from fleetthrust.core.engine.rulebook import Rulebook, open_rules
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.fields import fields_of
from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.commands.change import Change, Done
from ftbridge.commands.new import bundled_tables
from ftbridge.intake import Document, Source, parse_toml
from ftbridge.intake.limits import check_figures

Keys = tuple[str, ...]


def described(runner: Runner) -> Description[Facts]:
    rules = runner.rules
    values, defaults = rules.settings.model_dump(mode="json"), rules.settings_form().model_dump(mode="json")
    about = {name: field.about for name, field in fields_of(rules.settings_form).items()}
    settings: list[Facts] = [
        {"name": name, "value": values[name], "default": defaults[name], "about": about[name]} for name in about
    ]
    rows: list[list[Cell]] = [[name, _shown(values[name]), _shown(defaults[name]), about[name]] for name in about]
    sections = [Section(rules.title, [rules.credit], Table(["Setting", "Value", "Default", "Meaning"], rows))]
    bundled = dict(_leaves(bundled_tables(type(rules))))
    changed = {keys: value for keys, value in _leaves(runner.rulebook.tables) if value != bundled.get(keys)}
    if changed:
        rows = [[".".join(keys), _shown(value), _shown(bundled.get(keys))] for keys, value in changed.items()]
        sections.append(Section("Changed tables", table=Table(["Figure", "Value", "Default"], rows)))
    rulings = rules.referee.rulings()
    data: Facts = {
        "rules": runner.game.rules,
        "settings": settings,
        "tables": [
            {"name": ".".join(keys), "value": new, "default": bundled.get(keys)} for keys, new in changed.items()
        ],
        "rulings": [{"title": each.title, "lines": each.lines} for each in rulings],
    }
    return Description(sections + rulings, data)


def set_rule(change: Change, name: str, typed: str) -> Done:
    figures = _figures(change.runner.rulebook)
    names = {".".join(keys[1:]): keys for keys in figures}
    wanted = fold_key(name).removeprefix("settings.")
    keys = next((keys for each, keys in names.items() if fold_key(each) == wanted), None)
    if keys is None:
        raise Refused([Problem(f'There is no setting or figure called "{name}".', nearest=nearest(name, names))])
    value = _value(typed, figures[keys])
    for key in reversed(keys):
        value = {key: value}
    return _put_in_force(change, HouseRule(**value))


def load_rules(change: Change, source: Source) -> Done:
    document = parse_toml(source)
    tables = {fold_key(name): name for name in change.runner.rulebook.tables}
    whole = tables.get(fold_key(PurePath(source.name).name.partition(".")[0]))
    problems, rule = Problems(), HouseRule()
    if whole and document.keys.isdisjoint(("settings", *tables)):
        rule.tables[whole], depth = document.data, 2
    else:
        _sort_out(document, tables, rule, problems)
        depth = 1
    try:
        done = _put_in_force(change, rule)
    except Refused as refusal:
        # The rules give paths from the top of the rulebook; the file starts further in.
        found = (replace(p, path=p.path[depth:]) if p.path[:1] == ("tables",) else p for p in refusal.problems)
        raise Refused(document.place([*problems.found, *found])) from None
    if problems:
        raise Refused(document.place(problems.found))
    return done


def _sort_out(document: Document, tables: dict[str, str], rule: HouseRule, problems: Problems) -> None:
    for key, value in document.data.items():
        if fold_key(key) not in ("settings", *tables):
            hint = nearest(key, ["settings", *tables.values()])
            problems.at(key).add(f'There is no table called "{key}". A setting goes under [settings].', hint)
        elif not isinstance(value, dict):
            problems.at(key).add(f'"{key}" must be a heading, [{key}], with its figures below it.')
        elif fold_key(key) == "settings":
            rule.settings |= value
        else:
            rule.tables[tables[fold_key(key)]] = value


def _put_in_force(change: Change, rule: HouseRule) -> Done:
    old, problems = _figures(change.runner.rulebook), Problems()
    check_figures(rule.tables, bundled_tables(type(change.runner.rules)), problems.at("tables"))
    for name, table in rule.tables.items():
        _check_spelling(table, change.runner.rulebook.tables[name], problems.at("tables", name), top=True)
    try:
        open_rules(type(change.runner.rules), change.runner.rulebook.amended(rule))
    except Refused as refusal:
        # The rules' own words come first, and one fault is told once.
        told = [tuple(fold_key(str(key)) for key in each.path) for each in refusal.problems]
        ours = [each for each in problems.found if tuple(fold_key(str(key)) for key in each.path) not in told]
        raise Refused(refusal.problems + ours) from None
    problems.refuse()
    effects = change.play(rule)
    lines = [
        f"{'.'.join(keys[1:])} changes from {_shown(old.get(keys))} to {_shown(value)}."
        for keys, value in _figures(change.runner.rulebook).items()
        if value != old.get(keys)
    ]
    if not lines:
        change.runner.record.entries.clear()
        return Done("Nothing changes: the rules already say that.")
    if len(lines) == 1:
        return Done(f"House rule: {lines[0]}", effects)
    return Done(f"House rules: {counted(len(lines), 'change')}.", lines + effects)


def _check_spelling(typed: dict[str, Any], table: dict[str, Any], problems: Problems, top: bool = False) -> None:
    """Some parts of a table take entries of a group's own, where a misspelt name would pass for a new one."""
    known = {fold_key(key): key for key in table}
    for key, value in typed.items():
        if (ours := known.get(fold_key(key))) is not None:
            if isinstance(value, dict) and isinstance(table[ours], dict):
                _check_spelling(value, table[ours], problems.at(key))
        elif top:
            problems.at(key).add(f'This table has no part called "{key}".', nearest(key, table))
        elif (alike := nearest(key, table)) and _one_slip_apart(fold_key(key), fold_key(alike)):
            message = f'There is no entry called "{key}". If it is a new one, give it a name less like another\'s.'
            problems.at(key).add(message, alike)


def _one_slip_apart(typed: str, known: str) -> bool:
    """`Lance 2` is no slip for `Lance 1`."""
    typed, known = (re.sub(r"[0-9]", "", each[:100]) for each in (typed, known))
    return typed != known and SequenceMatcher(None, typed, known).ratio() >= 0.8


def _figures(rulebook: Rulebook) -> dict[Keys, Any]:
    return dict(_leaves(vars(rulebook)))


def _leaves(data: dict[str, Any], above: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*above, key))
        else:
            yield (*above, key), value


def _value(typed: str, old: Any) -> Any:
    """As it would be read in a file, except that words need no quotes."""
    if isinstance(old, int) and "." in typed:  # "1.000" is a thousand to half of Europe: the form will say so
        return typed
    try:
        value = tomllib.loads(f"value = {typed}")["value"]
        json.dumps(value, allow_nan=False)
    except (ValueError, TypeError, RecursionError):
        return typed
    return value


def _shown(value: Any) -> str:
    return "nothing" if value is None else value if isinstance(value, str) else json.dumps(value, default=str)

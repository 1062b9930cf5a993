"""The whole campaign as TOML, and back again."""

import json
import math
import re
import tomllib
from dataclasses import dataclass, field, replace
from typing import Any

import tomli_w
from pydantic import ValidationError

from fleetthrust.core.engine.context import Record
from fleetthrust.core.engine.journal import Start
from fleetthrust.core.engine.rulebook import Rulebook
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.ledger import balances_of
from fleetthrust.core.problems import Problem, Refused
from fleetthrust.core.ruleset import RuleSet
from ftbridge.commands.change import restored, snapshot_of, up_to_date
from ftbridge.intake import Source
from ftbridge.queries.verify import faults_in_books
from ftbridge.refusals import in_file
from ftbridge.store import FORMAT, Contents, Damaged, Step, Store, digest_of
from ftbridge.store.failures import not_understood
from ftbridge.store.steps import PARTS
from ftbridge.store.upgrades import upgrades_for

_HEADING = """\
# A whole ftbridge campaign. `ftbridge new DIR --from FILE` makes it again.
# It holds the seed and every empire's secrets, so it is for the referee's eyes only. Do not edit it.
# `nan` stands for nothing. " keys" gives the order of a table's keys, which TOML does not keep.

"""
_MARK = "ftbridge-export"
_ORDER = " keys"  # no name starts with a space


@dataclass
class _Exported:
    step: Step
    rulebook: int  # counted from 1
    record: dict[str, Any] = field(default_factory=dict)


@dataclass
class _Export:
    steps: list[_Exported]
    rulebooks: list[Rulebook]
    game: dict[str, Any]


def export_text(store: Store) -> str:
    if flaws := store.flaws():  # an export may be all that is kept, so it must not quietly lack something
        raise Damaged(store.path, flaws[0])
    steps, rulebooks, written = store.steps(), [], []
    for step in steps:
        rulebook, record = store.rulebook(step), store.record(step)
        if rulebook not in rulebooks:
            rulebooks.append(rulebook)
        parts = {
            name: _for_toml(adapter(kind).dump_python(items, mode="json"), in_order=name == "entries")
            for name, kind in PARTS.items()
            if (items := getattr(record, name))
        }
        written.append({"rulebook": rulebooks.index(rulebook) + 1, "step": _for_toml(vars(step)), "record": parts})
    snapshot = store.snapshot(steps[-1]) or b"{}"
    data = {
        _MARK: FORMAT,
        "game": _for_toml(json.loads(snapshot)),
        "rulebooks": [_for_toml(vars(each)) for each in rulebooks],
        "steps": written,
    }
    return _HEADING + tomli_w.dumps(data | {"end": {"steps": len(steps), "digest": _digest(data)}})


def _digest(data: dict[str, Any]) -> str:
    """Of the values, so that it outlasts a change of encoding, line endings or layout."""
    return digest_of(json.dumps(data, sort_keys=True, default=str).encode())


def is_export(source: Source) -> bool:
    return bool(re.search(rf"^\s*{_MARK}\s*=", source.text[:2000], re.MULTILINE))


def read_export(source: Source) -> list[tuple[Step, Contents]]:
    with in_file(source.name):
        data, unchanged = _parse(source.text)
        if not unchanged:
            raise Refused(
                "This export has been changed or damaged since it was written, so it cannot be trusted. "
                "Use the file as it was, and make changes afterwards as the referee's adjustments."
            )
        try:
            return _steps_of(_upgraded(data))
        except ValidationError as error:
            raise not_understood("This export", error) from None


def _upgraded(data: dict[str, Any]) -> _Export:
    written_in, setup = data.pop(_MARK), data["steps"][0]["record"]["entries"][0]["setup"]
    held = [("game", data["game"]), *(("rulebook", each) for each in data["rulebooks"])]
    for part, plain in held + [part for each in data["steps"] for part in each.get("record", {}).items()]:
        for upgrade in upgrades_for(part, written_in):
            upgrade(plain, setup)
    export: _Export = adapter(_Export).validate_python(data, extra="forbid")
    return export


def _steps_of(export: _Export) -> list[tuple[Step, Contents]]:
    steps = []
    for each in export.steps:
        parts = {
            name: adapter(kind).validate_python(each.record.get(name, []), extra="forbid")
            for name, kind in PARTS.items()
        }
        steps.append((each.step, Contents(Record(**parts), export.rulebooks[each.rulebook - 1], None)))
    last, contents = steps[-1]
    present = restored(json.dumps(export.game, default=str).encode(), contents.rulebook)
    _check_books(steps, present)
    for step, each_contents in steps:
        each_contents.snapshot = _rebuilt(step, each_contents, steps, type(present.rules))
    # A later version's state may have more fields, so that no digest matches though it plays every step alike.
    played_alike = contents.snapshot == snapshot_of(present)
    for step, each_contents in steps[:-1]:
        if not played_alike and digest_of(each_contents.snapshot or b"") != step.digest:
            each_contents.snapshot = None
    contents.snapshot = snapshot_of(present)
    steps[-1] = replace(last, turn=present.game.turn), contents
    return [(replace(step, digest=digest_of(c.snapshot)) if c.snapshot else step, c) for step, c in steps]


def _parse(text: str) -> tuple[dict[str, Any], bool]:
    """And whether it is as it was written."""
    try:
        data = tomllib.loads(text)
        end, digest = data.pop("end", None), _digest(data)
        data = _from_toml(data)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        message = "This is not a whole ftbridge export: it has been changed or cut short."
        raise Refused([Problem(message, line=int(line[1]) if line else None)]) from None
    version, steps = data.get(_MARK), data.get("steps")
    if not isinstance(version, int):
        raise Refused("This is not an ftbridge export. If it is a setup file, give it with --setup.")
    if version > FORMAT:
        raise Refused(f"This export is from a newer ftbridge (format {version}). Upgrade ftbridge to read it.")
    if not steps or not isinstance(steps, list) or not isinstance(end, dict) or end.get("steps") != len(steps):
        raise Refused("This export has been cut short. Export the campaign again.")
    return data, end.get("digest") == digest


def _check_books(steps: list[tuple[Step, Contents]], present: Runner) -> None:
    postings = []
    number: int | None = len(steps)
    while number is not None:
        step, contents = steps[number - 1]
        postings += contents.record.postings
        number = step.base
    if faults := faults_in_books(postings, present.game.balances):
        raise Refused(map(Problem, faults))


def _rebuilt(
    step: Step, contents: Contents, steps: list[tuple[Step, Contents]], kind: type[RuleSet[Any]]
) -> bytes | None:
    """The state that a step leaves when it is played again, if that moves the same money as before."""
    entries = contents.record.entries
    try:
        if step.base is None and entries and isinstance(start := entries[0], Start):
            runner = Runner.start(kind, replace(start, tables=up_to_date(kind, Rulebook({}, start.tables)).tables))
        elif step.base is not None and (snapshot := steps[step.base - 1][1].snapshot):
            runner = restored(snapshot, up_to_date(kind, steps[step.base - 1][1].rulebook))
            for entry in entries:
                runner.play(entry)
        else:
            return None
    except Refused:
        return None
    return snapshot_of(runner) if balances_of(runner.record.postings) == balances_of(contents.record.postings) else None


def _for_toml(value: Any, in_order: bool = True) -> Any:
    if isinstance(value, list):
        return [_for_toml(each, in_order) for each in value]
    if not isinstance(value, dict):
        return math.nan if value is None else value
    table = {key: _for_toml(each, in_order) for key, each in value.items()}
    # TOML puts plain values before tables, and a list of tables with either. The order of a state's keys can matter.
    ranks = [_rank(each) for each in table.values()]
    return {_ORDER: list(table), **table} if in_order and (ranks != sorted(ranks) or ranks.count(1) > 1) else table


def _rank(value: Any) -> int:
    if isinstance(value, dict):
        return 2
    return int(isinstance(value, list) and any(isinstance(each, dict) for each in value))


def _from_toml(value: Any) -> Any:
    if isinstance(value, list):
        return [_from_toml(each) for each in value]
    if not isinstance(value, dict):
        return None if isinstance(value, float) and math.isnan(value) else value
    order = value.pop(_ORDER, [])
    keys = [key for key in order if isinstance(key, str) and key in value] if isinstance(order, list) else []
    return {key: _from_toml(value[key]) for key in dict.fromkeys([*keys, *value])}

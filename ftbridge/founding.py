"""The first step of a campaign, from a setup file, a sample or a list of players."""

import os
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from fleetthrust.core.checked import checked
from fleetthrust.core.dice import Dice
from fleetthrust.core.forms import Form, Name
from fleetthrust.core.journal import Start
from fleetthrust.core.names import fold, fold_key
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.rulebook import Rulebook, merged, open_rules
from fleetthrust.core.ruleset import RuleSet, SetupForm
from fleetthrust.core.runner import Runner
from fleetthrust.core.wording import listed
from fleetthrust.rulesets import DEFAULT, rule_set
from ftbridge.bundled_files import bundled
from ftbridge.draft import step_of
from ftbridge.intake import Document, Source, parse_toml, read_source
from ftbridge.intake.attachments import read_with_attachments
from ftbridge.store import Contents, Step


class _Given(Form):
    seed: Name | None
    players: list[Name]


def samples() -> list[str]:
    return sorted(path.stem for path in bundled("samples").glob("*.toml"))


def sample(typed: str) -> Source:
    problems = Problems()
    name = problems.name("-".join(typed.replace("_", " ").split()), samples(), "sample")
    if name is None:
        raise Refused(problems.found)
    return read_source(bundled("samples") / f"{name}.toml")


def bundled_tables(kind: type[RuleSet[Any]]) -> dict[str, Any]:
    folder = bundled("tables")
    return {name: tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8")) for name in kind.table_files}


def first_step(
    setup: Source | None,
    players: Sequence[str],
    rules: str | None,
    seed: str | None,
    settings: Mapping[str, Any],
    beside: Path | None = None,
) -> tuple[Step, Contents]:
    given = checked(_Given, {"seed": seed, "players": list(players)})
    document = None if setup is None else parse_toml(setup)
    name, kind = _rule_set(rules, document)
    settings = checked(kind.settings_form, dict(settings)).as_typed()
    tables, drawn_seed = bundled_tables(kind), os.urandom(12).hex()
    started: list[Runner] = []

    def start(form: SetupForm) -> list[Problem]:
        ours = {"rules": name, "seed": given.seed or form.seed or drawn_seed, "settings": settings}
        started.append(Runner.start(kind, Start(merged(form.as_typed(), ours), tables)))
        return []

    if document is None:
        _check_players(given.players)
        dice = Dice(given.seed or drawn_seed, 0).aside("setup")
        start(checked(kind.setup_form, open_rules(kind, Rulebook(settings, tables)).generate(given.players, dice)))
    else:
        read_with_attachments(document, kind.setup_form, start, beside)
    runner = started[0]
    return step_of(
        runner, 1, "start", f"{runner.game.name} begins, with {listed(runner.rules.players(runner.game.state))}."
    )


def _rule_set(typed: str | None, document: Document | None) -> tuple[str, type[RuleSet[Any]]]:
    if typed is not None or document is None:
        return rule_set(typed or DEFAULT)
    in_file = next((value for key, value in document.data.items() if fold_key(key) == "rules"), None)
    try:
        return rule_set(in_file if isinstance(in_file, str) else DEFAULT)
    except Refused as refusal:
        raise Refused(document.place(refusal.problems)) from None


def _check_players(players: list[str]) -> None:
    folded = [fold(name) for name in players]
    if twice := [name for index, name in enumerate(players) if fold(name) in folded[:index]]:
        raise Refused(f"Each player needs a name of their own, but {listed(twice)} is given twice.")

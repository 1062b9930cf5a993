"""The first step of a campaign, from a setup file, a sample or a list of players."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.journal import Start
from fleetthrust.core.engine.rulebook import Rulebook, merged, open_rules
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.base import Form, Name
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, fold_key, match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import RuleSet, SetupForm
from fleetthrust.rulesets import DEFAULT, rule_set
from ftbridge.bundled_files import bundled, read_tables
from ftbridge.commands.change import step_of
from ftbridge.intake import Document, Source, parse_toml, read_source
from ftbridge.intake.attachments import read_with_attachments
from ftbridge.links import Links
from ftbridge.store import Contents, Step, Store


class _Given(Form):
    seed: Name | None
    players: list[Name]
    caretaker: list[Name]


def samples() -> list[str]:
    return sorted(path.stem for path in bundled("samples").glob("*.toml"))


def sample(typed: str) -> Source:
    problems = Problems()
    name = problems.name("-".join(typed.replace("_", " ").split()), samples(), "sample")
    if name is None:
        raise Refused(problems.found)
    return read_source(bundled("samples") / f"{name}.toml")


def bundled_rules(name: str, settings: Mapping[str, Any] = {}) -> RuleSet[Any]:
    """A rule set as it comes, outside any campaign."""
    _, kind = rule_set(name)
    return open_rules(kind, Rulebook(dict(settings), bundled_tables(kind)))


def bundled_tables(kind: type[RuleSet[Any]]) -> dict[str, Any]:
    return read_tables(kind.table_files)


def started(
    setup: Source | None,
    players: Sequence[str],
    rules: str | None,
    seed: str | None,
    settings: Mapping[str, Any],
    beside: Path | None = None,
    caretaker: Sequence[str] = (),
) -> Runner:
    """A new game from the setup, or without one on a fair map for the players and the caretaker's empires."""
    given = checked(_Given, {"seed": seed, "players": list(players), "caretaker": list(caretaker)})
    document = None if setup is None else parse_toml(setup)
    name, kind = _rule_set(rules, document)
    settings = checked(kind.settings_form, dict(settings)).as_typed()
    tables, drawn_seed = bundled_tables(kind), os.urandom(12).hex()
    games: list[Runner] = []

    def start(form: SetupForm) -> list[Problem]:
        ours = {"rules": name, "seed": given.seed or form.seed or drawn_seed, "settings": settings}
        seats = {"caretaker": given.caretaker} if given.caretaker else {}
        games.append(Runner.start(kind, Start(merged(form.as_typed(), ours | seats), tables)))
        return []

    if document is None:
        everyone = given.players + [each for each in given.caretaker if not match(each, given.players)]
        _check_players(everyone)
        start(generated(kind, Rulebook(settings, tables), everyone, given.seed or drawn_seed))
    else:
        read_with_attachments(document, kind.setup_form, start, beside)
    return games[0]


def started_again(folder: Path, seed: str, settings: Mapping[str, Any]) -> Runner:
    """A new game from a campaign's own setup, under the house rules now in force there."""
    with Store.reading(folder) as store:
        start, rulebook = store.part(store.step(1), "entries")[0], store.rulebook(store.last())
    _, kind = rule_set(start.setup["rules"])
    ours = merged(rulebook.settings, checked(kind.settings_form, dict(settings)).as_typed())
    return Runner.start(kind, Start(start.setup | {"seed": seed, "settings": ours}, rulebook.tables))


def generated(kind: type[RuleSet[Any]], rulebook: Rulebook, players: Sequence[str], seed: str) -> SetupForm:
    setup = open_rules(kind, rulebook).setup.generate(players, Dice(seed, 0).aside("setup"))
    return checked(kind.setup_form, {"name": f"{kind.title} for {len(players)}"} | setup)


def found(folder: Path, steps: list[tuple[Step, Contents]], from_export: bool) -> None:
    """A campaign that is put back from its own export keeps its links and drafts."""
    Store.create(folder, steps)
    links = Links(folder)
    if not (from_export and links.made_for_this_campaign()):
        links.start_afresh()


def first_step(runner: Runner) -> tuple[Step, Contents]:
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

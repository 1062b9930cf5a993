"""The first step of a campaign, from a setup file, a sample or a list of players."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from fleetthrust.core.problems import Problem, Problems, Refused, meant
from fleetthrust.core.ruleset import RuleSet, SetupForm
from fleetthrust.rulesets import DEFAULT, rule_set
from ftbridge.bundled_files import bundled, read_tables
from ftbridge.commands.change import Done, step_of
from ftbridge.history.export import read_export
from ftbridge.intake import Document, Source, parse_toml, read_source
from ftbridge.intake.attachments import read_with_attachments
from ftbridge.intake.beside import Beside
from ftbridge.intake.brought_designs import notes_on_typed_designs
from ftbridge.intake.brought_forces import Files, names_files, read_forces
from ftbridge.intake.limits import check_setup
from ftbridge.links import Links
from ftbridge.refusals import gathering
from ftbridge.store import Store


class _Given(Form):
    seed: Name | None
    players: list[Name]
    caretaker: list[Name]


@dataclass(frozen=True)
class Beginning:
    """What to start from, as `Campaign.create` describes it."""

    setup: Source | None = None
    sample: str | None = None
    players: Sequence[str] | None = None
    rules: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    beside: Beside = None
    fleets: Files = field(default_factory=dict)
    armies: Files = field(default_factory=dict)
    colours: Mapping[str, str] = field(default_factory=dict)

    @property
    def ways(self) -> int:
        return sum(each is not None for each in (self.setup, self.sample, self.players))


def create(
    folder: Path, beginning: Beginning, export: Source | None, seed: str | None, caretaker: Sequence[str]
) -> Done:
    """Gives what was done with the players' files."""
    if beginning.ways + (export is not None) != 1:
        raise Refused("Start a campaign from just one of these: a setup file, a sample, its players or an export.")
    Store.check_free(folder)
    done = Done("")
    if export is None:
        runner, done = begun(beginning, seed, caretaker)
        keep(folder, runner)
    elif beginning.rules is not None or seed is not None or beginning.settings or caretaker:
        raise Refused("An export brings its own rules, seed, settings and players, so give none of them with it.")
    elif beginning.fleets or beginning.armies or beginning.colours:
        raise Refused("An export brings its own fleets, armies and colours, so give none of them with it.")
    else:
        Store.create(folder, read_export(export))
    links = Links(folder)
    # A campaign that is put back from its own export keeps its links and drafts.
    if export is None or not links.made_for_this_campaign():
        links.start_afresh()
    return done


def keep(folder: Path, runner: Runner) -> None:
    summary = f"{runner.game.name} begins, with {listed(runner.rules.players(runner.game.state))}."
    Store.create(folder, [step_of(runner, 1, "start", summary)])


def starting_setup(folder: Path) -> dict[str, Any]:
    with Store.reading(folder) as store:
        return dict(store.part(store.step(1), "entries")[0].setup)


def samples() -> list[str]:
    return sorted(path.stem for path in bundled("samples").glob("[!.]*.toml"))


def bundled_rules(name: str, settings: Mapping[str, Any] = {}) -> RuleSet[Any]:
    """A rule set as it comes, outside any campaign."""
    _, kind = rule_set(name)
    return open_rules(kind, Rulebook(dict(settings), bundled_tables(kind)))


def bundled_tables(kind: type[RuleSet[Any]]) -> dict[str, Any]:
    return read_tables(kind.table_files)


def started(beginning: Beginning, seed: str | None, caretaker: Sequence[str] = ()) -> Runner:
    """A new game from the setup, or without one on a fair map for the players and the caretaker's empires."""
    return begun(beginning, seed, caretaker)[0]


def takes_forces(kind: type[RuleSet[Any]]) -> bool:
    return "designs_from" in kind.setup_form.model_fields


def begun(
    beginning: Beginning, seed: str | None, caretaker: Sequence[str] = (), drawn_seed: str = ""
) -> tuple[Runner, Done]:
    """`drawn_seed` stands in for a random one, where neither `seed` nor the setup gives any."""
    setup = beginning.setup if beginning.sample is None else sample(beginning.sample)
    given = checked(_Given, {"seed": seed, "players": list(beginning.players or ()), "caretaker": list(caretaker)})
    document = None if setup is None else parse_toml(setup)
    name, kind = _rule_set(beginning.rules, document)
    settings = checked(kind.settings_form, dict(beginning.settings)).as_typed()
    tables, drawn_seed = bundled_tables(kind), drawn_seed or os.urandom(12).hex()
    brings, games = bool(beginning.fleets or beginning.armies), list[tuple[Runner, Done]]()
    own_forces = takes_forces(kind)
    if brings and not own_forces:
        raise Refused(
            f"{kind.title} cannot start from players' own fleet or army files: only {DEFAULT} can. "
            "It takes --players for its own fair forces, or --setup FILE with the forces written in it."
        )

    def start(typed: dict[str, Any]) -> list[Problem]:
        ours = {"rules": name, "seed": given.seed or typed.get("seed") or drawn_seed, "settings": settings}
        chosen = {"caretaker": given.caretaker, "colours": dict(beginning.colours)}
        whole = merged(typed, ours | {key: each for key, each in chosen.items() if each})
        own_designs = list(typed.get("designs", []))
        done, unread, in_files, later = Done(""), False, list[Problem](), list[Problem]()
        with gathering(later):
            if own_forces and (brings or names_files(whole)):
                rules = open_rules(kind, Rulebook(whole["settings"], tables))
                whole, done, unread = _equipped(rules, whole, beginning, in_files)
            runner = Runner.start(kind, Start(whole, tables))
            typed_notes = notes_on_typed_designs(own_designs, runner.rules.tables) if own_forces and document else []
            games.append((runner, replace(done, lines=[*typed_notes, *done.lines])))
        # A design that is not found may only be in a file that could not be read.
        if problems := in_files + [each for each in later if not (unread and each.typed and _names_a_design(each))]:
            raise Refused(problems)
        return []

    if document is None:
        everyone = given.players + [each for each in given.caretaker if not match(each, given.players)]
        _check_players(everyone)
        if brings:
            start({"empires": [{"name": player} for player in everyone]})
        else:
            start(generated(kind, Rulebook(settings, tables), everyone, given.seed or drawn_seed).as_typed())
    else:
        read_with_attachments(document, kind.setup_form, lambda form: start(form.as_typed()), beginning.beside)
    return games[0]


def _names_a_design(problem: Problem) -> bool:
    return not {"design", "type", "elements", "garrison", "aboard"}.isdisjoint(problem.path)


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


def _equipped(
    rules: RuleSet[Any], setup: dict[str, Any], beginning: Beginning, problems: list[Problem]
) -> tuple[dict[str, Any], Done, bool]:
    """The setup with its files read into it, what was done, and whether a file of designs could not be read."""
    read = read_forces(setup, {"fleet": beginning.fleets, "army": beginning.armies}, beginning.beside, rules.tables)
    problems += read.problems
    notes: list[str] = []
    if read.brought or beginning.fleets or beginning.armies:
        setup, notes = rules.setup.equip(setup, read.brought, Dice(setup["seed"], 0).aside("setup"))
    check_setup(checked(rules.setup_form, setup), too_many := Problems())
    too_many.refuse()
    return setup, Done("", [*read.notes, *notes], read.warnings), read.unread_designs


def sample(typed: str) -> Source:
    name = meant("-".join(typed.replace("_", " ").split()), samples(), "sample")
    return read_source(bundled("samples") / f"{name}.toml")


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

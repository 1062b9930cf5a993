"""The start that a draft makes. The one that is looked at is the one that is stored."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from fleetthrust.core.engine.journal import Start
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.commands import new
from ftbridge.commands.change import Done
from ftbridge.intake import Source
from ftbridge.links import Links
from ftbridge.refusals import gathering
from ftbridge.start.draft import Draft, ForceKind, Seat
from ftbridge.start.games import game
from ftbridge.store import digest_of


@dataclass(frozen=True)
class Preview:
    runner: Runner
    done: Done  # with the players' files
    places: list[str]  # under the names that they were drawn with
    problems: list[Problem]  # with the new names, which the runner then lacks

    @property
    def name(self) -> str:
        return self.runner.game.name

    @property
    def chart(self) -> Chart | None:
        return self.runner.chart(self.runner.view(None))

    @property
    def aim(self) -> str:
        return self.runner.rules.reports.aim(self.runner.game.state).sentence

    @property
    def mark(self) -> str:
        """Differs for any other start."""
        return digest_of(json.dumps(_start_of(self.runner).setup).encode())


def takes_forces(draft: Draft) -> bool:
    return draft.way == "fair" and game(draft.rules).takes_forces


def seat_its_empires(draft: Draft) -> Done:
    """A sample or a setup file names its own. Gives what was done with its files."""
    runner, done = _drawn(draft)
    known = {each.name: each for each in draft.rows}
    draft.rules = runner.game.rules
    draft.rows[:] = [
        known.get(name) or Seat(name, caretaker=name in runner.game.caretaken)
        for name in runner.rules.players(runner.game.state)
    ]
    return done


def seat_problems(draft: Draft) -> list[Problem]:
    problems, chosen, names = Problems(), game(draft.rules), [each.name for each in draft.seats]
    if "" in names:
        problems.add("An empire that has brought forces needs a name. Give it one, or remove it.")
    if draft.way == "fair" and len(names) not in chosen.about.seats:
        too_few = len(names) < chosen.about.seats[0]
        problems.add(
            f"{chosen.title} is for {chosen.players} empires, and you have named {counted(len(names), 'empire')}. "
            + ("Name another: the caretaker can play it." if too_few else "Remove some, or choose another game.")
        )
    if names and not draft.people:
        problems.add("The caretaker has every empire. Leave at least one for a person to play.")
    for name in _repeated(names):
        problems.add(f"Two empires are called {name}. Give each a name of its own.")
    return problems.found


def preview(draft: Draft) -> Preview:
    if problems := seat_problems(draft):
        raise Refused(problems)
    drawn, done = _drawn(draft)
    setup = _start_of(drawn).setup
    places = drawn.rules.setup.places(setup, drawn.game.state)
    with gathering(problems):
        return Preview(_dressed(drawn, draft, places, draft.place_names), done, places, [])
    return Preview(_dressed(drawn, draft, places, {}), done, places, problems)


def has_other_maps(draft: Draft) -> bool:
    def layout(redrawn: int) -> object:
        runner = _drawn(replace(draft, redrawn=redrawn))[0]
        chart = runner.chart(runner.view(None))
        return chart and ([(each.name, each.x, each.y) for each in chart.places], chart.markers)

    return draft.redrawn > 0 or layout(0) != layout(1)


def begin(folder: Path, draft: Draft, seen: Preview) -> None:
    """The link that a player mustered from becomes the link to their game."""
    if seen.problems:
        raise Refused(seen.problems)
    new.keep(folder, seen.runner)
    people = seen.runner.people
    Links(folder).start_afresh({each.id: name for each in draft.people if (name := match(each.name, people))})


def _drawn(draft: Draft) -> tuple[Runner, Done]:
    if draft.way == "fair":
        players = [each.name for each in draft.seats]
        fleets, armies = _files(draft, "fleet"), _files(draft, "army")
        beginning = new.Beginning(players=players, rules=draft.rules, fleets=fleets, armies=armies)
    elif draft.way == "sample":
        beginning = new.Beginning(sample=draft.sample)
    else:
        beginning = new.Beginning(setup=draft.setup, beside=draft.beside)
    seed = f"{draft.typed_seed or draft.seed} {draft.redrawn}" if draft.redrawn else draft.typed_seed
    return new.begun(beginning, seed or None, drawn_seed=draft.seed)


def _files(draft: Draft, kind: ForceKind) -> dict[str, Source]:
    readings = ((each.name, each.forces[kind].reading) for each in draft.seats if takes_forces(draft))
    return {name: reading.source for name, reading in readings if reading}


def _dressed(drawn: Runner, draft: Draft, places: list[str], typed: dict[int, str]) -> Runner:
    """With the names, colours and caretaker that the referee chose."""
    start, part = _start_of(drawn), drawn.rules.setup
    wanted = [typed.get(index, name) for index, name in enumerate(places)]
    names = {old: name for old, name in zip(places, wanted, strict=True) if old != name}
    if twice := [name for name in _repeated(wanted) if match(name, names.values())]:
        raise Refused(Problem(f"Two places are called {name}. Give one of them another name.") for name in twice)
    setup = part.rename(start.setup, drawn.game.state, names) if names else dict(start.setup)
    setup["name"] = draft.name or setup.get("name", drawn.game.name)
    setup["caretaker"] = [each.name for each in draft.seats if each.caretaker]
    setup["colours"] = drawn.game.colours | {each.name: each.colour for each in draft.seats if each.colour}
    runner = Runner.start(type(drawn.rules), replace(start, setup=setup))
    made = part.places(setup, runner.game.state)
    if lost := [name for name in names.values() if not match(name, made)]:
        raise Refused(Problem(f'A place cannot be called "{name}" in this game.') for name in lost)
    return runner


def _start_of(runner: Runner) -> Start:
    return next(each for each in runner.record.entries if isinstance(each, Start))


def _repeated(names: list[str]) -> list[str]:
    first: dict[str, int] = {}
    return [name for index, name in enumerate(names) if name and first.setdefault(fold(name), index) != index]

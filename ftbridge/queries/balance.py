"""Plays one start many times over, on as many cores as there are."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from multiprocessing import get_context
from pathlib import Path

from fleetthrust.core.analysis.fairness import Fairness, fairness
from fleetthrust.core.analysis.trial_games import Trial, play_out
from fleetthrust.core.engine import membership
from fleetthrust.core.engine.journal import Start
from fleetthrust.core.engine.rulebook import Rulebook, merged
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.sections import Facts
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.rulesets import rule_set
from ftbridge.commands.new import Beginning, generated, started, started_again
from ftbridge.commands.referee import MOST_TURNS

MOST_GAMES = 10_000
Watch = Callable[[Iterator[Trial]], list[Trial]]


@dataclass(frozen=True)
class Experiment:
    name: str
    title: str  # the rule set's
    start: Start
    turns: int
    idle: tuple[str, ...] = ()
    players: tuple[str, ...] = ()  # if each seed is to get a generated map of its own

    @classmethod
    def of(cls, runner: Runner, turns: int, idle: Sequence[str] = (), *, new_maps: bool = False) -> "Experiment":
        """From a game that has just started."""
        problems, start = Problems(), runner.record.entries[0]
        assert isinstance(start, Start)
        lazy = tuple(membership.named(runner, idle, problems))
        if not 1 <= turns <= MOST_TURNS:
            problems.add(f"Give from 1 to {MOST_TURNS:,} turns, not {turns:,}.")
        problems.refuse()
        players = tuple(runner.rules.players(runner.game.state)) if new_maps else ()
        name = f"Generated starts for {len(players)}" if new_maps else runner.game.name
        return cls(name, runner.rules.title, start, turns, lazy, players)

    def play(self, seed: str) -> Trial:
        setup = self.start.setup
        _, kind = rule_set(setup["rules"])
        if self.players:
            fresh = generated(kind, Rulebook(setup["settings"], self.start.tables), self.players, seed)
            setup = merged(fresh.as_typed(), {"rules": setup["rules"], "settings": setup["settings"]})
        try:
            return play_out(kind, replace(self.start, setup=setup | {"seed": seed}), self.turns, self.idle)
        except Refused as refusal:
            raise Refused([Problem(f'The game with the seed "{seed}" could not go on.'), *refusal.problems]) from None


@dataclass(frozen=True)
class Balance:
    experiment: Experiment
    found: Fairness

    @property
    def data(self) -> Facts:
        found = self.found
        naval = [{"scenario": name, "share": share} for name, share in found.table_games.naval_scenarios.items()]
        return {
            "name": self.experiment.name,
            "rules": self.experiment.start.setup["rules"],
            "turns": self.experiment.turns,
            **asdict(found),
            "lengths": [{"turns": turns, "games": games} for turns, games in found.lengths.items()],
            "median_length": found.median_length,
            "leader_wins": [{"percent": percent, "share": share} for percent, share in found.leader_wins.items()],
            "table_games": asdict(found.table_games) | {"naval_scenarios": naval},
            "favoured": found.favoured,
            "handicapped": found.handicapped,
        }


def balance(
    folder: Path | None,
    beginning: Beginning,
    seeds: Sequence[str],
    turns: int,
    idle: Sequence[str],
    jobs: int,
    watch: Watch,
) -> Balance:
    if beginning.ways + (folder is not None) != 1 or (folder and beginning.rules):
        raise Refused("Give just one start: a campaign's folder, or else a setup, a sample or players.")
    first = started_again(folder, seeds[0], beginning.settings) if folder else started(beginning, seeds[0])
    experiment = Experiment.of(first, turns, idle, new_maps=beginning.players is not None)
    return Balance(experiment, fairness(watch(trials(experiment, seeds, jobs))))


def seeds(stem: str, games: int) -> list[str]:
    if not 1 <= games <= MOST_GAMES:
        raise Refused(f"Give from 1 to {MOST_GAMES:,} games, not {games:,}.")
    return [f"{stem}-{number}" for number in range(1, games + 1)]


def trials(experiment: Experiment, seeds: Sequence[str], jobs: int = 1) -> Iterator[Trial]:
    """In the order of the seeds, so that stopping early favours no length of game."""
    if min(jobs, len(seeds)) < 2:
        yield from map(experiment.play, seeds)
        return
    # Ctrl-C reaches every process in the terminal, and only this one should hear it.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(jobs, len(seeds)), get_context("spawn"), signal.signal, deaf)
    try:
        yield from pool.map(experiment.play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)

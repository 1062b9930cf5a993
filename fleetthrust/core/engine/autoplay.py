"""The caretaker at work: answering for empires, and playing whole turns."""

from collections.abc import Collection, Iterable

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ruleset import Ask


def stand_in(runner: Runner, asks: Iterable[Ask]) -> None:
    for ask in asks:
        runner.play(runner.caretaker_orders(ask))


def resolve_all(runner: Runner) -> None:
    """It takes in the battles that these results raise."""
    while pending := runner.pending:
        runner.play(journal.Resolve(pending[0]))


def play_turn(runner: Runner, idle: Collection[str] = (), played: Collection[str] = ()) -> None:
    """The rest of this turn: the caretaker answers for all but the idle, and dice settle the battles."""
    number = runner.game.turn
    while runner.game.turn == number and runner.winners is None:
        if runner.pending:
            resolve_all(runner)
        else:
            stand_in(runner, [ask for ask in runner.unanswered if ask.empire not in idle])
            runner.play(journal.Turn(played=list(played)))

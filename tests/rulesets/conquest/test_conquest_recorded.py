"""A whole game from its kept orders. The file's first line is the setup, and dice settle the battles."""

import json
from pathlib import Path

from fleetthrust.core import journal
from fleetthrust.core.ledger import balances_of
from fleetthrust.core.runner import Runner
from fleetthrust.rulesets.conquest.rules import Conquest
from tests.support import table

SETUP, *ORDERS = map(json.loads, Path(__file__).with_name("recorded_war.jsonl").read_text("utf-8").splitlines())


def play(orders_for):
    runner = Runner.start(Conquest, journal.Start(SETUP, {name: table(name) for name in Conquest.table_files}))
    while runner.winners is None and runner.game.turn < 100:
        for ask in runner.waiting:
            runner.play(orders_for(runner, ask))
        while runner.pending:
            runner.play(journal.Resolve(runner.pending[0]))
        runner.play(journal.Turn())
        assert runner.rules.faults(runner.game.state) == []
    return runner


def test_the_recorded_game_ends_with_a_territory_taken_and_the_books_balanced():
    kept = {(each["turn"], each["empire"], each["ask"]): each for each in ORDERS}
    runner = play(lambda runner, ask: journal.Orders(kept.pop((runner.game.turn, ask.empire, ask.name))))
    (winner,) = runner.winners
    taken = [w.kind for w in runner.game.state.worlds.values() if w.owner == winner and w.founder != winner]
    assert len(taken) >= 12
    assert "homeworld" in taken
    assert not kept
    assert balances_of(runner.record.postings) == runner.game.balances


def test_caretakers_play_to_a_victory():
    assert len(play(Runner.caretaker_orders).winners) == 1

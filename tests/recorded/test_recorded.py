"""Whole games, played again from their orders. Record one afresh only when a rule is changed on purpose."""

import json

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import resolve_all
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ledger import balances_of
from fleetthrust.rulesets import RULE_SETS, rule_set
from tests.recorded.make import HERE, ending
from tests.support import table


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_recorded_game_has_the_same_winner_and_balances(rules):
    recorded, setup, *orders = map(json.loads, (HERE / f"{rules}.jsonl").read_text("utf-8").splitlines())
    _, kind = rule_set(rules)
    runner = Runner.start(kind, journal.Start(setup, {name: table(name) for name in kind.table_files}))
    while runner.winners is None and runner.game.turn <= recorded["turn"]:
        if runner.pending:
            resolve_all(runner)
            continue
        for _ in runner.unanswered:
            runner.play(journal.Orders(orders.pop(0)))
        runner.play(journal.Turn())
        assert runner.rules.referee.faults(runner.game.state) == []
    assert (ending(runner), orders) == (recorded, [])
    assert balances_of(runner.record.postings) == runner.game.balances

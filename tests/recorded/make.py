"""Records a whole game of a rule set: its setup, every order, and how it ended. Dice settle the battles."""

import argparse
import json
from pathlib import Path

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.rulesets import RULE_SETS
from ftbridge.commands import new

HERE = Path(__file__).parent
SHORTEST, LONGEST, SEEDS = 4, 80, 20


def ending(runner):
    return {
        "winners": runner.winners,
        "turn": runner.game.turn,
        "fights": runner.fights,
        "balances": runner.game.balances,
    }


def played(rules, seed):
    runner = new.started(new.Beginning(players=["Red", "Blue"], rules=rules), seed)
    while runner.winners is None and runner.game.turn < LONGEST:
        play_turn(runner)
    return runner


def record(rules):
    """The first game that has one winner, after some fighting."""
    games = (played(rules, f"recorded-{number}") for number in range(SEEDS))
    runner = next(
        each for each in games if len(each.winners or ()) == 1 and each.fights > 1 and each.game.turn >= SHORTEST
    )
    start, *entries = runner.record.entries
    orders = [each.orders for each in entries if isinstance(each, journal.Orders)]
    lines = [ending(runner), start.setup, *orders]
    (HERE / f"{rules}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    print(f"{rules}: {runner.winners[0]} wins in turn {runner.game.turn}, after {runner.fights} fights")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.recorded.make", description=__doc__)
    parser.add_argument("rules", nargs="+", choices=list(RULE_SETS))
    for name in parser.parse_args().rules:
        record(name)

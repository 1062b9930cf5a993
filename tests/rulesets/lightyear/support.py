"""A bare map for testing one rule, and whole games through the runner."""

import tomllib

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.rulebook import Rulebook, open_rules
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ledger import Ledger
from fleetthrust.rulesets.lightyear.rules import LightYear
from fleetthrust.rulesets.lightyear.state import Cluster, Colony, Empire, System
from tests.support import ROOT, table

TABLES = {name: table(name) for name in LightYear.table_files}


def new_war(**settings):
    systems = [System("Home", 0, 0, Colony("Red", 20)), System("Away", 6, 8, Colony("Blue", 20)), System("Mid", 3, 4)]
    state = Cluster({each.name: each for each in systems}, {name: Empire(name, 3) for name in ("Red", "Blue")})
    return open_rules(LightYear, Rulebook(settings, TABLES)).war(state)


def context(turn=1, dice=None):
    numbers = iter(range(1, 1000))
    return Context(turn, dice or Dice("test", turn), Ledger({}, turn), [], lambda: f"T{turn}-{next(numbers)}")


def sample():
    return tomllib.loads((ROOT / "samples" / "lantern-deep.toml").read_text(encoding="utf-8"))


def close_quarters():
    """The sample on a small map, where trips are short and a Lancer's range runs out first."""
    setup = sample()
    for system, (x, y) in zip(
        setup["system"], [(3, 3), (11, 9), (7, 6), (0, 7), (14, 5), (9, 0), (5, 12)], strict=True
    ):
        system |= {"x": x, "y": y}
    next(each for each in setup["design"] if each["name"] == "Lancer")["range"] = 12
    for units in (each for each in setup["units"] if each["design"] == "Picket"):
        units["count"] = 3
    return setup


def generated(players, seed="test", **settings):
    names = [f"P{number + 1}" for number in range(players)]
    setup = open_rules(LightYear, Rulebook(settings, TABLES)).setup.generate(names, Dice(seed, 0))
    return {**setup, "rules": "lightyear", "seed": seed, "settings": settings}


def begin(setup):
    return Runner.start(LightYear, journal.Start({"rules": "lightyear", "seed": "test", **setup}, TABLES))


def play_week(runner, *orders):
    """Dice settle every battle."""
    turn = runner.game.turn
    for each in orders:
        runner.play(journal.Orders(each))
    while runner.game.turn == turn and runner.winners is None:
        runner.play(journal.Resolve(runner.pending[0]) if runner.pending else journal.Turn())


def caretakers(runner):
    return [runner.caretaker_orders(ask).orders for ask in runner.waiting]

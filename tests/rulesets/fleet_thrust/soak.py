"""Whole wars between caretakers, with table results and carrying drawn at random.

For a long run: `python -m tests.rulesets.fleet_thrust.soak FIRST_SEED LAST_SEED WEEKS`.
"""

import random
import sys

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.game import Game
from fleetthrust.core.engine.rulebook import Rulebook, merged, open_rules
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.ledger import OUTSIDE, balances_of
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from tests.rulesets.fleet_thrust.caretaking import drafted
from tests.rulesets.fleet_thrust.playing import Playing, tables


def generated(players, travel, seed, **settings):
    rules = open_rules(FleetThrust, Rulebook({"travel": travel}, tables()))
    setup = rules.setup.generate([f"Empire {letter}" for letter in "ABCDEFGH"[:players]], Dice(seed, 0))
    return Playing(merged(setup, {"rules": "fleet-thrust", "seed": seed, "settings": {"travel": travel, **settings}}))


def soak(players, travel, seed, weeks):
    luck = random.Random(seed)
    settings = {"turn-limit": weeks, "capital-hold": luck.randint(0, 4), "carry-limit": luck.randint(0, 3)}
    settings |= {"budget-lock": luck.random() < 0.5, "fog": luck.random() < 0.75, "pirates-and-rebels": "caretaker"}
    game = generated(players, travel, seed, **settings)
    game.adjust("politics", name="Empire A", modifier=luck.choice([0, 4, 10, 15]))  # for pirates, rebels and coups
    runner, packs = game.runner, {}
    while game.winners is None:
        _play_some_battles(game, luck, packs)
        for ask in runner.unanswered:
            game.step(_with_whims(game, journal.Orders({"empire": ask.empire, **drafted(game, ask.empire)}), luck))
        _play_some_battles(game, luck, packs)  # a late result may overtake the orders
        game.turn(carry=True)
        _check_books_and_store(runner)
    return game


def _play_some_battles(game, luck, packs):
    for id in game.pending:
        battle = game.battle(id)
        assert all(side.units for side in battle.sides)
        assert packs.setdefault(id, battle.sides) == battle.sides, f"{id} has changed since it was printed"
        if (whim := luck.random()) < 0.35:
            game.step(journal.Result(_table_result(battle, luck)))
        elif whim < 0.5:
            game.resolve(id)


def _table_result(battle, luck):
    fates, standing = {}, []
    for side in battle.sides:
        enemies = [empire for empire in battle.empires if empire not in side.empires]
        for unit in side.units:
            marks = {
                t.key: luck.randint(t.lost, t.size - (t is unit.life)) for t in unit.tracks if luck.random() < 0.15
            }
            status = luck.choice([None] * 6 + ["destroyed", "withdrew"])
            captor = luck.choice(enemies) if unit.kind == "ship" and not status and luck.random() < 0.08 else None
            fates[unit.id] = Fate(status, captor, marks)
            standing += [] if status else [captor or unit.empire]
    return Outcome(battle.id, luck.choice([None, *standing]), fates)


def _with_whims(game, entry, luck):
    """Now and then, an order of a kind that the caretaker never gives."""
    empire, war = entry.orders["empire"], game.war
    own, others = war.squadrons_of(empire), [name for name in war.empires if name != empire]
    whims = {}
    if luck.random() < 0.3:
        whims["treaty"] = [{"with": luck.choice(others), "terms": luck.choice(["war", "peace", "alliance"])}]
    if own and luck.random() < 0.5:
        unit, other = luck.choice(own).name, luck.choice(list(war.squadrons.values()))
        way = {"with": other.name} if other.owner == empire else {"chase": f"{other.owner}/{other.name}"}
        rest = [each for each in entry.orders.get("move", []) if each["unit"] != unit]
        whims["move"] = [*rest, {"unit": unit, "posture": luck.choice(["normal", "normal", "raid"]), **way}]
    legal = whims and not game.check(empire, entry.orders | whims).problems
    return journal.Orders(entry.orders | whims) if legal else entry


def _check_books_and_store(runner):
    balances = runner.game.balances
    assert balances == balances_of(runner.record.postings)
    assert sum(sum(purses.values()) for purses in balances.values()) == 0
    assert all(amount >= 0 for empire, purses in balances.items() if empire != OUTSIDE for amount in purses.values())
    stored = adapter(Game[Galaxy])
    loaded = stored.validate_json(stored.dump_json(runner.game))
    assert loaded == runner.game
    runner.game = loaded


if __name__ == "__main__":
    first, last, weeks = map(int, sys.argv[1:])
    for number in range(first, last):
        players, travel = 2 + number % 7, ("open", "lanes")[number % 2]
        game = soak(players, travel, f"soak {number}", weeks)
        print(number, players, travel, f"week {game.week}", len(game.runner.record.settled), "battles", game.winners)

"""A small war on a strip of map, and whole starts, played through the runner."""

import tomllib

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.game import Game
from fleetthrust.core.engine.rulebook import Rulebook, open_rules
from fleetthrust.core.engine.runner import Runner
from fleetthrust.rulesets.conquest.rules import Conquest
from fleetthrust.rulesets.conquest.state import Empire, Realm, World
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import Ship
from fleetthrust.space.hexes import hex_at
from tests.support import ROOT, Loaded, table

TABLES = {name: table(name) for name in Conquest.table_files}
DESIGNS = [
    Design("Escort", 44, 10, 6, 100),
    Design("Cruiser", 45, 10, 4, 100),
    Design("Carrier", 91, 20, 4, 200, fighters=["standard"], fighter_points=18),
    Design("Trooper", 90, 10, 4, 100, armed=False, merchant=True, troop_space=400),
    Design("Freighter", 40, 4, 2, 50, armed=False, merchant=True),
    Design("Fort", 60, 20, 0, 100, ftl=False, base=True),
]


def generated(players, **settings):
    names = [f"P{number + 1}" for number in range(players)]
    setup = open_rules(Conquest, Rulebook(settings, TABLES)).setup.generate(names, Dice("test", 0))
    return journal.Start({**setup, "rules": "conquest", "seed": "test", "settings": settings}, TABLES)


def sample():
    setup = tomllib.loads((ROOT / "samples" / "three-heirs.toml").read_text(encoding="utf-8"))
    return journal.Start({**setup, "seed": "test"}, TABLES)


def started(start):
    return Runner.start(Conquest, start)


class Skirmish:
    """One column of hexes: Ruby (Red) at 0101, Post (Blue) at 0105, Azure (Blue) at 0109, and Waste at 0102."""

    def __init__(self, seed="seed", **settings):
        rulebook = Rulebook(settings, TABLES)
        rules = open_rules(Conquest, rulebook)
        worlds = [
            World("Ruby", "0101", "homeworld", 500, "Red", "Red"),
            World("Waste", "0102", "outpost", 50),
            World("Post", "0105", "outpost", 50, "Blue", "Blue", yard=6),
            World("Azure", "0109", "homeworld", 500, "Blue", "Blue"),
        ]
        self.state = Realm(
            [hex_at(1, row) for row in range(1, 10)],
            {each.name: each for each in DESIGNS},
            {name: Empire(name) for name in ("Red", "Blue")},
            {each.name: each for each in worlds},
        )
        self.war = rules.war(self.state)
        self.runner = Runner(rules, rulebook, Game("Skirmish", "conquest", seed, self.state))
        self.runner.play(journal.Turn())

    def fleet(self, empire, name, hex, *designs, marines=0, on_contact=None):
        fleet = self.war.new_fleet(empire, name, hex)
        fleet.ships = [Ship(f"{name} {n}", f"{name} {n}", design) for n, design in enumerate(designs, 1)]
        fleet.on_contact = on_contact
        self.war.embark(fleet, marines)
        return fleet

    def order(self, empire, **orders):
        self.runner.play(journal.Orders({"empire": empire, **orders}))

    def turn(self):
        self.runner.play(journal.Turn())
        assert self.runner.rules.referee.faults(self.state) == []

    @property
    def battle(self):
        (only,) = self.runner.pending
        return self.runner.battle(only)

    def result(self, held_by, fates=None):
        self.runner.play(journal.Result(Outcome(self.battle.id, held_by, fates or {})))


def rolling(*faces):
    return Context(1, Loaded(*faces), None, [], lambda: "T1-1")


def names(battle):
    return [[unit.name for unit in side.units] for side in battle.sides]


def siege(game, choice):
    game.fleet("Red", "Van", "0105", "Carrier", "Trooper", marines=200, on_contact="attack")
    game.fleet("Blue", "Forts", "0105", "Fort")
    guard = game.fleet("Blue", "Guard", "0105", "Escort", on_contact=choice)
    game.order("Red", land=[{"fleet": "Van"}])
    game.turn()
    return guard

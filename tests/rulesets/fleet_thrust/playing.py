"""A Fleet Thrust campaign in memory, played as a user would type it.

    game = play(squadrons=[squadron("Red", "Lance", "0510", "Cruiser", "2 x Scout")], pinning=False)
    game.orders("Red", 'move = [{unit = "Lance", to = "0512"}]').turn()

Wherever TOML text is taken, keywords may be given instead, or as well.
"""

import re
import tomllib
from copy import deepcopy
from functools import cache

import pytest

from fleetthrust.core.battle.results import ResultForm, read_result
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import unspent
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.rulesets.fleet_thrust.rules import FleetThrust
from tests.support import table

# Red's Forge is at 0505 and Blue's Haven at 1505. Lists given to `play` replace these, but designs are added.
SMALL_MAP = tomllib.loads("""
name = "Trial"
rules = "fleet-thrust"
seed = "trial"
empires = [{name = "Red"}, {name = "Blue"}]
systems = [{name = "Cinder", hex = "0505"}, {name = "Tarn", hex = "1505"}, {name = "Marl", hex = "1012"}]
colonies = [
  {name = "Forge", at = "Cinder", owner = "Red", size = 6, yard = 1000},
  {name = "Haven", at = "Tarn", owner = "Blue", size = 6, yard = 1000},
]
designs = [
  {name = "Scout", mass = 6, hull = 2, thrust = 6, points = 21},
  {name = "Raptor", mass = 70, hull = 20, thrust = 6, points = 250},
  {name = "Cruiser", mass = 80, hull = 20, thrust = 4, points = 250},
  {name = "Battleship", mass = 150, hull = 40, thrust = 2, points = 500},
  {name = "Monitor", mass = 80, hull = 20, thrust = 2, points = 250, ftl = false},
  {name = "Fort", mass = 80, hull = 30, points = 300, base = true},
  {name = "Trooper", mass = 60, hull = 12, thrust = 4, systems = ["troops 24"]},
]
""")


@cache
def tables():
    return {name: table(name) for name in FleetThrust.table_files}


def typed(text, keys):
    return (tomllib.loads(text) if isinstance(text, str) else text) | keys


def setup_of(text="", **keys):
    """The small map with politics and fog off. A keyword that names a setting, such as `turn_limit`, sets it."""
    settings = {key.replace("_", "-"): keys.pop(key) for key in FleetThrust.settings_form.model_fields if key in keys}
    given = typed(text, keys)
    designs = {design["name"]: design for design in (*SMALL_MAP["designs"], *given.get("designs", ()))}
    settings = {"politics": False, "fog": False, **given.get("settings", {}), **settings}
    return deepcopy(SMALL_MAP | given | {"settings": settings, "designs": list(designs.values())})


def play(text="", **keys):
    return Playing(setup_of(text, **keys))


def squadron(owner, name, at, *ships, **more):
    """Ships are typed `Cruiser` or `2 x Scout`, and named after their squadron: `Lance 1`, `Lance 2`..."""
    designs = []
    for each in ships or ["Cruiser"]:
        count, design = re.fullmatch(r"(?:(\d+) x )?(.+)", each).groups("1")
        designs += [design] * int(count)
    named = [{"design": design, "name": f"{name} {number}"} for number, design in enumerate(designs, 1)]
    return {"owner": owner, "name": name, "at": at, "ships": named, **more}


def brigade(owner, name, where, type="regular", **more):
    """`where` is a planetary hex, such as `Forge/1`, or else the squadron that it is aboard."""
    return {"owner": owner, "name": name, "type": type, "at" if "/" in where else "aboard": where, **more}


def colony(owner, name, at, size=2, **more):
    return {"name": name, "at": at, "size": size, **({"owner": owner} if owner else {}), **more}


class Playing:
    """Every step returns the game, and checks that it left the state sound."""

    def __init__(self, setup):
        self.runner = Runner.start(FleetThrust, journal.Start(setup, tables()))
        self._news_from = 0

    def step(self, entry):
        self._news_from = len(self.runner.record.events)
        self.runner.play(entry)
        assert self.runner.rules.referee.faults(self.state) == []
        return self

    def orders(self, empire, text="", **keys):
        return self.step(journal.Orders({"empire": empire, **typed(text, keys)}))

    def check(self, empire, text="", **keys):
        """The dry run of these orders: its `problems`, `effects` and `warnings`."""
        ask = self.runner.ask_for(empire, None, Problems())
        form = checked(FleetThrust.order_forms[ask.name], {"empire": empire, **typed(text, keys)})
        return self.runner.review(ask, form)

    def refused(self, empire, text="", **keys):
        """Why these orders are refused, a problem to a line."""
        with pytest.raises(Refused) as refusal:
            self.orders(empire, text, **keys)
        return "\n".join(problem.message for problem in refusal.value.problems)

    def turn(self, times=1, *, carry=False):
        """As `ftbridge turn`: it stops at battles, and after their results one more opens the next week."""
        start = len(self.runner.record.events)
        for _ in range(times):
            self.step(journal.Turn(carry=carry))
        self._news_from = start
        return self

    def result(self, text="", **keys):
        """Without `battle`, it is for the first one pending."""
        form, problems = checked(ResultForm, {"battle": self.pending[0], **typed(text, keys)}), Problems()
        outcome = read_result(form, self.battle(form.battle), problems)
        problems.refuse()
        return self.step(journal.Result(outcome))

    def resolve(self, battle=None):
        return self.step(journal.Resolve(battle or self.pending[0]))

    def adjust(self, what, text="", **keys):
        return self.step(journal.Adjust(what=what, change=typed(text, keys), reason="a test"))

    # How things stand

    @property
    def state(self):
        return self.runner.game.state

    @property
    def war(self):
        return self.runner.rules.war(self.state)

    @property
    def week(self):
        return self.runner.game.turn

    @property
    def pending(self):
        return self.runner.pending

    @property
    def winners(self):
        return self.runner.winners

    @property
    def news(self):
        """What the last step told anybody, an event to a line."""
        return "\n".join(event.text for event in self.runner.record.events[self._news_from :])

    def battle(self, id=None):
        return self.runner.battle(id or self.pending[0])

    def squadron(self, name):
        """Like `ship` and `brigade`, it gives None for one that is no more."""
        return _named(self.state.squadrons.values(), name)

    def ship(self, name):
        return _named((ship for each in self.state.squadrons.values() for ship in each.ships), name)

    def brigade(self, name):
        return _named(self.state.brigades.values(), name)

    def colony(self, name):
        return self.state.colonies[name]

    def where(self, name):
        """`0510`, `Cinder.N`, `Forge/2` or `aboard Lift`."""
        troops = self.brigade(name)
        return self.war.whereabouts(troops) if troops else self.war.place(self.squadron(name).hex)

    def money(self, empire):
        return unspent(self.runner.game.balances, empire)

    def postings(self, empire, kind=None):
        return [each for each in self.runner.record.postings if each.amount_for(empire) and kind in (None, each.kind)]


def _named(units, name):
    found = [unit for unit in units if unit.name == name]
    assert len(found) < 2, f"several units are called {name}"
    return found[0] if found else None

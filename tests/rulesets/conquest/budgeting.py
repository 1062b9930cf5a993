"""The fleet and yards of the rule text's budget sheet, under neutral names, and ways to spend with them."""

from copy import deepcopy

import tomli_w

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.conquest.economy import building, income, stores, upkeep
from fleetthrust.rulesets.conquest.invariants import faults
from fleetthrust.rulesets.conquest.orders.context import Command
from fleetthrust.rulesets.conquest.orders.form import BudgetOrders
from fleetthrust.rulesets.conquest.rules import Conquest
from fleetthrust.rulesets.conquest.setup.form import ConquestSetupForm
from fleetthrust.rulesets.conquest.setup.generate import territory
from fleetthrust.rulesets.conquest.tables import Tables
from ftbridge import Source
from tests.support import table

TABLES = checked(
    Tables,
    {
        "conquest": table("conquest"),
        "full_thrust": table("full-thrust"),
        "scenarios": table("scenarios"),
        "names": table("names"),
    },
)
BUNDLED = {each["name"]: each for each in TABLES.conquest.designs}
CORES, COLONIES, OUTPOSTS = (
    [f"{kind} {number}" for number in range(1, count + 1)]
    for kind, count in (("Core", 3), ("Colony", 6), ("Outpost", 6))
)
WORLDS = [("Home", "homeworld", 190)] + [
    (name, name.split()[0], yard) for names, yard in ((CORES, 64), (COLONIES, 18), (OUTPOSTS, 6)) for name in names
]


def design(name, mass, points, **more):
    return {"name": name, "mass": mass, "hull": mass // 4, "thrust": 4, "points": points, **more}


FLEET = [
    (design("Carrier", 200, 690, fighters=["4 x interceptor", "2 x standard"]), 1),
    (design("Strike Carrier", 200, 690, fighters=["4 x attack", "2 x torpedo"]), 1),
    (design("Superdreadnought", 190, 642, fighters=["2 x torpedo"]), 1),
    (design("Dreadnought", 140, 472, fighters=["standard"]), 1),
    (design("Battleship", 120, 406), 2),
    (design("Transport", 120, 377, troops=32), 2),
]
SHEET = {
    "rules": "conquest",
    "seed": "sheet",
    "empires": [{"name": "Red"}, {"name": "Blue"}],
    "worlds": [
        {"name": name, "hex": hex, "kind": kind, "owner": "Red", "yard": yard}
        for (name, kind, yard), hex in zip(WORLDS, territory("0404"), strict=False)
    ]
    + [{"name": "Far", "hex": "0411", "kind": "homeworld", "owner": "Blue"}],
    "designs": [each for each, _ in FLEET]
    + [design("Heavy Cruiser", 80, 269), design("Escort Cruiser", 70, 219), design("Destroyer", 30, 100)]
    + [design("Frigate", 20, 61), design("Scout", 6, 21)]
    + [BUNDLED[name] for name in ("Weapon Platform", "Barbican", "Packhorse", "Ballista")],
    "fleets": [
        {"name": "Main", "owner": "Red", "at": "Home", "ships": [{"design": d["name"], "count": n} for d, n in FLEET]}
    ],
}


def sheet(**changes):
    return deepcopy(SHEET) | changes


def toml_file(contents):
    return Source("file.toml", tomli_w.dumps(contents))


class Books:
    """Red's budget, with no war going on. Each `month` gives the problems of its orders."""

    def __init__(self, contents=SHEET, **settings):
        form = checked(ConquestSetupForm, contents | {"settings": settings})
        self.turn, self.balances, self.postings, self.dice = 1, {}, [], Dice("books", 1)
        rules = Conquest(form.settings, TABLES)
        self.war = rules.war(rules.setup.start(form, self.context()))
        self.worlds = self.war.state.worlds

    def context(self):
        return Context(self.turn, self.dice, Ledger(self.balances, self.turn, self.postings), [], str)

    def month(self, **orders):
        command, problems = Command(self.war, "Red", self.context(), trial=True), Problems()
        form = checked(BudgetOrders, orders)
        income.open_turn(self.war, command.ctx)
        upkeep.pay_upkeep(command, form, problems)
        building.build(command, form, problems)
        stores.deliver_stores(self.war, command.ctx)
        assert list(faults(self.war)) == []
        self.turn += 1
        return " ".join(each.message for each in problems.found)

    @property
    def ships(self):
        return {ship.name: ship for ship, _ in self.war.ships_of("Red")}

    def posted(self, kind):
        return [each.amount for each in self.postings if each.kind == kind and "Red" in (each.payer, each.payee)]

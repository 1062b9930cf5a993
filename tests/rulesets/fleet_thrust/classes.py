"""Designs for the tests of owners, models, fighters and corrections."""

from fleetthrust.core.problems import Problems
from tests.rulesets.fleet_thrust.playing import play

KITE = {"name": "Kite", "mass": 80, "hull": 20, "thrust": 4, "points": 260}
ARK = {"name": "Ark", "mass": 100, "hull": 30, "thrust": 2, "systems": ["3 x hangar"], "fighters": ["3 x standard"]}
TANK = {"name": "Mule", "size": 3, "mobility": "fast tracked", "power": "HMT", "armour": 3}
TANK |= {"weapons": ["HKP/3 turret"], "systems": ["fire control basic"]}


def guards(**more):
    """The bundled Regular brigade, under another name."""
    design = play().state.brigade_types["regular"]
    platoons = [{"name": each.name, "elements": each.elements, "command": each.command} for each in design.platoons]
    return {"name": "Guards", "type": "regular", "platoons": platoons, **more}


def empires(models=None, treasury=5000):
    listed = [{"design": design, "count": count} for design, count in (models or {}).items()]
    return [{"name": "Red", "treasury": treasury, "models": listed}, {"name": "Blue", "treasury": treasury}]


def build(design, at="Forge", **more):
    return {"build": [{"design": design, "at": at, **more}]}


def choices(game, empire, order):
    ask = game.runner.ask_for(empire, None, Problems())
    return [each for each in game.runner.rules.orders.choices(game.runner.view(empire), ask) if each.order == order]


def caretakers_builds(game, empire):
    """Handed in, so they are known to be legal."""
    entry = game.runner.caretaker_orders(game.runner.ask_for(empire, None, Problems()))
    game.step(entry)
    return [each["design"] for each in entry.orders.get("build", []) for _ in range(each.get("count", 1))]

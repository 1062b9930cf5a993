"""The caretaker at work in a game from `playing`."""

from copy import deepcopy

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.autoplay import resolve_all
from fleetthrust.rulesets.fleet_thrust.caretaker.part import draft_orders


def drafted(game, empire="Red"):
    """Its orders before the last check, which would quietly drop a faulty one. None may be."""
    runner = game.runner
    view, dice = runner.view(empire), Dice(runner.game.seed, game.week).aside("caretaker")
    orders = draft_orders(runner.rules.war(view.state), empire, view.turn, view.balances, dice).orders
    assert game.check(empire, orders).problems == []
    return orders


def stand_in(game, weeks=1, empire="Red"):
    """For one empire, while the others are idle and dice settle the battles."""
    last = game.week + weeks
    while game.week < last and game.winners is None:
        if empire in (ask.empire for ask in game.runner.unanswered):
            before = deepcopy(game.state)
            orders = drafted(game, empire)
            assert game.state == before
            game.orders(empire, orders)
        resolve_all(game.turn().runner)
    return game


def goals(game, empire="Red"):
    """Where each squadron that has an order to sail is sent, or which one it chases."""
    moves = {each["unit"]: each for each in drafted(game, empire).get("move", [])}
    ends = {unit: moves.get(move.get("with"), move) for unit, move in moves.items()}
    return {unit: move.get("to") or move.get("chase") for unit, move in ends.items()}


def built(game, empire="Red"):
    return [each["design"] for each in drafted(game, empire).get("build", []) for _ in range(each.get("count", 1))]

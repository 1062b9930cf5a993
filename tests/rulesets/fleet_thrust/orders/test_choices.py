import tomllib

import pytest

from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.fleet_thrust.orders.choices import choices
from ftbridge.sheets.to_fill_in.orders_template import orders_template
from tests.rulesets.fleet_thrust.playing import Playing, brigade, play, squadron
from tests.support import ROOT


def kinds_offered(game, empire):
    """Switches on each example of the template in turn, and checks it."""
    offered = choices(game.war, empire, game.runner.game.balances)
    for choice in offered:
        lines = orders_template("Trial", game.week, Ask(empire), [choice]).splitlines()
        text = "\n".join(line.removeprefix("#") for line in lines)
        assert choice.order in tomllib.loads(text)
        assert game.check(empire, text).problems == [], text
    return {choice.order for choice in offered}


@pytest.mark.parametrize("money", [0, 15, 2000])
def test_every_example_is_valid_whatever_the_purse(money):
    game = play(
        squadrons=[
            squadron("Red", "Lance", "Cinder", "Battleship", "Cruiser", "2 x Scout"),
            squadron("Red", "Lift", "Cinder", "2 x Trooper"),
            squadron("Red", "Ferry", "0510", "Trooper"),
        ],
        brigades=[
            brigade("Red", "Foot", "Forge/1"),
            brigade("Red", "Horse", "Forge/1"),
            brigade("Red", "Guard", "Lift"),
        ],
    )
    build = [{"design": "Cruiser", "at": "Forge", "count": 3, "pay": 1}]
    game.orders("Red", build=build, embark=[{"unit": "Foot", "aboard": "Ferry"}]).turn()
    game.adjust("ship", name="Lance 1", hull_lost=5).adjust("ship", name="Lance 3", hull_lost=1)
    game.adjust("ship", name="Lance 4", remove=True).adjust("brigade", name="Horse", points=3000)
    game.adjust("money", empire="Red", amount=money - game.money("Red"))
    always = {
        "move",
        "land",
        "embark",
        "hold",
        "build",
        "instalment",
        "cancel",
        "transfer",
        "organise",
        "rename",
        "treaty",
    }
    offered = kinds_offered(game, "Red")
    assert offered >= always | {"first"}
    assert ("repair" in offered) == bool(money)


def test_no_transfer_is_offered_that_would_strand_troops():
    game = play(
        squadrons=[squadron("Red", "A", "0510", "2 x Trooper")], brigades=[brigade("Red", "Guard", "A", "elite")]
    )
    assert "transfer" not in kinds_offered(game, "Red")


def test_every_example_is_valid_through_a_war():
    game = Playing(tomllib.loads((ROOT / "samples" / "ember-reach.toml").read_text(encoding="utf-8")) | {"seed": "a"})
    while game.week < 7 and game.winners is None:
        for ask in game.runner.waiting:
            assert "treaty" in kinds_offered(game, ask.empire)
            game.step(game.runner.caretaker_orders(ask))
        game.turn(carry=True)

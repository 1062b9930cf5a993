"""What is forecast comes true."""

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.rulesets.conquest.economy.forecast import forecast
from tests.rulesets.conquest.war_games import Skirmish, generated, started


def comes_true(runner, empire):
    """With no more orders and no battles."""
    war = runner.rules.war(runner.game.state)
    foretold = forecast(war, empire, runner.game.turn, runner.game.balances)
    for sheet in foretold:
        while runner.game.turn <= sheet.turn:
            runner.play(journal.Turn())
        assert sheet in war.state.empires[empire].accounts
    return foretold


@pytest.mark.parametrize("settings", [{}, {"yard-mass": "size"}, {"upkeep-rounding": "per-ship"}])
@pytest.mark.parametrize("turns", [1, 2])
def test_what_is_forecast_is_paid_and_launched(settings, turns):
    runner = started(generated(2, **settings))
    for _ in range(turns):
        play_turn(runner, ["P2"])
    for fleet in runner.game.state.fleets.values():
        fleet.landing, fleet.on_contact = None, "loiter"
    runner.play(journal.Orders({"empire": "P1", "build": [{"design": "Halberd", "count": 3, "pay": [10, 0]}]}))
    runner.play(journal.Turn())
    assert any(each.finished for sheet in comes_true(runner, "P1") for each in sheet.outlays)


def test_the_forecast_in_mid_turn_has_that_turns_orders():
    game = Skirmish()
    game.fleet("Red", "Van", "0103", "Escort")
    game.fleet("Blue", "Picket", "0103", "Escort")
    game.order("Red", marines=[{"mass": 10, "at": "Ruby"}])
    game.turn()
    assert comes_true(game.runner, "Red")[0].savings == 500 - 10 - 10 * 5


def test_the_forecast_scraps_a_fleet_where_it_will_be():
    game = Skirmish()
    game.state.worlds["Ruby"].production = 0
    game.fleet("Red", "Van", "0101", *["Carrier"] * 20).bound_for = "0103"
    assert [each.scrap for each in comes_true(game.runner, "Red")] == [0, 0, 0]

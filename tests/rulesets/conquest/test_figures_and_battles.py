"""Marines, second battles, battles called off, the forecast and the warnings."""

import pytest

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.conquest.economy.forecast import forecast
from fleetthrust.rulesets.conquest.orders.form import MonthlyOrders
from tests.rulesets.conquest.budgeting import BUNDLED
from tests.rulesets.conquest.combat.test_engagements import names, siege
from tests.rulesets.conquest.war_games import Skirmish, generated, started


@pytest.mark.parametrize(("fate", "left"), [(Fate(marks={"hull": 9}), 400), (Fate("destroyed"), 0)])
def test_marines_die_only_with_their_ship(fate, left):
    game = Skirmish()
    van = game.fleet("Red", "Van", "0103", "Escort", "Trooper", marines=400, on_contact="attack")
    game.fleet("Blue", "Picket", "0103", "Escort", on_contact="loiter")
    game.turn()
    game.result("Red", {"Van 2": fate})
    game.turn()
    assert game.war.marines_in(van) == left


@pytest.mark.parametrize(("spear", "second"), [("loiter", []), ("attack", [["Spear 1"]])])
def test_only_a_fleet_that_ordered_attack_must_face_the_bases(spear, second):
    game = Skirmish()
    game.fleet("Red", "Van", "0105", "Carrier", on_contact="loiter")
    game.fleet("Red", "Spear", "0105", "Escort", on_contact=spear)
    game.fleet("Blue", "Forts", "0105", "Fort")
    game.fleet("Blue", "Guard", "0105", "Escort", on_contact="attack")
    game.turn()
    game.result("Red")
    assert [names(game.runner.battle(each))[0] for each in game.runner.pending] == second


def test_a_battle_called_off_beats_nobody_and_forces_no_second():
    game = Skirmish()
    guard = siege(game, "attack")
    game.runner.play(journal.CallOff(game.battle.id, "No table"))
    assert game.runner.pending == []
    game.turn()
    assert (game.runner.game.turn, guard.hex, game.state.marines) == (2, "0105", {"Van 2": 200})
    assert game.state.worlds["Post"].owner == "Blue"


def test_calling_off_a_pursuit_leaves_the_hexs_other_battle():
    game = Skirmish()
    game.fleet("Red", "Hound", "0103", "Escort", on_contact="attack")
    game.fleet("Blue", "Hare", "0103", "Freighter", on_contact="retreat").thrust = 0
    game.fleet("Blue", "Wall", "0103", "Escort", on_contact="loiter")
    game.turn()
    assert game.battle.scenario == "chase"
    game.runner.play(journal.CallOff(game.battle.id, "No table"))
    assert names(game.battle) == [["Hound 1"], ["Wall 1"]]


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


def warnings(runner, empire, **orders):
    review = runner.review(Ask(empire), checked(MonthlyOrders, {"empire": empire, **orders}))
    assert review.problems == []
    return review.warnings


@pytest.mark.parametrize(
    ("change", "cause"), [({"ftl": False}, "no FTL"), ({"fighters": ["standard"]}, "no fighters for 2 hangars")]
)
def test_a_useless_design_is_warned_of(change, cause):
    runner = started(generated(2))
    runner.play(journal.Adjust("new-design", BUNDLED["Rookery"] | {"name": "Folly", **change}, "a test"))
    assert warnings(runner, "P1", build=[{"design": "Rookery"}]) == []
    (warning,) = warnings(runner, "P1", build=[{"design": "Folly"}])
    assert cause in warning


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ({"scrap": [{"unit": "Van"}]}, "returns nothing"),
        ({"marines": [{"mass": 1, "at": "Ruby"}]}, "no ship with troop space"),
        ({"yard": [{"mass": 50, "at": "Waste"}]}, "cap will be 0"),
    ],
)
def test_wasted_money_is_warned_of(orders, cause):
    game = Skirmish()
    game.state.worlds["Waste"].owner = "Red"
    game.fleet("Red", "Van", "0103", "Escort")
    (warning,) = warnings(game.runner, "Red", **orders)
    assert cause in warning

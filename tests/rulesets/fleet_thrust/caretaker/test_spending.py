"""What it does with its money. Red opens with 824, a month's income from Forge."""

import pytest

from tests.rulesets.fleet_thrust.caretaking import built, drafted, stand_in
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, colony, play, squadron

BUILDER = {
    "name": "Mason",
    "mass": 50,
    "hull": 10,
    "thrust": 4,
    "merchant": True,
    "systems": ["cargo 21", "builder 300"],
}
RICH = [{"name": "Red", "treasury": 3000}, {"name": "Blue"}]


@pytest.mark.parametrize("locked", [False, True])
def test_it_builds_militia_lift_troops_and_warships_with_or_without_budget_lock(locked):
    game = stand_in(play(budget_lock=locked), 8)
    kinds = [each.type for each in game.war.brigades_of("Red")]
    designs = {ship.design for ship, _ in game.war.ships_of("Red")}
    assert kinds.count("militia") == 6
    assert "regular" in kinds
    assert "Trooper" in designs
    assert designs & {"Cruiser", "Raptor"}
    assert not designs & {"Monitor", "Fort", "Battleship"}  # none could keep up


def test_under_budget_lock_it_has_money_for_a_repair_in_mid_month():
    fleets = [squadron("Red", "Lance", "Cinder"), squadron("Blue", "Pike", "Cinder", "Scout")]
    game = play(budget_lock=True, squadrons=fleets)
    game.orders("Red", drafted(game)).turn()
    game.result(held_by="Red", ships=[{"name": "Lance 1", "hull_lost": 8}, {"name": "Pike 1", "status": "destroyed"}])
    assert stand_in(game.turn()).ship("Lance 1").hull_lost == 0


def test_it_builds_no_more_than_it_can_keep_and_researches_with_the_rest():
    fleets = [squadron("Red", f"Fleet {letter}", "Cinder", "4 x Cruiser") for letter in "ABCDEFGH"]  # 800 a month
    game = play(empires=RICH, squadrons=fleets, peace=[["Red", "Blue"]])
    assert set(built(game)) == {"militia"}
    assert drafted(game)["research"] == [{"dice": 3}]


def test_it_does_not_research_while_the_yards_can_use_the_money():
    assert "research" not in drafted(play())


def test_it_leaves_the_money_for_its_players_research_and_stockpiles():
    plans = {"research": {"dice": 2, "repeat": True}, "stockpile": [{"to": "repair", "amount": 200, "monthly": True}]}
    game = stand_in(play(budget_lock=True).orders("Red", plans).turn(4))
    assert [each.turn for each in game.postings("Red", "research")] == [1, 5]
    assert game.runner.game.balances["Red"]["repair"] == 400


def test_it_builds_only_classes_that_its_player_has_miniatures_of():
    empires = [RICH[0] | {"models": [{"design": "Raptor", "count": 6}]}, RICH[1]]
    assert set(built(play(empires=empires))) - {"militia", "regular", "Trooper"} == {"Raptor"}


def test_it_builds_a_builder_and_founds_a_colony():
    systems = [*SMALL_MAP["systems"], {"name": "Near", "hex": "0509"}]
    sites = [{"name": "Hope", "at": "Near"}, {"name": "Theirs", "at": "Tarn.S"}]
    game = stand_in(play(systems=systems, sites=sites, designs=[BUILDER], peace=[["Red", "Blue"]]), 16)
    assert (game.colony("Hope").owner, list(game.state.sites)) == ("Red", ["Theirs"])


def test_with_no_yard_it_has_a_builder_put_one_up():
    game = play(
        colonies=[colony("Red", "Forge", "Cinder", 6), colony("Blue", "Haven", "Tarn")],
        designs=[BUILDER],
        squadrons=[squadron("Red", "Works", "Cinder", "Mason")],
    )
    assert stand_in(game, 3).colony("Forge").yard == 500

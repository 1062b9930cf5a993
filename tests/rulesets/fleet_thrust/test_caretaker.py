import pytest

from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron
from tests.rulesets.fleet_thrust.soak import soak


def stand_in(game, weeks=1):
    for _ in range(weeks):
        game.step(game.runner.caretaker_orders(game.runner.waiting[0])).turn()
    return game


def test_it_ships_its_troops_to_the_nearest_prize_and_takes_it():
    game = play(
        colonies=[colony("Red", "Forge", "Cinder"), colony("Blue", "Haven", "Tarn"), colony(None, "Prize", "Cinder.S")],
        squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")],
        brigades=[brigade("Red", "Marines", "Forge/1")],
    )
    assert stand_in(game, 2).colony("Prize").owner == "Red"


def test_it_mends_ships_at_a_yard():
    game = play(squadrons=[squadron("Red", "Lance", "Cinder"), squadron("Blue", "Pike", "Cinder", "Scout")]).turn()
    game.result(held_by="Red", ships=[{"name": "Lance 1", "hull_lost": 8}, {"name": "Pike 1", "status": "destroyed"}])
    assert stand_in(game.turn()).ship("Lance 1").hull_lost == 0


def test_it_leaves_an_empire_at_peace_alone():
    game = play(peace=[["Red", "Blue"]], squadrons=[squadron("Red", "Lance", "Cinder")])
    assert stand_in(game).where("Lance") == "Cinder"


def test_an_empire_with_nothing_holds():
    game = play(colonies=[colony("Blue", "Haven", "Tarn")])
    assert set(game.runner.caretaker_orders(game.runner.waiting[0]).orders) == {"empire", "turn", "ask"}


@pytest.mark.parametrize("players", range(2, 9))
def test_whole_wars_keep_the_state_and_the_books_sound(players):
    game = soak(players, ("open", "lanes")[players % 2], f"{players} players", weeks=24 // players)
    assert game.winners
    assert game.runner.record.settled

from fleetthrust.core.engine.journal import CallOff
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron


def called_off(game, battle="T1-1"):
    return game.step(CallOff(battle, "a test"))


def meeting():
    return play(squadrons=[squadron("Red", "Lance", "1010"), squadron("Blue", "Wall", "1010")]).turn()


def landing(guard):
    """Red's landing on Haven, T1-2, waits on the naval battle with Blue's guard."""
    game = play(
        squadrons=[squadron("Red", "Lift", "Tarn", "Trooper", "Cruiser"), squadron("Blue", "Wall", "Tarn", guard)],
        brigades=[brigade("Red", "Foot", "Lift"), brigade("Blue", "Guard", "Haven/1")],
    )
    return game.orders("Red", land=[{"unit": "Foot", "at": "Haven/1"}]).turn()


def test_it_brings_no_losses_experience_or_upkeep():
    game = called_off(meeting())
    ships = [game.ship(name) for name in ("Lance 1", "Wall 1")]
    assert [(each.hull_lost, each.crew, each.fought) for each in ships] == [(0, "trained", False)] * 2
    assert (game.pending, game.state.empires["Red"].government.fought) == ([], False)


def test_the_forces_stay_and_fight_next_week():
    game = called_off(meeting()).turn()
    assert (game.week, game.where("Lance"), game.where("Wall")) == (2, "1010", "1010")
    assert game.turn().pending == ["T2-1"]


def test_a_carried_battle_frees_its_units_at_once():
    game = called_off(meeting().turn(carry=True))
    game.orders("Red", move=[{"unit": "Lance", "to": "1008"}]).turn()
    assert (game.week, game.pending, game.runner.game.carried) == (3, [], {})


def test_a_landing_that_waited_goes_in_under_its_own_number():
    game = called_off(landing("Scout"))
    assert (game.pending, game.where("Foot")) == (["T1-2"], "Haven/1")
    called_off(game, "T1-2").turn()
    assert (game.brigade("Foot").points, game.brigade("Foot").fought) == (6000, False)
    assert game.colony("Haven").owner == "Blue"


def test_a_landing_that_enemy_ships_still_bar_is_off_too_and_its_order_stands():
    game = called_off(landing("Cruiser"))
    assert (game.state.engagements, game.where("Foot")) == ({}, "aboard Lift")
    assert "T1-2" in game.news
    assert game.brigade("Foot").id in game.state.marches


def test_a_boarding_leaves_the_troops_in_their_ships():
    ships = [squadron("Red", "Lift", "Marl", "Trooper", "Cruiser"), squadron("Blue", "Keep", "Marl", "Fort")]
    game = play(squadrons=ships, brigades=[brigade("Red", "Foot", "Lift")])
    called_off(game.orders("Red", board=[{"unit": "Foot", "base": "Keep"}]).turn())
    assert game.battle().scenario == "boarding"
    called_off(game, "T1-2")
    assert (game.pending, game.where("Foot"), game.squadron("Keep").owner) == ([], "aboard Lift", "Blue")

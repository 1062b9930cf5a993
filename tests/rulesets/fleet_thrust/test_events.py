"""The kinds and subjects that a gazette is built on."""

from fleetthrust.core.output.events import News
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron


def about(game, kind):
    return [event.about for event in game.runner.record.events if event.kind is kind]


def test_a_prize_names_its_captor_and_its_loser():
    game = play(squadrons=[squadron("Red", "Lance", "0510"), squadron("Blue", "Pike", "0510")]).turn()
    game.result(held_by="Red", ships=[{"name": "Pike 1", "captured_by": "Red"}])
    [prize], [loss] = about(game, News.PRIZE), about(game, News.LOSS)
    assert (prize["empire"], prize["other"], prize["unit"], prize["place"]) == ("Red", "Blue", "Pike 1", "0510")
    assert loss == {"empire": "Blue", "place": "0510", "force": "Pike"}


def test_a_neutral_colony_is_taken_from_nobody():
    colonies = [*SMALL_MAP["colonies"], colony(None, "Moor", "Marl")]
    game = play(colonies=colonies, brigades=[brigade("Red", "First", "Moor/1")]).turn()
    assert about(game, News.CONQUEST) == [{"empire": "Red", "place": "Moor"}]


def test_a_launch_names_the_ship_and_its_yard():
    game = play().orders("Red", build=[{"design": "Scout", "at": "Forge", "name": "Wren"}]).turn(8)
    [launch] = about(game, News.LAUNCH)
    assert (launch["empire"], launch["place"], launch["unit"]) == ("Red", "Forge", "Wren")

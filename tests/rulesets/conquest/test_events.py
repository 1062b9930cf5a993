"""The kinds and subjects of what is told."""

import pytest

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.output.events import News
from tests.rulesets.conquest.war_games import Skirmish


def told(game, kind):
    return [(each.about, each.public) for each in game.runner.record.events if each.kind is kind]


def test_a_claim_is_a_public_conquest_and_the_move_to_it_is_private(game):
    game.fleet("Red", "Van", "0101", "Trooper", marines=10)
    game.order("Red", move=[{"fleet": "Van", "to": "Waste"}], land=[{"fleet": "Van"}])
    game.turn()
    assert told(game, News.MOVE) == [({"empire": "Red", "force": "Van", "place": "Waste"}, False)]
    assert told(game, News.CONQUEST) == [({"empire": "Red", "place": "Waste"}, True)]


def test_a_launch_names_the_ship_its_fleet_and_the_yard(game):
    game.state.worlds["Ruby"].yard = 100
    game.order("Red", build=[{"design": "Escort", "name": "Dart", "at": "Ruby"}])
    game.turn()
    launch = {"empire": "Red", "unit": "Dart", "force": "Ruby Guard", "place": "Ruby"}
    assert told(game, News.LAUNCH) == [(launch, False)]


def test_a_scan_names_no_fleet_and_lost_marines_name_their_ship(game):
    game.fleet("Red", "Van", "0103", "Escort", "Trooper", marines=40, on_contact="attack")
    game.fleet("Blue", "Picket", "0103", "Escort", on_contact="loiter")
    game.turn()
    assert told(game, News.SIGHTING) == [({"empire": each, "place": "0103"}, False) for each in ("Blue", "Red")]
    game.result("Red", {"Van 2": Fate("destroyed")})
    assert ({"empire": "Red", "unit": "Van 2"}, False) in told(game, News.LOSS)


@pytest.mark.parametrize(("production", "about"), [(500, {"empire": "Blue"}), (550, {})])
def test_a_victory_names_its_winner_unless_it_is_shared(production, about):
    game = Skirmish(turn_limit=1)
    game.state.worlds["Ruby"].production = production
    game.turn()
    assert (about, True) in told(game, News.VICTORY)

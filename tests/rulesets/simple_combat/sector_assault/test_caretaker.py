"""Sector Assault's caretaker, its seats and the referee's adjustments, in small positions."""

import pytest

from fleetthrust.core.analysis.trial_games import play_out
from fleetthrust.core.engine import journal
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.simple_combat.sector_assault.rules import SectorAssault
from tests.rulesets.simple_combat.sector_assault.test_rules import TABLES, Game


@pytest.fixture
def game(monkeypatch):
    return Game(monkeypatch)


def orders(game, empire="Red"):
    entry = game.runner.caretaker_orders(Ask(empire))
    game.runner.play(entry)
    return {key: given for key, given in entry.orders.items() if key not in ("empire", "turn", "ask")}


def adjust(game, what, **change):
    game.runner.play(journal.Adjust(what, change, "test"))


def test_it_builds_a_yard_first_and_mends_meanwhile(game):
    game.war.ships("Red")[0].damage = 5
    assert orders(game) == {"build": [{"at": "A"}], "repair": [{"unit": "A force"}]}


def test_it_leaves_four_guards_with_a_yard_alike_at_either_end(game):
    game.add(design="SY")
    game.add(design="SY", empire="Blue", at="E")
    game.add(4)
    game.add(4, empire="Blue", at="E")
    assert orders(game) == {"move": [{"unit": "A force", "to": "Gap 1", "count": 6}]}
    assert orders(game, "Blue") == {"move": [{"unit": "E force", "to": "Gap 4", "count": 6}]}


def test_the_damaged_wait_at_the_yard(game):
    game.add(design="SY")
    game.add(4)
    for ship in game.war.ships("Red")[:5]:
        ship.damage = 5
    assert orders(game) == {}


def test_it_attacks_an_enemy_system_only_with_a_full_fleet(game):
    game.add(design="SY")
    game.state.spaces[2].holder, game.faces["reserves"] = "Blue", 1
    game.add(3)
    assert orders(game) == {}
    game.add()
    assert orders(game) == {"move": [{"unit": "A force", "to": "Gap 1", "count": 6}]}


def test_survivors_fall_back_on_the_yard(game):
    game.add(design="SY")
    game.state.spaces[2].holder = "Blue"
    for ship in game.war.ships("Red")[:2]:
        ship.at = 1
    game.faces["reserves"] = 1
    assert orders(game) == {"move": [{"unit": "Gap 1 force", "to": "A"}]}


@pytest.mark.parametrize(("idle", "winner"), [("Red", "Blue"), ("Blue", "Red")])
def test_it_beats_an_idle_side(idle, winner):
    setup = {"rules": "sector-assault", "empires": [{"name": "Red"}, {"name": "Blue"}]}
    trials = [
        play_out(SectorAssault, journal.Start(setup | {"seed": seed}, TABLES), 100, [idle]) for seed in "abcdefghij"
    ]
    won = [each for each in trials if each.winners == [winner]]
    assert won  # random fleets beat it in some games
    assert max(each.battles for each in won) >= 5  # one at least for each system


def test_systems_count_before_points(game):
    game.add(3, empire="Blue", at="E")
    game.state.spaces[2].holder = "Red"
    scores = game.runner.rules.reports.scores(game.state)
    assert scores["Red"] > scores["Blue"]


def test_a_third_player_is_told_to_take_over(game):
    with pytest.raises(Refused, match=r"two sides.*take over"):
        game.runner.play(journal.Join("Green"))


def test_disbanding_leaves_a_solo_game(game):
    game.add(design="SY", empire="Blue", at="E")
    adjust(game, "money", empire="Blue", amount=5)
    game.runner.play(journal.Leave("Blue", disband=True))
    assert (game.runner.empires, game.runner.waiting) == (["Red", "Invaders"], [Ask("Red")])
    assert "Blue" not in repr(game.state)
    assert game.runner.game.balances["Blue"] == {"treasury": 0}
    game.turn()
    assert game.runner.winners is None


@pytest.mark.parametrize(("at", "held", "start"), [(None, [6, 8], 8), ("c", [4, 6], 4)])
def test_a_newcomer_matches_its_rival(game, at, held, start):
    game.runner.play(journal.Leave("Blue", disband=True))
    game.state.spaces[2].holder, game.red.convoys_stopped = "Red", 2
    game.add(design="SY")
    game.add(design="SY", at="B")
    game.add(3)
    game.runner.play(journal.Join("Green", at))
    war = game.war
    assert (war.held("Green"), len(war.ships("Green", start))) == (held, 9)
    assert (war.score("Green"), war.disadvantage("Green")) == (2 + 9, 2)
    game.turn()


def test_a_newcomer_needs_a_free_system(game):
    game.runner.play(journal.Leave("Blue", disband=True))
    for at in ("A", "Gap 2"):
        with pytest.raises(Refused, match="free of Red: E, D, C or B"):
            game.runner.play(journal.Join("Green", at))
    for name in "BCDE":
        adjust(game, "holder", system=name, empire="Red")
    with pytest.raises(Refused, match="holds every system"):
        game.runner.play(journal.Join("Green"))


def test_the_referee_changes_a_ship(game):
    ship = game.war.ships("Red")[0]
    adjust(game, "ship", name=ship.name, hull=25, damage=20, parties=1, rename="Ash")
    assert (ship.name, ship.track, ship.parties) == ("Ash", "20/25", 1)
    with pytest.raises(Refused, match="4 boarding parties at most"):
        adjust(game, "ship", name="Ash", parties=5)
    adjust(game, "ship", name="Ash", damage=25)
    assert len(game.war.ships("Red")) == 5


def test_the_referee_takes_a_system_away_with_its_unfinished_yard(game):
    game.turn(build=[{"at": "A"}])
    adjust(game, "holder", system="A", empire="nobody")
    assert (game.state.spaces[0].holder, game.state.spaces[0].site) == (None, None)


def test_the_referee_sets_convoys_and_prizes(game):
    adjust(game, "convoys", empire="Red", stopped=2, freighters=3)
    assert game.war.disadvantage("Red") == 3

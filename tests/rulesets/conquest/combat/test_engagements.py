import pytest

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.engine import journal
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.conquest.combat import engagements
from tests.rulesets.conquest.war_games import Skirmish, names, rolling, siege

SUNK = Fate("destroyed")


def test_a_fleet_is_seen_two_hexes_off_and_counted_only_in_the_same_hex(game):
    for hex in ("0101", "0103", "0104"):
        game.fleet("Blue", f"At {hex}", hex, "Escort", "Cruiser", "Trooper", "Carrier", marines=5)
    seen = game.runner.view("Red").state
    assert {f.hex: (f.scan, f.ships) for f in seen.fleets.values()} == {"0101": ([1, 2, 1], []), "0103": ([], [])}
    assert (seen.marines, seen.worlds["Post"].yard) == ({}, 0)


def test_only_an_empire_without_a_standing_choice_is_asked(game):
    game.fleet("Red", "Van", "0103", "Escort")
    game.fleet("Blue", "Picket", "0103", "Escort", on_contact="loiter")
    game.turn()
    assert game.runner.waiting == [Ask("Red", "scan")]
    game.order("Red", stance=[{"fleet": "Van", "choice": "attack"}])
    game.turn()
    assert (game.battle.scenario, names(game.battle)) == ("meeting", [["Van 1"], ["Picket 1"]])


def test_the_thrust_4_runner_is_caught_by_the_thrust_6_chaser_alone(game):
    game.fleet("Red", "Hound", "0103", "Escort", "Cruiser").stance = "attack"
    hare = game.fleet("Blue", "Hare", "0103", "Escort", "Escort", "Cruiser")
    hare.stance = "retreat"
    engagements.next_battle(game.war, "0103", rolling(3, 4))
    assert (game.battle.scenario, names(game.battle)) == ("chase", [["Hound 1"], ["Hare 3"]])
    assert engagements.pursuit({"a": 9, "b": 7}, {"x": 10, "y": 9, "z": 8}) == (["a"], ["z"])


def test_chasers_who_hold_their_thrust_to_4_catch_nothing(game):
    hound = game.fleet("Red", "Hound", "0103", "Escort", "Cruiser")
    hound.stance, hound.thrust = "attack", 4
    game.fleet("Blue", "Hare", "0103", "Cruiser").stance = "retreat"
    engagements.next_battle(game.war, "0103", rolling(4, 4))
    assert game.runner.pending == []


def test_an_owner_who_does_not_attack_fights_in_orbit_and_may_lose_the_yard(game):
    siege(game, "loiter")
    assert (game.battle.scenario, names(game.battle)[1]) == ("assault", ["Forts 1", "Guard 1", "Post Yard"])
    game.result("Red", {"yard/0105": SUNK, "Van 2": SUNK})
    post = game.state.worlds["Post"]
    assert (post.yard, game.war.yard_is_barred(post, "Blue"), game.state.marines) == (0, True, {})


def test_bases_that_missed_the_battle_force_a_second_and_bar_the_landing(game):
    guard = siege(game, "attack")
    assert game.battle.scenario == "meeting"
    game.result("Red")
    assert (game.battle.scenario, names(game.battle)[1]) == ("assault", ["Forts 1", "Post Yard"])
    game.result("Red")
    game.turn()
    assert (guard.hex, game.state.worlds["Post"].owner, game.state.marines) == ("0106", "Blue", {"Van 2": 200})


def test_dice_fight_until_a_side_has_lost_half(game):
    fleets = [game.fleet(name, name, "0103", *["Escort"] * 12, on_contact="attack") for name in ("Red", "Blue")]
    game.turn()
    game.runner.play(journal.Resolve(game.battle.id))
    left = {fleet.owner: game.war.value(fleet.ships) for fleet in fleets}
    assert min(left.values()) <= 600
    assert left[game.runner.record.settled[0].outcome.held_by] == max(left.values())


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

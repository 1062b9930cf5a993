import pytest

from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron


def fed(at, *enemies, **keys):
    return play(squadrons=[squadron("Red", "Lance", at), *enemies], **keys).squadron("Lance").in_supply


@pytest.mark.parametrize(("at", "in_supply"), [("0313", True), ("0314", False)])
def test_a_colony_at_0303_supplies_as_far_as_0313(at, in_supply):
    home = {"systems": [{"name": "Cinder", "hex": "0303"}], "colonies": [colony("Red", "Forge", "Cinder")]}
    assert fed(at, **home) is in_supply


@pytest.mark.parametrize(
    ("enemy", "posture", "in_supply"),
    [("Cruiser", "normal", False), ("Cruiser", "raid", False), ("11 x Scout", "normal", True)],
)
def test_250_armed_points_in_either_posture_cut_the_line(enemy, posture, in_supply):
    assert fed("0515", squadron("Blue", "Pike", "0510", enemy, posture=posture)) is in_supply


def test_a_line_may_go_round_the_enemy():
    assert fed("0514", squadron("Blue", "Pike", "0510"))


def test_a_units_own_hex_never_blocks():
    assert fed("0515", squadron("Blue", "Pike", "0515"))


def test_a_blockaded_planet_feeds_only_its_own_hex():
    blockade = squadron("Blue", "Pike", "Cinder")
    assert (fed("Cinder", blockade), fed("Cinder.N", blockade)) == (True, False)


@pytest.mark.parametrize(("hexes", "in_supply"), [(1, False), (2, True)])
def test_a_planetary_hex_with_an_enemy_brigade_in_it_feeds_nobody(hexes, in_supply):
    troops = [brigade("Red", "Guard", "Forge/1"), brigade("Blue", "Marines", "Forge/1")]
    game = play(colonies=[colony("Red", "Forge", "Cinder", hexes=hexes)], brigades=troops)
    assert game.brigade("Guard").in_supply is in_supply


def test_a_beachhead_is_a_source():
    troops = [brigade("Red", "Marines", "Lift"), brigade("Blue", "Guard", "Haven/1")]
    game = play(supply_range=3, squadrons=[squadron("Red", "Lift", "Tarn", "Trooper")], brigades=troops)
    assert not game.brigade("Marines").in_supply
    game.orders("Red", 'land = [{unit = "Marines", at = "Haven/2"}]').turn()
    assert game.brigade("Marines").in_supply


def test_supply_is_traced_after_the_move_and_shows_in_the_pack():
    game = play(squadrons=[squadron("Red", "Lance", "0515", admiral=2), squadron("Blue", "Pike", "0516")])
    battle = game.orders("Red", 'move = [{unit = "Lance", to = "0516"}]').turn().battle()
    assert battle.briefing[-1].table.rows[0] == ["Red", "+1", "best admiral +2, out of supply -1"]

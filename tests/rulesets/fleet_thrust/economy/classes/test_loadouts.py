"""Fleet Book 1 prices a group of standard fighters or interceptors at 18, and a heavy one at 30."""

import pytest

from fleetthrust.ships.loadout import as_fielded
from tests.rulesets.fleet_thrust.classes import ARK, build, choices, empires
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron


def with_ark(at="Cinder", **keys):
    return play(empires=empires(), designs=[ARK], squadrons=[squadron("Red", "A", at, "Ark", "Scout")], **keys)


def groups(game, name):
    return game.war.design_of(game.ship(name)).fighters


def test_a_carrier_is_built_and_priced_with_the_fighters_ordered():
    game = with_ark().orders("Red", **build("Ark", name="New", fighters="heavy")).turn()
    assert game.colony("Forge").slips[0].cost == game.state.designs["Ark"].points + 3 * 30
    assert groups(game.turn(2), "New") == ["heavy"] * 3
    assert groups(game, "A 1") == ["standard"] * 3


def test_a_reload_buys_the_changed_groups_whole_and_makes_up_the_rest():
    game = with_ark()
    game.ship("A 1").fighters_lost = {"G1": 2, "G3": 1}
    game.orders("Red", reload=[{"unit": "A", "fighters": ["1 x heavy"]}]).turn()
    assert groups(game, "A 1") == ["standard", "standard", "heavy"]
    assert [each.amount_for("Red") for each in game.postings("Red", "repair")] == [-(30 + 2 * 3)]
    assert (game.ship("A 1").fighters_lost, game.state.next_loadouts) == ({}, {})


def test_a_squadron_sent_home_changes_its_fighters_there():
    game = with_ark("0507").orders("Red", reload=[{"unit": "A", "at": "home", "fighters": "interceptor"}]).turn()
    assert groups(game, "A 1") == ["standard"] * 3
    assert groups(game.turn(3), "A 1") == ["interceptor"] * 3


def test_an_enemy_learns_of_them_in_battle_and_no_sooner():
    game = with_ark(fog=True).orders("Red", reload=[{"unit": "A 1", "fighters": "heavy"}]).turn()
    game.adjust("new-ship", owner="Blue", design="Cruiser", at="Cinder")
    assert game.runner.view("Blue").state.loadouts == {}
    game.turn()
    battle = game.runner.rules.combat.battle(game.runner.view("Blue").state, game.pending[0])
    ark = next(unit for unit in battle.units if unit.design == "Ark")
    assert (ark.fighter_value, as_fielded(game.state.designs["Ark"], ark).fighters) == (90, ["heavy"] * 3)


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        (build("Ark", fighters="4 x heavy"), "room for 3"),
        (build("Ark", fighters="hevy"), '"hevy"'),
        (build("Scout", fighters="heavy"), "no hangar"),
        (build("militia", fighters="heavy"), "brigade"),
        ({"reload": [{"unit": "A 2", "fighters": "heavy"}]}, "no hangar"),
        ({"reload": [{"unit": "Nobody", "fighters": "heavy"}]}, '"Nobody"'),
    ],
)
def test_a_bad_loadout_is_refused(orders, cause):
    assert cause in with_ark(brigades=[brigade("Red", "B", "Forge/1")]).refused("Red", **orders)


def test_the_template_offers_it():
    assert "fighters" in choices(with_ark(), "Red", "reload")[0].example


def test_fighters_with_an_option_are_priced_as_a_design_with_them_is():
    kind = "long range interceptor"
    game = play(empires=empires(), designs=[ARK, ARK | {"name": "Model", "fighters": [f"3 x {kind}"]}])
    game.orders("Red", **build("Ark", fighters=kind)).turn()
    model = game.state.designs["Model"]
    assert game.colony("Forge").slips[0].cost == model.points + model.fighter_points > model.points + 3 * 18

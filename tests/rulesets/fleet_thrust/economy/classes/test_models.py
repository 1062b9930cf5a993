from collections import Counter

from tests.rulesets.fleet_thrust.classes import KITE, build, caretakers_builds, choices, empires
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron


def limited(models, **keys):
    return play(empires=empires(models), models_limit=True, **keys)


def test_ships_in_service_and_on_order_count_against_the_collection():
    game = limited({"Cruiser": 3}, squadrons=[squadron("Red", "A", "Cinder")])
    assert "makes 4" in game.refused("Red", **build("Cruiser", count=3))
    assert "0 miniatures" in game.refused("Red", **build("Scout"))
    assert "0 miniatures" in game.refused("Red", upgrade=[{"unit": "A 1", "design": "Monitor"}])
    assert choices(game, "Red", "build")[0].options["design"] == ["Cruiser", "militia", "regular", "elite"]
    game.orders("Red", **build("Cruiser", count=2)).turn()
    assert "makes 4" in game.refused("Red", **build("Cruiser"))
    game.adjust("models", empire="Red", design="Cruiser", count=4)
    assert (
        game.check("Red", **build("Cruiser")).problems == game.check("Blue", **build("Scout", "Haven")).problems == []
    )


def test_a_brigade_needs_a_model_of_each_vehicle():
    vehicles = {"Dray old tank": 12, "Tinker mortar truck": 6, "Reeve command car": 2}  # a Militia has 8, 3 and 1
    game = limited(vehicles, brigades=[brigade("Red", "Home", "Forge/1", "militia")])
    assert "by 4 x Dray old tank." in game.refused("Red", **build("militia"))
    game.adjust("models", empire="Red", design="Dray old tank", count=16)
    assert game.check("Red", **build("militia")).problems == game.check("Red", **build("Scout")).problems == []


def test_without_the_setting_a_short_army_is_a_warning():
    [warning] = play(empires=empires({"Dray old tank": 5})).check("Red", **build("militia")).warnings
    assert "3 x Dray old tank" in warning


def test_the_caretaker_builds_up_to_the_collection():
    models = {"Cruiser": 2, "Raptor": 1, "Dray old tank": 16, "Tinker mortar truck": 6, "Reeve command car": 2}
    game = limited(models, squadrons=[squadron("Red", "A", "Cinder")])
    assert Counter(caretakers_builds(game, "Red")) == {"Cruiser": 1, "Raptor": 1, "militia": 2}


def stand_ins(game):
    return next(each.table.rows for each in game.battle().briefing if each.title == "Stand-ins")


def test_a_cruiser_takes_a_battlecruiser_before_a_troopship_of_its_own_mass():
    designs = [
        {"name": "Hulk", "mass": 80, "hull": 16, "thrust": 2, "points": 200, "troops": 40},
        {"name": "Titan", "mass": 105, "hull": 30, "thrust": 4, "points": 350},
    ]
    fleets = [squadron("Red", "A", "1010", "Cruiser", "Trooper"), squadron("Blue", "B", "1010")]
    game = play(empires=empires({"Hulk": 1, "Titan": 1}), designs=designs, squadrons=fleets).turn()
    assert [row[1:] for row in stand_ins(game)] == [
        ["A 1 (Cruiser)", "a spare Titan"],
        ["A 2 (Trooper)", "a spare Hulk"],
    ]


def test_a_prize_uses_its_old_owners_model_and_none_of_its_captors():
    fleets = [squadron("Red", "A", "1010"), squadron("Blue", "B", "1010", "Kite", "Cruiser")]
    game = limited({"Cruiser": 1, "Raptor": 1, "Kite": 1}, designs=[KITE], squadrons=fleets).turn()
    game.result(held_by="nobody", ships=[{"name": "B 1", "captured_by": "Red"}]).turn()
    assert game.check("Red", **build("Kite")).problems == []
    assert stand_ins(game.turn()) == [["Red", "B 1 (Kite)", "the miniature of its old owner, Blue"]]


def test_vehicles_get_stand_ins_with_the_same_job():
    models = {"Dray old tank": 5, "Lurcher medium tank": 9, "Bittern howitzer": 2, "Steward command vehicle": 1}
    troops = [brigade("Red", "A", "Forge/1", "militia"), brigade("Blue", "B", "Forge/1", "militia")]
    assert [row[1:] for row in stand_ins(play(empires=empires(models), brigades=troops).turn())] == [
        ["3 x Dray old tank", "a spare Lurcher medium tank"],
        ["2 x Tinker mortar truck", "a spare Bittern howitzer"],
        ["1 x Tinker mortar truck", "a spare Lurcher medium tank"],
        ["1 x Reeve command car", "a spare Steward command vehicle"],
    ]

"""Money that need not be spent: warnings, the fee for a starting class, and a hulk's upkeep."""

from dataclasses import asdict

import pytest

from ftbridge.store.upgrades import format_1
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron

RICH = [{"name": "Red", "treasury": 3000}, {"name": "Blue", "treasury": 3000}]
OWN = {"name": "Own", "mass": 60, "hull": 18, "thrust": 4, "points": 200, "book": False}
FRAME = {"name": "Odd", "mass": 60, "hull": 18, "thrust": 4}


def build(design, at="Forge", **more):
    return {"build": [{"design": design, "at": at, **more}]}


@pytest.mark.parametrize(
    ("design", "words"),
    [
        ({"systems": ["2 x hangar"], "fighters": ["standard"]}, "1 hangar with no fighters"),
        ({"systems": ["hangar"], "fighters": ["standard"]}, None),
        ({"thrust": 0, "points": 100}, "never move"),
        ({"systems": ["beam 1"]}, "no firecon"),
        ({"systems": ["beam 1", "firecon"]}, None),
    ],
)
def test_a_class_that_pays_for_what_it_cannot_use(design, words):
    warnings = play(empires=RICH, designs=[FRAME | design]).check("Red", build("Odd")).warnings
    assert [words in each for each in warnings] == ([True] if words else [])


@pytest.mark.parametrize("orders", [build("Cruiser"), {"enlarge": [{"at": "Forge", "capacity": 100}]}])
def test_spending_at_an_invaded_colony(orders):
    assert play(empires=RICH).check("Red", orders).warnings == []
    game = play(empires=RICH, brigades=[brigade("Red", "Foot", "Forge/1"), brigade("Blue", "Horde", "Forge/4")])
    (warning,) = game.check("Red", orders).warnings
    assert "Forge is invaded" in warning


def test_a_ship_that_comes_too_late_or_never():
    assert play(empires=RICH, turn_limit=3).check("Red", build("Cruiser")).warnings == []
    assert "after week 2" in play(empires=RICH, turn_limit=2).check("Red", build("Cruiser")).warnings[0]
    assert "will not be ready" in play(empires=RICH).check("Red", build("Cruiser", pay=0)).warnings[0]


def test_a_starting_class_has_no_design_fee_for_its_owner_even_when_its_ships_are_gone():
    game = play(empires=RICH, designs=[OWN], squadrons=[squadron("Red", "Lance", "Cinder", "Own")])
    game.adjust("ship", name="Lance 1", remove=True)
    game.orders("Red", build("Own")).orders("Blue", build("Own", "Haven")).turn()
    assert [[each.amount for each in game.postings(name, "design fee")] for name in ("Red", "Blue")] == [[], [30]]


@pytest.mark.parametrize("lost", [False, True])
def test_a_stored_campaign_gets_its_starting_classes_and_no_others(lost):
    empires = [{"name": "Red", "models": [{"design": "Unbuilt"}]}, {"name": "Blue"}]
    designs = [OWN, OWN | {"name": "Unbuilt"}]
    game = play(empires=empires, designs=designs, squadrons=[squadron("Red", "Lance", "Cinder", "Own", "Scout")])
    game.adjust("new-design", FRAME, points=100, owner="Red", book=False)
    if lost:
        game.adjust("ship", name="Lance 1", remove=True)
    game.state.empires["Red"].classes = []
    format_1.game(stored := {"state": asdict(game.state)}, game.runner.record.entries[0].setup)
    assert [each["classes"] for each in stored["state"]["empires"].values()] == [["Own"], []]


def test_a_refitted_base_is_green_until_it_has_trained_for_two_weeks():
    designs = [
        {"name": "Keep", "mass": 80, "hull": 30, "points": 320, "base": True},
        {"name": "Crane", "mass": 60, "hull": 12, "thrust": 2, "systems": ["cargo 20", "builder 300"]},
    ]
    fleet = [squadron("Red", "Gate", "Cinder", "Fort"), squadron("Red", "Works", "Cinder", "Crane")]
    game = play(empires=RICH, designs=designs, squadrons=fleet).turn(4)
    game.orders("Red", upgrade=[{"unit": "Gate 1", "design": "Keep"}])
    assert [game.turn().ship("Gate 1").crew for _ in range(4)] == ["veteran", "green", "green", "veteran"]


def test_a_ship_with_a_dead_drive_is_scuttled_in_deep_space_for_nothing_and_the_rest_sail_on():
    game = play(squadrons=[squadron("Red", "Lance", "0510", "Cruiser", "Battleship")])
    game.ship("Lance 2").systems_out = ["D1", "D2"]
    assert "scuttle" in game.refused("Red", scrap=[{"unit": "Lance 2"}])
    money = game.money("Red")
    game.orders("Red", scuttle=[{"unit": "Lance 2"}], move=[{"unit": "Lance", "to": "0508"}]).turn()
    assert (game.ship("Lance 2"), game.where("Lance"), game.money("Red")) == (None, "0508", money)
    assert game.turn(3).money("Red") == money + 824 - 13


def test_scuttling_spares_troops_and_unsettled_battles_and_points_to_the_scrapyard():
    fleet = [squadron("Red", "Lift", "0510", "Trooper"), squadron("Red", "Home", "Cinder")]
    fleet += [squadron("Red", "Lance", "0909"), squadron("Blue", "Pike", "0909")]
    game = play(squadrons=fleet, brigades=[brigade("Red", "Foot", "Lift")]).turn().turn(carry=True)
    assert "troops" in game.refused("Red", scuttle=[{"unit": "Lift"}])
    assert "frozen" in game.refused("Red", scuttle=[{"unit": "Lance"}])
    assert "125" in game.check("Red", scuttle=[{"unit": "Home"}]).warnings[0]

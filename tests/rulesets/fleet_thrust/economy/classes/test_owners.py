import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.problems import Refused
from fleetthrust.economy import spies
from tests.rulesets.fleet_thrust.classes import KITE, build, caretakers_builds, choices, empires, guards
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, play, squadron


def blues(design=KITE, **keys):
    owned = {"designs": [design | {"owner": "blue"}], "brigade_types": [guards(owner="Blue")]}
    return play(**{"empires": empires(), **owned, **keys})


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("design", ["Kite", "Guards"])
def test_only_its_owner_builds_a_class_that_all_know(design, fog):
    game = blues(fog=fog)
    assert "belongs to Blue" in game.refused("Red", **build(design))
    assert design not in choices(game, "Red", "build")[0].options["design"]
    assert design in choices(game, "Blue", "build")[0].options["design"]
    game.orders("Blue", **build(design, "Haven")).orders("Red", **build("Cruiser")).turn()
    assert [slip.design for each in game.state.colonies.values() for slip in each.slips] == ["Cruiser", design]


def test_a_setup_that_names_no_owner_leaves_every_class_common():
    game = play(empires=empires(), designs=[KITE | {"book": False}], squadrons=[squadron("Blue", "B", "1010", "Kite")])
    assert game.check("Red", **build("Kite")).problems == []


def test_an_unknown_owner_is_refused():
    with pytest.raises(Refused) as refusal:
        play(designs=[KITE | {"owner": "Bleu"}])
    assert refusal.value.problems[0].nearest == "Blue"


def test_a_refit_needs_the_plans_too():
    game = blues(squadrons=[squadron("Red", "A", "Cinder")])
    assert "belongs to Blue" in game.refused("Red", upgrade=[{"unit": "A 1", "design": "Kite"}])
    assert choices(game, "Red", "upgrade")[0].options["design"] == ["Monitor"]


def test_so_does_a_base():
    game = blues({"name": "Keep", "mass": 80, "hull": 30, "points": 300, "base": True})
    assert "belongs to Blue" in game.refused("Red", erect=[{"design": "Keep", "at": "Cinder"}])


@pytest.mark.parametrize("captured", [True, False])
def test_a_prize_gives_the_plans_and_a_mere_battle_does_not(captured):
    fleets = [squadron("Red", "A", "1010"), squadron("Blue", "B", "1010", "Kite")]
    game = blues(KITE | {"book": False}, squadrons=fleets, fog=True).turn()
    game.result(held_by="Red", ships=[{"name": "B 1", "captured_by": "Red"}] * captured).turn()
    assert "Kite" in game.runner.view("Red").state.designs
    assert (game.check("Red", **build("Kite")).problems == []) == captured


def test_a_brigade_that_surrenders_gives_its_plans():
    colonies = [SMALL_MAP["colonies"][0], SMALL_MAP["colonies"][1] | {"hexes": 1}]
    game = blues(
        colonies=colonies, brigades=[brigade("Red", "A", "Haven/1"), brigade("Blue", "B", "Haven/1", "Guards")]
    )
    game.turn().result(held_by="Red").turn()
    assert game.state.empires["Red"].plans == ["Guards"]


def test_spies_steal_the_plans_of_a_class_that_is_no_secret(monkeypatch):
    monkeypatch.setattr(spies, "gets_through", lambda *_: True)
    monkeypatch.setattr(spies, "secret_found", lambda *_: (3, "design"))
    game = blues(brigade_types=[]).orders("Red", spy=[{"on": "Blue", "dice": 1}]).turn()
    assert game.check("Red", **build("Kite")).problems == []


def test_plans_can_be_given_even_of_a_secret_class():
    game = blues(KITE | {"book": False}, fog=True)
    assert "Kite" not in game.runner.view("Red").state.owners
    assert "no plans" in game.refused("Red", plans=[{"design": "Guards", "to": "Blue"}])
    game.orders("Blue", plans=[{"design": "Kite", "to": "Red"}, {"design": "Guards", "to": "Red"}]).turn()
    assert game.check("Red", **build("Kite")).problems == game.check("Red", **build("Guards")).problems == []


def test_the_caretaker_builds_its_own_classes_and_nobody_elses():
    fleets = [
        squadron(name, name, at, "2 x Cruiser", "2 x Trooper") for name, at in (("Red", "0505"), ("Blue", "1505"))
    ]
    game = blues(squadrons=fleets)
    assert {"Kite", "Guards"} <= set(caretakers_builds(game, "Blue"))
    red = set(caretakers_builds(game, "Red"))
    assert "regular" in red
    assert not red & {"Kite", "Guards"}


def test_a_newcomer_gets_no_owned_or_retired_class():
    fleets = [squadron(name, name, at, "4 x Cruiser") for name, at in (("Red", "0505"), ("Blue", "1505"))]
    game = blues(squadrons=fleets).adjust("retire", name="Battleship").adjust("retire", name="militia")
    game.step(journal.Join("Green"))
    classes = {ship.design for ship, _ in game.war.ships_of("Green")}
    assert classes
    assert not classes & {"Kite", "Battleship"}
    assert game.war.brigades_of("Green") == []


def test_a_retired_class_is_not_built_but_what_is_on_order_is_launched():
    game = play(empires=empires()).orders("Red", **build("Raptor", name="Last")).turn().adjust("retire", name="raptor")
    assert "retired" in game.refused("Red", **build("Raptor"))
    assert "Raptor" not in caretakers_builds(game, "Blue")
    assert game.turn(2).ship("Last")
    assert game.adjust("retire", name="Raptor", retired=False).check("Red", **build("Raptor")).problems == []


def test_the_referee_can_give_a_class_an_owner_or_make_it_common():
    game = blues().adjust("owner", name="Kite", owner="nobody").adjust("owner", name="Scout", owner="Red")
    assert game.state.owners == {"Guards": ["Blue"], "Scout": ["Red"]}

"""Red's Forge is at 0505, where its sensors reach 4 hexes. Blue's Haven is at 1505."""

from fleetthrust.core.engine import journal
from fleetthrust.core.ruleset import Ask
from ftbridge.queries import overview
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron

WRAITH = {"name": "Wraith", "mass": 80, "hull": 31, "thrust": 4, "points": 333, "book": False}
THREE = [{"name": "Red"}, {"name": "Blue"}, {"name": "Green"}]


def foggy(*squadrons, **keys):
    return play(squadrons=list(squadrons), fog=True, **keys)


def status(game, empire="Red"):
    return overview.status(game.runner, game.runner.view(empire)).data


def seen(game, empire="Red"):
    return {each["name"]: each for each in status(game, empire)["squadrons"]}


def sightings(game, empire="Red"):
    return [(each["turn"], each["hex"], each["what"]) for each in status(game, empire)["sightings"]]


def test_colonies_and_the_places_of_bases_are_known_but_not_money_tech_or_fleets():
    game = foggy(squadron("Blue", "Pike", "Tarn"), squadron("Blue", "Keep", "Tarn", "Fort"))
    assert [(each["treasury"], each["tech"]) for each in status(game)["empires"]] == [(824, 3), (None, None)]
    assert [each["name"] for each in status(game)["colonies"]] == ["Forge", "Haven"]
    assert [(name, each["hex"], each["ships"]) for name, each in seen(game).items()] == [("Keep", "1505", None)]
    assert seen(game)["Keep"].keys() == seen(game, "Blue")["Keep"].keys()
    assert status(game)["waiting"] == [{"empire": "Red", "ask": "orders"}]


def test_being_in_the_system_gives_classes_and_troop_counts_but_no_names_or_damage():
    game = foggy(
        squadron("Red", "Eye", "Tarn.N", "Scout"),
        squadron("Blue", "Pike", "Tarn.S", "Cruiser", "Scout"),
        brigades=[brigade("Blue", "Guard", "Haven/1")],
    )
    game.ship("Pike 1").hull_lost = 9
    ships = seen(game)["Pike"]["ships"]
    assert [(each["design"], each["name"], each["hull_lost"]) for each in ships] == [
        ("Cruiser", None, None),
        ("Scout", None, None),
    ]
    assert [each["ds_points"] for each in status(game)["brigades"]] == [game.brigade("Guard").points]
    assert "Pike 1" not in repr(game.runner.view("Red"))


def test_a_sighting_is_kept_with_its_age_and_then_forgotten():
    game = foggy(squadron("Red", "Eye", "Marl.N", "Scout"), squadron("Blue", "Pike", "Marl", "2 x Scout"))
    assert sightings(game) == []
    game.orders("Red", move=[{"unit": "Eye", "to": "1008"}]).turn()
    assert "Pike" not in seen(game)
    assert sightings(game.turn(10)) == [(1, "1012", "Pike: 2 x Scout")]
    assert sightings(game.turn()) == []


def test_sensors_give_number_and_size_of_what_takes_an_ftl_step_in_range():
    game = foggy(
        squadron("Blue", "Near", "0510", "2 x Scout"),
        squadron("Blue", "Far", "0511", "Scout"),
        squadron("Blue", "Still", "0508", "Scout"),
    )
    game.orders("Blue", move=[{"unit": "Near", "to": "0509"}, {"unit": "Far", "to": "0510"}]).turn()
    assert sightings(game) == [(1, "0509", f"2 x {game.state.designs['Scout'].size_class}")]
    assert seen(game) == {}


def test_a_step_within_a_system_makes_no_bloom():
    systems = [*SMALL_MAP["systems"], {"name": "Near", "hex": "0508"}]
    game = foggy(squadron("Blue", "Pike", "Near"), systems=systems)
    assert sightings(game.orders("Blue", move=[{"unit": "Pike", "to": "Near.N"}]).turn()) == []


def test_allies_share_what_they_see_but_not_their_books():
    fleets = squadron("Green", "Eye", "Tarn.N", "Scout"), squadron("Blue", "Pike", "Tarn")
    game = foggy(*fleets, empires=THREE, alliances=[["Red", "Green"]])
    assert list(seen(game)) == ["Eye", "Pike"]
    assert status(game)["empires"][2]["treasury"] is None
    assert status(game, "Blue")["empires"][0]["treaties"] == {"Green": "alliance"}
    assert seen(foggy(*fleets, empires=THREE, peace=[["Red", "Green"]])) == {}


def test_an_offer_is_known_only_to_those_it_is_between():
    game = foggy(empires=THREE).orders("Blue", treaty=[{"with": "Green", "terms": "peace"}]).turn()
    offers = [game.runner.view(each).state.empires["Blue"].offers for each in ("Red", "Green")]
    assert offers == [{}, {"Green": "peace"}]


def test_a_secret_design_is_an_outline_until_it_has_been_fought():
    game = foggy(squadron("Red", "Lance", "Marl.N"), squadron("Blue", "Pike", "Marl", "Wraith"), designs=[WRAITH])
    ship = seen(game)["Pike"]["ships"][0]
    assert (ship["design"].startswith("unidentified"), ship["points"], ship["hull"]) == (True, None, None)
    offered = game.runner.rules.orders.choices(game.runner.view("Red"), Ask("Red"))
    review = game.check("Red", build=[{"design": "Wraithe", "at": "Forge"}, {"design": ship["design"], "at": "Forge"}])
    assert len(review.problems) == 2
    assert "Wraith" not in repr([offered, [each.nearest for each in review.problems], game.runner.view("Red")])
    game.orders("Red", move=[{"unit": "Lance", "to": "Marl"}]).turn().result(held_by="Red").turn()
    assert game.runner.view("Red").state.designs["Wraith"].points == 333


def test_a_battle_is_whole_to_those_in_it_and_hidden_from_the_rest():
    game = foggy(squadron("Green", "Oak", "1010"), squadron("Blue", "Pike", "1010"), empires=THREE)
    game.ship("Pike 1").hull_lost = 9
    game.turn()
    assert game.runner.rules.combat.battle(game.runner.view("Green").state, "T1-1") == game.battle()
    assert "T1-1" not in repr(overview.status(game.runner, game.runner.view("Red")))
    assert [each["id"] for each in status(game, "Green")["battles"]] == ["T1-1"]


def test_a_landing_that_waits_on_the_orbit_is_the_same_battle_in_the_defenders_view():
    game = foggy(
        squadron("Red", "Lift", "Tarn.N", "Trooper", "Cruiser"),
        squadron("Blue", "Pike", "Tarn"),
        brigades=[brigade("Red", "First", "Lift"), brigade("Blue", "Guard", "Haven/1")],
    )
    game.orders("Red", move=[{"unit": "Lift", "to": "Tarn"}], land=[{"unit": "First", "at": "Haven/1"}]).turn()
    rules = game.runner.rules
    assert rules.combat.battle(game.runner.view("Blue").state, "T1-2") == rules.combat.battle(game.state, "T1-2")


def test_a_hidden_carried_battle_does_not_bend_a_forecast_route():
    def review(hex):
        fleets = squadron("Green", "Oak", hex), squadron("Blue", "Pike", hex), squadron("Red", "Lance", "0510")
        game = foggy(*fleets, empires=THREE).turn().turn(carry=True)
        return game.check("Red", move=[{"unit": "Lance", "to": "0514"}])

    assert review("0512") == review("2020")


def test_a_bystander_knows_of_the_battle_that_freezes_it():
    fleets = squadron("Green", "Oak", "1010"), squadron("Blue", "Pike", "1010"), squadron("Red", "Lance", "1010")
    game = foggy(*fleets, empires=THREE, peace=[["Red", "Green"], ["Red", "Blue"]]).turn().turn(carry=True)
    assert "frozen" in game.refused("Red", move=[{"unit": "Lance", "posture": "raid"}])


def test_a_chase_ends_when_the_quarry_is_out_of_sight():
    game = foggy(squadron("Red", "Lance", "Marl.N", "Battleship"), squadron("Blue", "Pike", "Marl.S", "Raptor"))
    game.orders("Red", move=[{"unit": "Lance", "chase": "Pike"}])
    game.orders("Blue", move=[{"unit": "Pike", "to": "1020"}]).turn()
    assert "Lance has lost sight of its quarry" in game.news
    assert game.squadron("Lance").id not in game.state.courses
    assert "no enemy squadron in sight" in game.refused("Red", move=[{"unit": "Lance", "chase": "Pike"}])


def test_a_colony_without_a_capital_or_sensors_hears_nothing():
    def heard(sensors):
        game = foggy(squadron("Blue", "Pike", "1016"), colonies=[*SMALL_MAP["colonies"], colony("Red", "Post", "Marl")])
        game.colony("Post").works.sensors = sensors
        return [hex for _, hex, _ in sightings(game.orders("Blue", move=[{"unit": "Pike", "to": "1015"}]).turn())]

    assert (heard(False), heard(True)) == ([], ["1015"])


def test_a_base_known_only_from_the_charts_can_be_marked_for_storming():
    fleets = [squadron("Red", "Keep", "Cinder", "Fort"), squadron("Blue", "Lift", "Tarn", "Trooper")]
    game = play(squadrons=fleets, brigades=[brigade("Blue", "Foot", "Lift")], fog=True)
    game.orders("Blue", board=[{"unit": "Foot", "base": "Keep"}]).turn()
    assert game.state.boardings == {game.brigade("Foot").id: game.squadron("Keep").id}
    assert game.adjust("ship", name="Keep 1", remove=True).state.boardings == {}


def test_a_design_added_for_one_empire_is_its_secret():
    game = play(fog=True).adjust("new-design", name="Kite", mass=20, hull=6, thrust=6, points=60, owner="red")
    assert ["Kite" in game.runner.view(each).state.designs for each in ("Red", "Blue")] == [True, False]
    assert game.runner.record.events[-1].empires == ("Red",)
    game.step(journal.HouseRule({"pinning": False}, {}))  # which prices every design again from its blueprint

import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.ships.ship import layers_lost
from tests.rulesets.fleet_thrust.classes import ARK, KITE, TANK, build, empires, guards
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron

LANCE = {"name": "Lance", "mass": 60, "hull": 18, "armour": 4, "thrust": 4}
GUNS = ["firecon", "beam-1", "beam-2 FP F FS", "pds"]


def corrected(game, design, **changes):
    return game.adjust("new-design", design | changes | {"replace": True})


def id_of(game, label):
    return next(each.id for each in game.state.designs["Lance"].systems if each.label == label)


def test_damage_stays_on_the_same_systems_and_never_sinks_the_ship():
    game = play(designs=[LANCE | {"systems": GUNS}], squadrons=[squadron("Red", "A", "0510", "Lance")])
    out = [id_of(game, "beam-1"), id_of(game, "pds"), "D1"]
    game.adjust("ship", name="A 1", hull_lost=15, armour_lost=4, systems_out=out)
    corrected(game, LANCE, hull=12, armour=2, systems=["firecon", "beam-3 F", "beam-2 FP F FS", "beam-1"])
    ship = game.ship("A 1")
    assert (ship.hull_lost, ship.armour_lost, set(ship.systems_out)) == (11, 2, {"D1", id_of(game, "beam-1")})
    assert all(words in game.news for words in ("hull 12, not 18", "gains 1 x beam-3", "loses 1 x pds", "11 of 12"))
    assert game.squadron("A").strength == game.state.designs["Lance"].points


def test_a_lost_hangar_takes_its_group_with_it():
    game = play(empires=empires(), designs=[ARK], squadrons=[squadron("Red", "A", "Cinder", "Ark")])
    game.orders("Red", reload=[{"unit": "A", "fighters": "heavy"}]).turn()
    game.ship("A 1").fighters_lost = {"G1": 2, "G3": 6}
    corrected(game, ARK, systems=["2 x hangar"], fighters=["2 x standard"])
    assert (game.war.design_of(game.ship("A 1")).fighters, game.ship("A 1").fighters_lost) == (["heavy"] * 2, {"G1": 2})


def test_a_squadron_that_becomes_too_dear_is_split_and_sails_together():
    game = play(designs=[KITE], squadrons=[squadron("Red", "A", "0510", "3 x Kite")])
    corrected(game.orders("Red", move=[{"unit": "A", "to": "0520"}]).turn(), KITE, points=400)
    assert [game.squadron(name).strength for name in ("A", "A Detachment")] == [800, 400]
    assert game.turn().where("A Detachment") == game.where("A") == "0514"


def test_troops_whose_space_shrinks_are_not_lost_and_can_land():
    game = play(squadrons=[squadron("Red", "Lift", "Cinder", "2 x Trooper")], brigades=[brigade("Red", "B", "Lift")])
    corrected(game, {"name": "Trooper", "mass": 60, "hull": 12, "thrust": 4, "systems": ["troops 2"]})
    assert "short of troop space for B" in game.news
    game.orders("Red", land=[{"unit": "B", "at": "Forge/1"}]).turn()
    assert (game.where("B"), game.brigade("B").points) == ("Forge/1", game.brigade("B").full)


@pytest.mark.parametrize(("points", "paid", "refund"), [(300, 200, 0), (150, 150, 50)])
def test_a_hull_on_the_slips_takes_the_new_price(points, paid, refund):
    game = play(empires=empires(), designs=[KITE]).orders("Red", **build("Kite", name="New", pay=200)).turn()
    money, [slip] = game.money("Red"), corrected(game, KITE, points=points).colony("Forge").slips
    assert (slip.cost, slip.room, slip.paid, game.money("Red") - money) == (points, points, paid, refund)
    assert game.turn(3).ship("New")


def test_a_queued_hull_that_outgrows_the_yard_leaves_the_queue():
    game = play(empires=empires(), designs=[KITE]).orders("Red", **build("Kite", count=4)).turn()
    assert len(corrected(game, KITE, points=1200).colony("Forge").slips) == 3


def test_a_pending_battle_is_fought_with_the_correction():
    fleets = [squadron("Red", "A", "1010", "3 x Kite"), squadron("Blue", "B", "1010", "3 x Cruiser")]
    game = corrected(play(designs=[KITE], squadrons=fleets).turn(), KITE, hull=24, points=400)
    assert "T1-1 is fought with the corrected Kite" in game.news
    assert [unit.life.size for unit in game.battle().sides[0].units] == [24] * 3
    with pytest.raises(Refused, match="until T1-1"):
        corrected(game, KITE, base=True, thrust=0)
    assert game.resolve().pending == []


def test_a_secret_stays_one():
    game = play(designs=[KITE | {"book": False, "owner": "Red"}], fog=True)
    corrected(game, KITE, hull=24)
    assert "Kite" not in game.runner.view("Blue").state.designs
    assert (list(game.runner.record.events[-1].empires), game.state.designs["Kite"].book) == (["Red"], False)


def with_guards():
    design = guards()
    design["platoons"][0]["elements"] = ["Mule", *design["platoons"][0]["elements"]]
    return design, play(vehicles=[TANK], brigade_types=[design], brigades=[brigade("Red", "G", "Forge/1", "Guards")])


def test_a_brigade_follows_its_corrected_vehicle():
    _, game = with_guards()
    cost, full = game.state.elements["Mule"].points, game.brigade("G").full
    game.adjust("new-vehicle", TANK | {"weapons": ["MDC/2 turret"], "replace": True})
    assert game.brigade("G").points - full == game.state.elements["Mule"].points - cost != 0
    assert "MDC/2" in game.news


def test_a_brigades_losses_stay_with_their_platoon_when_its_type_is_corrected():
    design, game = with_guards()
    troops = game.brigade("G")
    troops.lost, troops.points, marker = ["A1"], troops.points - game.state.elements["Mule"].points, troops.markers[0]
    first, second, *rest = design["platoons"]
    game.adjust("new-brigade-type", design | {"platoons": [second, first, *rest], "replace": True})
    assert (game.brigade("G").lost, game.brigade("G").markers[1]) == (["B1"], marker)


def test_a_bundled_vehicle_is_left_to_house_rules():
    with pytest.raises(Refused, match="house rule"):
        play().adjust("new-vehicle", TANK | {"name": "Dray old tank", "replace": True})


def test_lost_armour_is_shared_among_new_layers_from_the_outside():
    game = play(designs=[KITE | {"armour": 6}], squadrons=[squadron("Red", "A", "0510", "Kite")])
    corrected(game.adjust("ship", name="A 1", armour_lost=3), KITE, armour=[4, 2])
    assert layers_lost(game.ship("A 1"), game.state.designs["Kite"]) == [1, 2]
    assert "armour 4/2, not 6" in game.news

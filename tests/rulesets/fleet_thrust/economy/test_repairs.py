import pytest

from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron

BASTION = {"name": "Bastion", "mass": 120, "hull": 36, "armour": 5, "thrust": 4, "points": 406}
REPAIR = [{"unit": "Lance"}]


def hurt(at="Cinder", tender=None, **damage):
    designs, squadrons = [BASTION], [squadron("Red", "Lance", at, "Bastion")]
    if tender:
        systems = ["cargo 21", f"tender {tender}"]
        designs.append({"name": "Tinker", "mass": 50, "hull": 10, "thrust": 4, "merchant": True, "systems": systems})
        squadrons.append(squadron("Red", "Train", at, "Tinker"))
    return play(designs=designs, squadrons=squadrons).adjust("ship", name="Lance 1", **damage)


def bills(game):
    return [each.amount for each in game.postings("Red", "repair")]


@pytest.mark.parametrize(("hull_lost", "bill"), [(10, 57), (0, 6)])
def test_armour_and_systems_come_free_and_no_hull_lost_costs_one_box(hull_lost, bill):
    game = hurt(hull_lost=hull_lost, armour_lost=5, systems_out="FTL").orders("Red", repair=REPAIR).turn()
    ship = game.ship("Lance 1")
    assert (bills(game), ship.hull_lost, ship.armour_lost, ship.systems_out) == ([bill], 0, 0, [])


def test_a_repair_and_a_build_share_the_yard():
    build = [{"design": "Cruiser", "at": "Forge", "count": 3}]
    game = hurt(hull_lost=1).orders("Red", repair=REPAIR, build=build).turn()
    assert [slip.laid_down for slip in game.colony("Forge").slips] == [True, True, False]
    game.turn().adjust("colony", name="Forge", yard=600).adjust("ship", name="Lance 1", hull_lost=1)
    assert "takes 406 of capacity, and Forge has 350 free" in game.refused("Red", repair=REPAIR)


def test_a_tender_mends_a_ship_with_under_half_lost():
    assert bills(hurt("0510", tender=450, hull_lost=17).orders("Red", repair=REPAIR).turn()) == [96]


@pytest.mark.parametrize(
    ("at", "tender", "hull_lost", "words"),
    [
        ("0510", 450, 18, "half its hull"),
        ("0510", 400, 1, "takes 406 of capacity"),
        ("0516", 450, 1, "out of supply"),
        ("Cinder.N", None, 1, "no yard or tender"),
    ],
)
def test_repairs_that_cannot_be_made(at, tender, hull_lost, words):
    assert words in hurt(at, tender, hull_lost=hull_lost).refused("Red", repair=REPAIR)


def test_a_repair_must_be_afforded():
    game = hurt(hull_lost=10)
    game.adjust("money", empire="Red", amount=56 - game.money("Red"))
    assert "costs 57, and Red has 56" in game.refused("Red", repair=REPAIR)


def test_a_ship_named_twice_is_paid_for_once():
    assert bills(hurt(hull_lost=10).orders("Red", repair=[*REPAIR, {"unit": "Lance 1"}]).turn()) == [57]


def test_replacements_cost_half_and_are_rounded_up_once():
    game = play(brigades=[brigade("Red", "Foot", "Forge/1")]).adjust("brigade", name="Foot", points=6000 - 1424)
    game.orders("Red", repair=[{"unit": "Foot"}]).turn()
    assert (bills(game), game.brigade("Foot").points) == ([12], 6000)


def test_replacements_need_a_friendly_colony():
    game = play(squadrons=[squadron("Red", "Lift", "0510", "Trooper")], brigades=[brigade("Red", "Foot", "Lift")])
    game.adjust("brigade", name="Foot", points=3000)
    assert "only at a friendly colony" in game.refused("Red", repair=[{"unit": "Foot"}])


def battered(at="Cinder", ships=3, **keys):
    """Forge's yard of 1,000 has room for two Bastions of 406, and mending 10 boxes of one costs 57."""
    lance = squadron("Red", "Lance", at, f"{ships} x Bastion")
    game = play(designs=[BASTION], squadrons=[lance], squadron_points=2000, **keys)
    for number in range(1, ships + 1):
        game.adjust("ship", name=f"Lance {number}", hull_lost=10)
    return game


def hull_lost(game):
    return [ship.hull_lost for ship in game.squadron("Lance").ships]


def test_a_squadron_has_the_ships_repaired_that_fit():
    game = battered()
    assert ["Lance 3" in each and "188 free" in each for each in game.check("Red", repair=REPAIR).warnings] == [True]
    game.orders("Red", repair=REPAIR).turn()
    assert (bills(game), hull_lost(game)) == ([57, 57], [0, 0, 10])
    assert "Lance 3 cannot be repaired" in game.news


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("at", ["home", "Forge", "Cinder"])
def test_go_home_and_repair_stands_until_every_ship_is_mended(at, fog):
    game = battered("0509", fog=fog).orders("Red", repair=[{"unit": "Lance", "at": at}]).turn(2)
    assert (game.where("Lance"), hull_lost(game)) == ("Cinder", [10, 10, 10])
    assert sum("is made good" in line for line in game.check("Red").effects) == 2
    assert hull_lost(game.turn()) == [0, 0, 10]
    assert (hull_lost(game.turn()), bills(game), game.state.overhauls) == ([0, 0, 0], [57] * 3, {})


@pytest.mark.parametrize(("yard", "home"), [(406, "Marl"), (405, "Cinder")])
def test_home_is_the_nearest_yard_that_is_large_enough(yard, home):
    colonies = [*SMALL_MAP["colonies"], colony("Red", "Anvil", "Marl", yard=yard)]
    game = battered("1010", 1, colonies=colonies).orders("Red", repair=[{"unit": "Lance", "at": "home"}])
    assert (hull_lost(game.turn(5)), game.where("Lance")) == ([0], home)


@pytest.mark.parametrize(("at", "words"), [("Haven", "no yard at Tarn"), ("Forje", "Forje"), ("Forge", "too small")])
def test_a_yard_that_cannot_do_the_work_is_refused(at, words):
    game = battered("0509").adjust("colony", name="Forge", yard=400)
    assert words in game.refused("Red", repair=[{"unit": "Lance", "at": at}])


@pytest.mark.parametrize("orders", [{"hold": REPAIR}, {"train": REPAIR}, {"move": [{"unit": "Lance", "to": "Cinder"}]}])
def test_a_later_order_ends_the_order_to_repair(orders):
    game = battered("0509").orders("Red", repair=[{"unit": "Lance", "at": "home"}]).turn()
    assert (bills(game.orders("Red", orders).turn(3)), game.state.overhauls) == ([], {})


def test_a_squadron_does_not_sail_on_to_a_yard_that_is_lost():
    game = battered("0509").orders("Red", repair=[{"unit": "Lance", "at": "home"}]).turn()
    game.adjust("colony", name="Forge", yard=0).turn()
    assert (game.where("Lance"), game.state.overhauls) == ("0507", {})


@pytest.mark.parametrize(("at", "order"), [("Cinder", {}), ("0507", {"at": "home"})])
def test_a_reload_alone_takes_no_room_and_mends_nothing(at, order):
    carrier = {
        "name": "Ark",
        "mass": 100,
        "hull": 20,
        "thrust": 4,
        "systems": ["fighter bay"],
        "fighters": ["standard"],
    }
    game = play(designs=[carrier], squadrons=[squadron("Red", "Lance", at, "Ark")])
    game.adjust("colony", name="Forge", yard=1).adjust("ship", name="Lance 1", hull_lost=5)
    ship = game.ship("Lance 1")
    ship.fighters_lost = dict.fromkeys(game.war.designs["Ark"].groups, 4)
    game.orders("Red", reload=[{"unit": "Lance", **order}]).turn(2)
    assert (bills(game), hull_lost(game), game.ship("Lance 1").fighters_lost) == ([4 * 18 // 6], [5], {})

import pytest

from tests.rulesets.fleet_thrust.playing import brigade, play, squadron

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

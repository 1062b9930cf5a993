import pytest

from fleetthrust.core.ledger import TREASURY
from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron


def rich(**keys):
    game = play(**keys)
    return game.adjust("money", empire="Red", amount=5000 - game.money("Red"))


def build(design, **more):
    return [{"design": design, "at": "Forge", **more}]


def yard(game):
    return game.runner.rules.reports.yards(game.runner.view(), "Red").data[0]


def spent(game, kind="construction"):
    return [(each.turn, each.amount) for each in game.postings("Red", kind)]


def test_a_ship_is_paid_at_once_and_launched_two_weeks_later():
    game = play().orders("Red", build=build("Cruiser", name="Vigil")).turn()
    assert (game.money("Red"), game.ship("Vigil")) == (824 - 250, None)
    assert game.turn().where("Forge Squadron") == "Cinder"
    assert (game.ship("Vigil").launched, game.squadron("Forge Squadron").strength) == (3, 250)


def test_instalments_go_on_without_orders_and_the_promised_date_holds():
    game, order = play(), build("Cruiser", name="Vigil", pay=100)
    assert "Vigil will be ready in week 5." in game.check("Red", build=order).effects
    game.orders("Red", build=order).turn()
    assert (yard(game)["due"], yard(game)["owed"], yard(game)["queue"][0]["ready"]) == (100, 150, 5)
    assert game.turn(3).ship("Vigil").launched == 5
    assert spent(game) == [(1, 100), (2, 100), (3, 50)]


def test_an_instalment_can_be_stopped_and_then_paid_off():
    game = play().orders("Red", build=build("Cruiser", name="Vigil", pay=100)).turn()
    stop = [{"unit": "Vigil", "pay": 0}]
    assert game.check("Red", instalment=stop).effects[0] == "Vigil is to be paid for at 0 a week."
    assert yard(game.orders("Red", instalment=stop).turn())["queue"][0]["ready"] is None
    assert spent(game.orders("Red", instalment=[{"unit": "Vigil"}]).turn()) == [(1, 100), (3, 150)]


def test_hulls_beyond_the_capacity_wait_unpaid_and_launch_when_promised():
    game = rich().orders("Red", build=build("Battleship", count=5)).turn()
    assert (yard(game)["free"], [each["ready"] for each in yard(game)["queue"]]) == (0, [3, 3, 5, 5, 7])
    game.turn(5)
    assert [game.ship(f"Battleship {n}").launched for n in range(1, 6)] == [3, 3, 5, 5, 7]
    assert spent(game) == [(1, 500), (1, 500), (3, 500), (3, 500), (5, 500)]
    assert [len(each.ships) for each in game.state.squadrons.values()] == [2, 2, 1]


def test_what_is_on_order_is_paid_before_anything_new():
    game = play().orders("Red", build=build("Battleship", pay=300)).turn()
    assert "Red has 324 left" in game.refused("Red", build=build("Battleship"))


def test_a_payment_goes_as_far_as_the_money_and_never_overdraws():
    game = play().orders("Red", build=build("Battleship", count=2, pay=300)).turn(3)
    assert game.runner.game.balances["Red"][TREASURY] == 0
    assert spent(game.turn(2)) == [(1, 300), (1, 300), (2, 200), (2, 24), (5, 176)]


def test_cancelling_gives_back_half_of_what_was_paid():
    game = play().orders("Red", build=build("Cruiser", name="Vigil", pay=101)).turn()
    game.orders("Red", cancel=[{"unit": "Vigil"}]).turn()
    assert (game.money("Red"), yard(game)["queue"]) == (824 - 101 + 50, [])


def test_a_design_outside_the_book_pays_its_fee_once():
    game = play(designs=[{"name": "Novel", "mass": 50, "hull": 7, "thrust": 4, "points": 172, "book": False}])
    game.orders("Red", build=build("Novel", count=2)).turn().orders("Red", build=build("Novel")).turn()
    assert spent(game, "design fee") == [(1, 26)]


@pytest.mark.parametrize(
    ("type", "cost", "points"), [("militia", 35, 2100), ("regular", 100, 6000), ("elite", 150, 9000)]
)
def test_a_brigade_needs_no_yard(type, cost, points):
    game = play(colonies=[colony("Red", "Forge", "Cinder")])
    game.orders("Red", build=build(type, name="Foot", at="Forge/3")).turn(2)
    assert (spent(game), game.brigade("Foot").points, game.where("Foot")) == ([(1, cost)], points, "Forge/3")


def test_militia_raised_and_on_order_are_at_most_the_colonys_size():
    game = play(brigades=[brigade("Red", "Home", "Forge/1", "militia")])
    game.orders("Red", build=build("militia", count=3)).turn()
    assert "room for 2 more" in game.refused("Red", build=build("militia", count=3))
    assert "room for 0 more" in game.refused("Red", build=build("militia", count=2) + build("militia"))


def test_an_invaded_colony_raises_no_troops_even_if_they_are_paid_for():
    game = play(brigades=[brigade("Red", "Home", "Forge/2")]).orders("Red", build=build("elite", name="Foot")).turn()
    game.adjust("new-brigade", **brigade("Blue", "Raiders", "Forge/5"))
    assert "while it is invaded" in game.refused("Red", build=build("regular"))
    assert game.turn(2).brigade("Foot") is None
    assert game.adjust("brigade", name="Raiders", points=0).turn().brigade("Foot").launched == 5


def test_a_launch_waits_under_a_carried_battle():
    game = play(squadrons=[squadron("Red", "Lance", "Cinder"), squadron("Blue", "Axe", "Cinder")])
    game.orders("Red", build=build("Scout", name="Eye")).turn().turn(2, carry=True)
    assert (game.week, game.ship("Eye")) == (3, None)
    assert game.result(held_by="Red").turn().ship("Eye").launched == 4


def test_a_ship_joins_its_squadron_even_if_that_is_renamed_meanwhile():
    game = play(squadrons=[squadron("Red", "Lance", "Cinder")])
    game.orders("Red", build=build("Scout", name="Eye", squadron="lance"), rename=[{"unit": "Lance", "name": "Spear"}])
    assert [ship.name for ship in game.turn(2).squadron("Spear").ships] == ["Lance 1", "Eye"]


@pytest.mark.parametrize(("capacity", "words"), [(0, "Forge has no yard"), (499, "Forge has only 499")])
def test_a_yard_must_be_large_enough(capacity, words):
    assert words in play().adjust("colony", name="Forge", yard=capacity).refused("Red", build=build("Battleship"))

from fleetthrust.core.engine.journal import HouseRule
from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron


def amounts(game, kind):
    return [(each.turn, each.amount) for each in game.postings("Red", kind)]


def penniless(**keys):
    """Red has no colony, but an ally's keeps it in supply."""
    return play(colonies=[colony("Blue", "Forge", "Cinder")], alliances=[["Red", "Blue"]], **keys)


def test_income_and_upkeep_come_in_weeks_1_5_and_9_before_orders():
    game = play(squadrons=[squadron("Red", "Lance", "Cinder")], brigades=[brigade("Red", "Foot", "Forge/1")])
    assert game.money("Red") == 824 - 13 - 5
    game.turn(8)
    assert amounts(game, "income") == [(1, 824), (5, 824), (9, 824)]
    assert amounts(game, "upkeep") == [(week, amount) for week in (1, 5, 9) for amount in (13, 5)]


def test_a_ship_that_fought_pays_in_full_for_one_month():
    game = play(squadrons=[squadron("Red", "Lance", "0510"), squadron("Blue", "Axe", "0510")]).turn()
    game.result(held_by="Red").turn(8)
    assert amounts(game, "upkeep") == [(1, 13), (5, 25), (9, 13)]


def test_the_oldest_are_paid_first():
    game = penniless(brigades=[brigade("Red", "Old", "Forge/1")]).turn()
    game.adjust("new-ship", owner="Red", design="Cruiser", at="Cinder", name="New").turn(2)
    game.adjust("money", empire="Red", amount=13).turn()
    assert (game.brigade("Old").unpaid, game.ship("New").unpaid, game.money("Red")) == (False, True, 8)


def test_the_unpaid_waste_away_each_week_to_half_and_are_out_of_supply():
    game = penniless(squadrons=[squadron("Red", "Lance", "Cinder")], brigades=[brigade("Red", "Foot", "Forge/1")])
    assert (game.ship("Lance 1").hull_lost, game.brigade("Foot").points) == (1, 5400)
    assert (game.squadron("Lance").in_supply, game.brigade("Foot").in_supply) == (False, False)
    game.turn(12)
    assert (game.ship("Lance 1").hull_lost, game.brigade("Foot").points) == (10, 3000)
    assert game.ship("Lance 1").systems_out == []


def test_paying_late_ends_the_wasting_and_there_are_no_arrears():
    game = penniless(squadrons=[squadron("Red", "Lance", "Cinder")]).turn(5)
    game.adjust("money", empire="Red", amount=100).turn(2)
    assert amounts(game, "upkeep") == [(7, 13)]
    assert (game.ship("Lance 1").hull_lost, game.squadron("Lance").in_supply) == (6, True)


def test_a_house_rule_may_shorten_the_month():
    game = play().step(HouseRule(tables={"lightyear": {"weeks_a_month": 2}})).turn(4)
    assert [week for week, _ in amounts(game, "income")] == [1, 3, 5]

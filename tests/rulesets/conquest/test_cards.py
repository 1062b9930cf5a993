"""What conquest's cards say, and the one order that invades."""

import pytest

from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.conquest.state import SCAN, Slip
from fleetthrust.ships.design import Design
from fleetthrust.ships.systems import System
from tests.rulesets.carding import Hand
from tests.rulesets.conquest.war_games import Skirmish, sample, started


def hand(runner, empire="Red", ask="orders"):
    return Hand(runner.rules, runner.view(empire), Ask(empire, ask))


def rare_hands():
    """Between them they have every order."""
    game = Skirmish(resupply="counted", fighter_quality=True)
    ruby = game.state.worlds["Ruby"]
    ruby.yard, ruby.yard_damage, ruby.marines, ruby.stocks = 60, 2, 50, {"standard fighter": 6}
    ruby.slips = [Slip("a", "Keel", "Escort", 100), Slip("b", "Rib", "Escort", 100, paused=True)]
    game.state.worlds["Waste"].owner = "Red"
    game.state.designs["Hoy"] = Design("Hoy", 40, 4, 2, 50, systems=[System("H1", "cargo", "Hold", 20, 0, rating=20)])
    home = game.fleet("Red", "Home", "0101", "Carrier", "Trooper", "Hoy")
    carrier, _, hoy = home.ships
    carrier.hull_lost, carrier.fighters_lost = 3, {"G1": 2}
    game.state.holds[hoy.id] = {"standard fighter": 1}
    game.state.wings[f"{carrier.id}/G1"] = wing = game.war.wings(carrier)["G1"]
    wing.pilots = 5
    game.fleet("Red", "Van", "0103", "Cruiser", "Trooper", marines=200).bound_for = "0105"
    yield hand(game.runner)
    game.turn()
    yield hand(game.runner, ask=SCAN)


def test_one_order_takes_marines_aboard_sails_and_lands(game):
    game.state.worlds["Ruby"].marines = 120
    van = game.fleet("Red", "Van", "0101", "Trooper", on_contact="loiter")
    game.order("Red", **hand(game.runner).give("Post", "Invade"))
    game.turn()
    assert (van.hex, game.war.marines_in(van), game.state.worlds["Ruby"].marines) == ("0103", 120, 0)
    game.turn()
    assert (van.hex, game.war.marines_in(van)) == ("0105", 0)


def test_an_invasion_takes_aboard_only_the_marines_that_it_will_land(game):
    game.state.worlds["Ruby"].marines = 120
    van = game.fleet("Red", "Van", "0101", "Trooper", marines=10)
    game.order("Red", invade=[{"fleet": "Van", "at": "Post", "marines": 50}])
    game.turn()
    assert (game.war.marines_in(van), van.landing, game.state.worlds["Ruby"].marines) == (50, 50, 80)


@pytest.mark.parametrize(("marines", "at", "words"), [(0, "Post", "no marines"), (9, "Ruby", "no world to take")])
def test_an_invasion_needs_marines_and_a_world_of_another(game, marines, at, words):
    game.fleet("Red", "Van", "0101", "Trooper", marines=marines)
    (problem,) = hand(game.runner).review({"invade": [{"fleet": "Van", "at": at}]}).problems
    assert words in problem.message


def test_only_worlds_that_its_marines_could_take_are_offered_with_the_months_to_them(game):
    game.fleet("Red", "Van", "0101", "Trooper", marines=25)
    options = hand(game.runner).actions("Van")["Invade"].picks[0].options
    assert [each.value for each in options] == ["Waste", "Post"]  # Azure produces 500, so it takes 250
    assert ("this month" in options[0].note, "2 months" in options[1].note) == (True, True)


def test_a_fleet_that_has_met_nobody_has_nothing_to_decide_at_the_scan(game):
    game.fleet("Red", "Van", "0103", "Cruiser").bound_for = "0105"
    game.fleet("Red", "Rear", "0101", "Cruiser")
    game.turn()
    scanning = hand(game.runner, ask=SCAN)
    assert (list(scanning.actions("Van")), scanning.actions("Rear")) == (["Attack", "Loiter", "Retreat"], {})
    assert scanning.review({}).money_left is None


def test_a_hull_is_launched_in_the_month_on_its_card(game):
    game.state.worlds["Ruby"].yard = 40  # a Carrier's 91 mass takes three months
    cards = hand(game.runner)
    assert cards.actions("Ruby")["Build Carrier"].build.ready == "month 3"
    game.order("Red", **cards.give("Ruby", "Build Carrier"))
    for _ in range(3):
        game.turn()
    assert [ship.launched for ship, _ in game.war.ships_of("Red")] == [3]


def test_the_money_left_is_what_the_month_leaves():
    runner = started(sample())
    cards = hand(runner, runner.empires[0])
    home = next(each.name for each in cards.cards if each.word == "Homeworld" and each.owner == runner.empires[0])
    price = runner.rules.tables.conquest.budget.marine_price
    idle, raising = cards.review({}), cards.review(cards.give(home, "Raise marines", mass=7))
    assert idle.money_left - raising.money_left == 7 * price


def test_once_a_month_is_running_a_hull_is_dated_from_the_next(game):
    game.state.worlds["Ruby"].yard = 100
    game.fleet("Red", "Van", "0103", "Cruiser").bound_for = "0105"
    assert hand(game.runner).actions("Ruby")["Build Escort"].build.ready == "month 1"
    game.turn()
    assert hand(game.runner).actions("Ruby")["Build Escort"].build.ready == "month 2"

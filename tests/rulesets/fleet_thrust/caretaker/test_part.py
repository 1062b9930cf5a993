"""Whole wars, and what holds whatever the position."""

import tomllib

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.engine.caretaker_draft import CaretakerDraft
from fleetthrust.rulesets.fleet_thrust.caretaker.enemy import Enemy
from fleetthrust.rulesets.fleet_thrust.orders.check import problems_of
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from tests.rulesets.fleet_thrust.caretaking import drafted, goals, stand_in
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, Playing, brigade, colony, play, squadron
from tests.rulesets.fleet_thrust.soak import generated, soak
from tests.support import ROOT


@pytest.mark.parametrize("players", range(2, 9))
def test_whole_wars_keep_the_state_and_the_books_sound(players):
    game = soak(players, ("open", "lanes")[players % 2], f"{players} players", weeks=24 // players)
    assert game.winners
    assert game.runner.record.settled


@pytest.mark.parametrize(
    ("seat", "travel", "settings"), [("Empire A", "open", {}), ("Empire B", "lanes", {"budget-lock": True})]
)
def test_it_takes_an_idle_empires_capital_within_a_year(seat, travel, settings):
    game = generated(2, travel, "idle", **{"turn-limit": 0, **settings})
    assert stand_in(game, 52, seat).winners == [seat]


def test_it_conquers_the_sample_from_an_idle_player():
    sample = tomllib.loads((ROOT / "samples" / "ember-reach.toml").read_text(encoding="utf-8"))
    assert stand_in(Playing(sample | {"seed": "idle"}), 52, "Concord").winners == ["Concord"]


def test_an_empire_with_nothing_holds():
    assert drafted(play(colonies=[colony("Blue", "Haven", "Tarn")])) == {}


def test_an_empire_with_no_colony_goes_and_takes_one():
    game = play(
        colonies=[colony("Blue", "Haven", "Tarn"), colony(None, "Refuge", "Marl")],
        squadrons=[squadron("Red", "Lift", "1008", "Trooper")],
        brigades=[brigade("Red", "Marines", "Lift")],
    )
    assert stand_in(game, 2).colony("Refuge").owner == "Red"


def test_a_fleet_that_it_cannot_see_changes_nothing():
    def orders(*hidden):
        return drafted(play(fog=True, squadrons=[squadron("Red", "Lance", "Cinder", "4 x Cruiser"), *hidden]))

    assert orders(squadron("Blue", "Host", "Tarn", "2 x Battleship"), squadron("Blue", "Pike", "0705")) == orders()


def test_it_remembers_what_it_saw_and_trusts_that_less_as_it_ages():
    fleets = [squadron("Red", "Eye", "Tarn.NW", "Scout"), squadron("Blue", "Host: 1", "Tarn", "2 x Cruiser", "Scout")]
    troops = [brigade("Blue", "Watch", "Haven/1", "militia")]
    game = play(fog=True, squadrons=fleets, brigades=troops).orders("Red", move=[{"unit": "Eye", "to": "Cinder"}])

    def enemy():
        return Enemy(game.runner.rules.war(game.runner.view("Red").state), "Red", game.week)

    game.turn()
    assert (enemy().at("1505"), enemy().garrison(game.colony("Haven"))) == (2 * 250 + 21, 100)
    game.turn(6)
    assert enemy().at("1505") == 521 // 2  # half way through the twelve weeks that a sighting is kept


def test_it_goes_to_meet_what_its_sensors_hear():
    fleets = [squadron("Red", "Lance", "0302", "3 x Cruiser"), squadron("Blue", "Pike", "1005")]
    game = play(fog=True, squadrons=fleets)
    assert goals(game) == {"Lance": "Tarn"}
    assert goals(game.orders("Blue", move=[{"unit": "Pike", "to": "Cinder"}]).turn()) == {"Lance": "Cinder"}


def test_the_dice_choose_between_equal_prizes_and_keep_to_their_choice():
    prizes = [colony(None, "North", "0501"), colony(None, "South", "0509")]
    systems = [*SMALL_MAP["systems"], {"name": "Above", "hex": "0501"}, {"name": "Below", "hex": "0509"}]
    game = play(systems=systems, colonies=[*SMALL_MAP["colonies"], *prizes], squadrons=[squadron("Red", "A", "Cinder")])
    rules, view, ask = game.runner.rules, game.runner.view("Red"), game.runner.waiting[0]
    chosen = [
        {rules.caretaker.orders(view, ask, Dice(seed, week))["move"][0]["to"] for week in (1, 2, 3)}
        for seed in "abcdef"
    ]
    assert {"Above"} in chosen
    assert {"Below"} in chosen
    assert {"Above", "Below"} not in chosen


def test_a_faulty_order_is_dropped_and_the_rest_stand():
    game = play(squadrons=[squadron("Red", "Lance", "Cinder")])
    draft = CaretakerDraft(WeeklyOrders, "Red")
    draft.add("move", {"unit": "Ghost", "to": "Tarn"})
    draft.add("move", {"unit": "Lance", "to": "Tarn"})
    legal = draft.legal(lambda orders: problems_of(game.war, "Red", orders, 1, game.runner.game.balances))
    assert legal == {"move": [{"unit": "Lance", "to": "Tarn"}]}


def test_the_longest_names_still_make_orders():
    far, planet = "T" * 80, "H" * 80
    game = play(
        systems=[{"name": "Cinder", "hex": "0505"}, {"name": far, "hex": "0905"}],
        colonies=[colony("Red", "F" * 80, "Cinder", 6, yard=1000), colony(None, planet, far)],
        squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")],
        brigades=[brigade("Red", "Marines", "Lift")],
    )
    assert stand_in(game, 3).colony(planet).owner == "Red"


def test_scores_are_colony_size_and_then_fleet_value():
    game = play(squadrons=[squadron("Blue", "Pike", "Tarn", "Cruiser", "Scout")]).adjust("colony", name="Forge", size=7)
    assert game.runner.rules.reports.scores(game.state) == {"Red": (7, 0), "Blue": (6, 271)}


def test_its_troops_get_no_orders_to_land_while_their_ships_still_wait():
    runner, landings = generated(4, "open", "waiting").runner, 0
    while runner.game.turn < 12:
        for ask in runner.unanswered:
            orders = runner.caretaker_orders(ask).orders
            review = runner.review(ask, runner.rules.order_forms[ask.name].model_validate(orders))
            assert [each for each in review.warnings if "not bound for" in each] == []
            landings += len(orders.get("land", ()))
        play_turn(runner)
    assert landings > 8

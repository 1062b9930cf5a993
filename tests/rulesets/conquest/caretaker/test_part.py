"""The caretaker in small positions on the strip of map, and in whole games."""

import pytest

from fleetthrust.core.analysis.trial_games import play_out
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn, stand_in
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.conquest.rules import Conquest
from fleetthrust.rulesets.conquest.state import World
from tests.rulesets.conquest.war_games import Skirmish, generated, started


@pytest.fixture
def game():
    return Skirmish()


def drafted(game, empire="Red"):
    """Its orders, which the rules have taken."""
    entry = game.runner.caretaker_orders(Ask(empire))
    game.runner.play(entry)
    return entry.orders


def test_it_claims_a_neutral_world_with_one_marine(game):
    game.fleet("Red", "Van", "0101", "Trooper", marines=10)
    game.state.worlds["Ruby"].captured = 1  # so that no more can be raised
    assert drafted(game)["land"] == [{"fleet": "Van", "marines": 1}]
    game.turn()
    assert game.state.worlds["Waste"].owner == "Red"


@pytest.mark.parametrize(("aboard", "landed"), [(400, 200), (170, 150), (60, None)])
def test_it_lands_what_the_best_column_takes_and_never_at_long_odds(game, aboard, landed):
    game.state.worlds["Waste"].owner = "Red"
    game.fleet("Red", "Van", "0105", "Trooper", marines=aboard)
    game.state.worlds["Azure"].production = 5000
    assert drafted(game).get("land") == ([{"fleet": "Van", "marines": landed}] if landed else None)


def test_empty_transports_go_home_and_are_filled_as_they_arrive(game):
    van = game.fleet("Red", "Van", "0103", "Trooper")
    drafted(game)
    game.turn()
    assert (van.hex, game.war.marines_in(van)) == ("0101", (500 - 10) // 5)


@pytest.mark.parametrize(("ours", "choice"), [(6, "attack"), (4, "loiter"), (2, "retreat")])
def test_on_contact_it_goes_by_the_scan(game, ours, choice):
    game.fleet("Red", "Van", "0103", *["Escort"] * ours)
    game.fleet("Blue", "Picket", "0103", *["Escort"] * 4, on_contact="loiter")
    game.turn()
    assert game.runner.caretaker_orders(Ask("Red", "scan")).orders["stance"] == [{"fleet": "Van", "choice": choice}]


def test_it_leaves_an_undefended_yard_whole(game):
    game.fleet("Red", "Van", "0105", "Escort")
    game.turn()
    stand_in(game.runner, game.runner.unanswered)
    game.turn()
    assert (game.runner.game.turn, game.state.worlds["Post"].yard) == (2, 6)


@pytest.mark.parametrize(("raiders", "goes"), [(1, True), (9, False)])
def test_it_relieves_a_world_only_at_good_odds(game, raiders, goes):
    guard = game.fleet("Blue", "Guard", "0107", "Escort", "Escort", "Escort")
    game.fleet("Red", "Van", "0105", *["Escort"] * raiders)
    drafted(game, "Blue")
    game.turn()
    assert (guard.hex == "0105") == goes


def test_a_parked_ship_does_not_pin_an_army_to_the_homeworld_that_it_has_taken(game):
    game.state.worlds["Azure"].owner = "Red"
    game.state.worlds |= {f"W{n}": World(f"W{n}", f"09{n:02}", "outpost", 0, "Red", "Blue") for n in range(5)}
    game.state.worlds |= {f"V{n}": World(f"V{n}", f"50{n:02}", "outpost", 0, "Blue", "Blue") for n in range(9)}
    van = game.fleet("Red", "Van", "0109", "Trooper", marines=400)
    game.fleet("Blue", "Hulk", "0108", "Escort")
    drafts = [
        game.runner.rules.caretaker.orders(game.runner.view("Red"), Ask("Red"), Dice(str(n), 1)) for n in range(20)
    ]
    assert {each["move"][0]["to"] if "move" in each else van.hex for each in drafts} == {"0109", "Post"}


def test_a_battered_fleet_goes_to_a_yard_and_is_mended(game):
    game.state.worlds["Ruby"].yard = 100
    van = game.fleet("Red", "Van", "0103", "Cruiser", "Trooper", marines=100)
    van.ships[0].hull_lost = van.ships[1].hull_lost = 5
    drafted(game)
    game.turn()
    assert (van.hex, [ship.hull_lost for ship in van.ships]) == ("0101", [0, 0])


def test_freighters_are_left_out_of_its_fleets(game):
    game.fleet("Red", "Convoy", "0101", "Escort", "Freighter")
    assert drafted(game)["organise"] == [{"fleet": "Task Force 1", "ships": ["Convoy 1"]}]


def test_it_gives_no_order_to_a_fleet_that_upkeep_will_scrap_and_scraps_nothing_itself(game):
    game.fleet("Red", "Van", "0103", *["Carrier"] * 26)
    game.fleet("Red", "Cheap", "0104", "Escort")
    orders = drafted(game)
    assert "Cheap" not in str(orders)
    assert not {"scrap", "scrap_yard", "cancel"} & set(orders)


@pytest.mark.parametrize(("idle", "winner"), [("P1", "P2"), ("P2", "P1")])
def test_it_beats_an_idle_empire(idle, winner):
    assert play_out(Conquest, generated(2), 40, [idle]).winners == [winner]


def test_no_order_is_refused_under_the_other_rulings():
    rulings = {"resupply": "counted", "yard-mass": "size", "marines-after-victory": "used-up", "new-design": "plans"}
    runner = started(generated(3, **rulings, **{"variable-production": True, "fighter-quality": True}))
    for _ in range(12):
        play_turn(runner)
        assert runner.rules.referee.faults(runner.game.state) == []
    assert any("takes" in event.text and " from " in event.text for event in runner.record.events)


def test_the_leader_is_the_greatest_producer_still_standing(game):
    scores = game.runner.rules.reports.scores
    assert scores(game.state)["Blue"] > scores(game.state)["Red"]
    game.state.empires["Blue"].fallen = True
    assert scores(game.state)["Blue"] < scores(game.state)["Red"]


def test_at_ten_to_one_the_larger_side_survives_99_times_in_100():
    survived = 0
    for run in range(100):
        game = Skirmish(f"ten to one {run}")
        sizes = dict(zip(Dice(str(run), 0).draw("sides", ["Red", "Blue"]), (10, 1), strict=True))
        fleets = {size: game.fleet(name, name, "0103", *["Cruiser"] * size) for name, size in sizes.items()}
        while all(fleet.ships for fleet in fleets.values()):
            for fleet in fleets.values():
                fleet.hex, fleet.on_contact = "0103", "attack"
            game.turn()
            game.runner.play(journal.Resolve(game.battle.id))
            game.turn()
        survived += bool(fleets[10].ships)
    assert survived >= 99

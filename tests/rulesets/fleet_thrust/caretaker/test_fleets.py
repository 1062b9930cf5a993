"""Where it sends ships and troops. Red's Forge is at Cinder, and Blue's Haven ten hexes east at Tarn."""

import pytest

from tests.rulesets.fleet_thrust.caretaking import built, drafted, goals, stand_in
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron

HOMES = SMALL_MAP["colonies"]
NO_YARDS = [each | {"yard": 0} for each in HOMES]


def fleets(owner, at, full, name):
    return [squadron(owner, f"{name} {letter}", at, "4 x Cruiser") for letter in "ABCD"[:full]]


@pytest.mark.parametrize(("guard", "attacks"), [("2 x Cruiser", True), ("4 x Cruiser", False)])
def test_it_attacks_at_two_to_one_but_not_at_evens(guard, attacks):
    game = play(squadrons=[squadron("Red", "Lance", "1305", "4 x Cruiser"), squadron("Blue", "Pike", "Tarn", guard)])
    game.orders("Red", drafted(game)).turn()
    assert bool(game.pending) == attacks


def test_squadrons_wait_for_each_other_and_arrive_together():
    near, far = squadron("Red", "Near", "1305", "3 x Cruiser"), squadron("Red", "Far", "0905", "3 x Cruiser")
    game = stand_in(play(squadrons=[near, far, *fleets("Blue", "Tarn", 1, "Host")], colonies=NO_YARDS), 2)
    assert (game.where("Near"), game.runner.record.settled) == ("1305", [])
    game.orders("Red", drafted(game)).turn()
    assert {unit.group for unit in game.battle().units if unit.empire == "Red"} == {"Near", "Far"}


@pytest.mark.parametrize(("enemy", "order"), [(1, {}), (3, {"Lance A": "Cinder"})])
def test_it_stands_in_an_even_fight_and_runs_from_three_to_one(enemy, order):
    assert goals(play(squadrons=[*fleets("Red", "1005", 1, "Lance"), *fleets("Blue", "1005", enemy, "Host")])) == order


def test_it_chases_a_weak_squadron_in_reach():
    game = play(squadrons=[squadron("Red", "Lance", "0510", "2 x Cruiser"), squadron("Blue", "Stray", "0512")])
    assert goals(game) == {"Lance": "Blue/Stray"}


def test_it_turns_back_to_relieve_its_capital():
    ours = fleets("Red", "1305", 2, "Lance")
    assert set(goals(play(squadrons=ours)).values()) == {"Tarn"}
    assert set(goals(play(squadrons=[*ours, *fleets("Blue", "Cinder", 1, "Host")])).values()) == {"Cinder"}


def test_it_covers_a_colony_that_an_enemy_is_closing_on():
    game = play(
        colonies=[*HOMES, colony("Red", "Quarry", "Marl")],
        squadrons=[squadron("Red", "Lance", "1008", "2 x Cruiser"), squadron("Blue", "Pike", "1015", "2 x Cruiser")],
    )
    assert goals(game) == {"Lance": "Marl"}


def test_it_raises_regulars_at_a_capital_that_a_stronger_fleet_threatens():
    assert built(play(squadrons=fleets("Blue", "0805", 2, "Host"))).count("regular") >= 2


def test_it_passes_over_a_colony_beyond_supply():
    lance = [squadron("Red", "Lance", "1405")]
    colonies = [*HOMES, colony(None, "Prize", "Marl.N")]  # 9 steps from Forge
    assert goals(play(colonies=colonies, squadrons=lance, supply_range=9)) == {"Lance": "Marl.N"}
    assert goals(play(colonies=colonies, squadrons=lance, supply_range=10)) == {"Lance": "Tarn"}


def test_a_squadron_with_nothing_to_do_comes_home():
    assert goals(play(peace=[["Red", "Blue"]], squadrons=[squadron("Red", "Lance", "2505")])) == {"Lance": "Cinder"}


def test_it_leaves_an_empire_at_peace_alone():
    game = play(
        peace=[["Red", "Blue"]],
        squadrons=[squadron("Red", "Lift", "Cinder", "Trooper", "Cruiser"), squadron("Blue", "Stray", "0705", "Scout")],
        brigades=[brigade("Red", "Marines", "Lift")],
    )
    assert not {"move", "land", "treaty", "policy"} & set(drafted(game))


def test_an_order_that_stands_is_not_given_again():
    game = stand_in(play(squadrons=[squadron("Red", "Lance", "Cinder")]))
    assert (game.where("Lance"), goals(game)) == ("0705", {})


def test_small_squadrons_join_up_but_no_admiral_loses_a_command():
    small = [squadron("Red", "Flag", "Cinder", admiral=1), squadron("Red", "Second", "Cinder", admiral=0)]
    game = play(squadrons=[*small, squadron("Red", "Odds", "Cinder", "2 x Scout")])
    assert drafted(game)["transfer"] == [{"ships": ["Odds"], "to": "Flag"}]


def after_a_fight(at, **damage):
    game = play(squadrons=[squadron("Red", "Lance", at, "2 x Cruiser"), squadron("Blue", "Pike", at, "Scout")]).turn()
    lost = [{"name": "Lance 1", **damage}, {"name": "Pike 1", "status": "destroyed"}]
    return game.result(held_by="Red", ships=lost).turn()


def test_it_mends_ships_at_a_yard_and_sails_the_same_week():
    game = stand_in(after_a_fight("Cinder", hull_lost=18))
    assert (game.ship("Lance 1").hull_lost, game.where("Lance")) == (0, "0705")


@pytest.mark.parametrize(("hull_lost", "goal"), [(4, "Tarn"), (18, "Cinder")])
def test_only_a_badly_hurt_squadron_goes_back_to_a_yard(hull_lost, goal):
    assert goals(after_a_fight("1005", hull_lost=hull_lost)) == {"Lance": goal}


def test_a_lame_ship_goes_home_alone():
    game = after_a_fight("1005", hull_lost=5, systems_out=["D1"])
    assert goals(game) == {"Lance": "Tarn", "Lance 1 Detachment": "Cinder"}


def test_it_ships_its_troops_to_the_nearest_prize_takes_it_and_raises_militia():
    game = play(
        colonies=[*HOMES, colony(None, "Prize", "Cinder.S")],
        squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")],
        brigades=[brigade("Red", "Marines", "Forge/1"), brigade("Blue", "Guards", "Haven/1", "elite")],
    )
    assert stand_in(game, 2).colony("Prize").owner == "Red"
    assert sorted(each.hex for each in stand_in(game, 5).war.brigades_on("Prize") if each.type == "militia") == [1, 2]


def invasion(regulars, *militia_hexes):
    return play(
        squadrons=[squadron("Red", "Lift", "Tarn", f"{regulars} x Trooper")],
        brigades=[
            *(brigade("Red", f"Marines {number}", "Lift") for number in range(regulars)),
            *(brigade("Blue", f"Watch {n}", f"Haven/{hex}", "militia") for n, hex in enumerate(militia_hexes)),
        ],
    )


def test_it_does_not_land_one_brigade_on_four():
    assert "land" not in drafted(invasion(1, 1, 1, 1, 1))


def test_a_large_army_lands_on_two_hexes_at_once():
    assert sorted(each["at"] for each in drafted(invasion(4, 2, 5))["land"]) == ["Haven/2"] * 2 + ["Haven/5"] * 2


def test_troops_that_an_ocean_parts_from_the_enemy_embark_again():
    game = play(
        colonies=[HOMES[0], colony("Blue", "Haven", "Tarn", ocean=[1, 3, 7])],
        squadrons=[squadron("Red", "Lift", "Tarn", "Trooper")],
        brigades=[brigade("Red", "Marines", "Haven/2"), brigade("Blue", "Watch", "Haven/5", "militia")],
    )
    assert drafted(stand_in(game))["land"] == [{"unit": "Marines", "at": "Haven/5"}]


def test_troops_stay_on_a_captured_capital_until_it_falls():
    game = play(
        colonies=[*HOMES, colony("Blue", "Quarry", "Marl")],
        squadrons=[squadron("Red", "Lift", "Tarn", "Trooper")],
        brigades=[brigade("Red", "Marines", "Lift")],
    )
    assert (stand_in(game, 5).winners, game.where("Marines")) == (["Red"], "Haven/1")

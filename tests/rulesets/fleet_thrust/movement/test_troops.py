"""Marching, embarking, landing, and what follows a ground battle."""

import pytest

from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron

LAND = 'land = [{unit = "Marines", at = "Haven/1"}]'


def invasion(*fleets, garrison="militia", escort=(), **keys):
    troops = [brigade("Red", "Marines", "Lift"), brigade("Blue", "Guard", "Haven/1", garrison)]
    game = play(squadrons=[squadron("Red", "Lift", "Tarn", "Trooper", *escort), *fleets], brigades=troops, **keys)
    return game.orders("Red", LAND).turn()


def haven(**more):
    return [colony("Red", "Forge", "Cinder"), colony("Blue", "Haven", "Tarn", **more)]


def test_a_brigade_marches_a_hex_a_week_round_the_ocean():
    game = play(colonies=haven(ocean=[1, 7]), brigades=[brigade("Blue", "Guard", "Haven/2")])
    assert "is ocean" in game.refused("Blue", 'move = [{unit = "Guard", to = "Haven/1"}]')
    game.orders("Blue", 'move = [{unit = "Guard", to = "Haven/5"}]')
    assert [game.turn().where("Guard") for _ in range(4)] == ["Haven/3", "Haven/4", "Haven/5", "Haven/5"]


@pytest.mark.parametrize(
    "order", ['move = [{unit = "Levy", to = "Forge/2"}]', 'embark = [{unit = "Levy", aboard = "Lift"}]']
)
def test_militia_stays_put(order):
    game = play(
        squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")],
        brigades=[brigade("Red", "Levy", "Forge/1", "militia")],
    )
    assert "stays where it was raised" in game.refused("Red", order)


def test_an_elite_brigade_needs_32_mass_of_troop_space():
    game = play(
        squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")], brigades=[brigade("Red", "Best", "Forge/1", "elite")]
    )
    words = game.refused("Red", 'embark = [{unit = "Best", aboard = "Lift"}]')
    assert words == "Best needs 32 mass of troop space, and Lift has 24 free."


def test_ships_wait_a_week_for_their_troops_and_then_carry_them():
    game = play(
        squadrons=[squadron("Red", "Lift", "Cinder", "Trooper")], brigades=[brigade("Red", "Marines", "Forge/1")]
    )
    game.orders("Red", 'embark = [{unit = "Marines", aboard = "Lift"}]\nmove = [{unit = "Lift", to = "0507"}]').turn()
    assert (game.where("Marines"), game.where("Lift")) == ("aboard Lift", "Cinder")
    assert game.turn().where("Lift") == "0507"


def test_two_brigades_waiting_for_ships_may_swap_them():
    lifts = [squadron("Red", name, "2010", "Trooper") for name in ("Ark", "Barge")]
    game = play(squadrons=lifts, brigades=[brigade("Red", name, "Forge/1") for name in ("First", "Second")])
    game.orders("Red", 'embark = [{unit = "First", aboard = "Ark"}, {unit = "Second", aboard = "Barge"}]').turn()
    assert "has 0 free" in game.refused("Red", 'embark = [{unit = "First", aboard = "Barge"}]')
    swap = 'embark = [{unit = "First", aboard = "Barge"}, {unit = "Second", aboard = "Ark"}]'
    assert game.check("Red", swap).problems == []


def test_a_landing_order_stands_until_the_ships_arrive():
    game = play(squadrons=[squadron("Red", "Lift", "1509", "Trooper")], brigades=[brigade("Red", "Marines", "Lift")])
    game.orders("Red", LAND + '\nmove = [{unit = "Lift", to = "Haven"}]')
    assert [game.turn().where("Marines") for _ in range(2)] == ["aboard Lift", "Haven/1"]


def test_a_landing_on_a_held_hex_is_a_battle_at_once():
    battle = invasion().battle()
    assert (battle.id, battle.kind, battle.place, battle.scenario) == ("T1-1", "ground", "Haven/1", "landing")
    assert [side.role for side in battle.sides] == ["attacker", "defender"]


def test_raiders_never_bar_a_landing():
    assert invasion(squadron("Blue", "Pike", "Tarn", "4 x Cruiser", posture="raid")).where("Marines") == "Haven/1"


@pytest.mark.parametrize(
    ("guard", "held_by", "lands"),
    [
        ("Cruiser", "Red", True),
        ("Cruiser", "nobody", False),
        ("Scout", "nobody", True),
        ("Scout", "Blue", False),
        ("Fort", "Red", False),  # beaten, but it cannot leave
    ],
)
def test_a_landing_waits_for_the_naval_result(guard, held_by, lands):
    game = invasion(squadron("Blue", "Pike", "Tarn", guard), escort=["Cruiser"])
    assert (game.pending, game.where("Marines")) == (["T1-1"], "aboard Lift")
    game.result(held_by=held_by)
    assert (game.pending, game.where("Marines")) == ((["T1-2"], "Haven/1") if lands else ([], "aboard Lift"))


def test_marching_on_a_held_hex_is_an_attack_and_meeting_in_one_an_encounter():
    def scenario(blue_at):
        game = play(brigades=[brigade("Red", "Marines", "Haven/2"), brigade("Blue", "Guard", blue_at)])
        game.orders("Red", 'move = [{unit = "Marines", to = "Haven/1"}]')
        return game.orders("Blue", 'move = [{unit = "Guard", to = "Haven/1"}]').turn().battle().scenario

    assert (scenario("Haven/1"), scenario("Haven/5")) == ("attack", "encounter")


@pytest.mark.parametrize(("general", "guard_ends"), [(0, "Haven/1"), (2, "Haven/5")])
def test_a_brigade_attacked_before_its_turn_may_not_move(general, guard_ends):
    troops = [brigade("Red", "Best", "Haven/2", "elite"), brigade("Blue", "Guard", "Haven/1", general=general)]
    game = play(brigades=troops).orders("Red", 'move = [{unit = "Best", to = "Haven/1"}]')
    assert game.orders("Blue", 'move = [{unit = "Guard", to = "Haven/5"}]').turn().where("Guard") == guard_ends


def test_a_withdrawing_brigade_takes_one_die_from_the_first_enemy():
    blue = [brigade("Blue", "Levy", "Haven/1", "militia"), brigade("Blue", "Guard", "Haven/1")]
    game = play(brigades=[brigade("Red", "Marines", "Haven/1"), *blue])
    game.orders("Red", 'move = [{unit = "Marines", to = "Haven/2"}]').turn()
    assert (game.news.count("fires at"), "Guard (Blue) fires at Marines" in game.news) == (1, True)


def test_a_brigade_that_loses_2400_points_has_3600_and_is_damaged():
    game = invasion().result('held_by = "Red"\nbrigades = [{name = "Marines", points_lost = 2400}]')
    assert (game.brigade("Marines").points, game.war.is_damaged(game.brigade("Marines"))) == (3600, True)


def test_beaten_militia_surrenders_when_the_turn_runs_on():
    game = invasion().result(held_by="Red")
    assert game.where("Guard") == "Haven/1"
    assert game.turn().brigade("Guard") is None


def test_the_beaten_fall_back_a_hex_or_re_embark_or_surrender():
    assert invasion(garrison="regular").result(held_by="Red").turn().where("Guard") == "Haven/2"
    islet = {"colonies": haven(hexes=1), "garrison": "regular"}
    assert invasion(**islet).result(held_by="Blue").turn().where("Marines") == "aboard Lift"
    assert invasion(**islet).result(held_by="Red").turn().brigade("Guard") is None


def test_if_nobody_holds_the_hex_they_fight_again_and_its_holder_defends():
    battle = invasion().result(held_by="nobody").turn(2).battle()
    assert (battle.id, battle.scenario, battle.sides[1].role) == ("T2-1", "attack", "defender")


def test_a_hex_belongs_to_whoever_last_held_it_alone():
    game = play(brigades=[brigade("Red", "Marines", "Haven/2"), brigade("Blue", "Guard", "Haven/5")]).turn()
    game.orders("Red", 'move = [{unit = "Marines", to = "Haven/3"}]').turn()
    assert [game.colony("Haven").holder(number) for number in (1, 2, 3)] == ["Blue", "Red", "Red"]

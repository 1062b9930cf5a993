from fractions import Fraction

import pytest

from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron

GUNSHIP = {
    "name": "Gunship",
    "mass": 100,
    "hull": 30,
    "thrust": 4,
    "fighters": ["standard", "attack"],
    "systems": ["2 x ortillery", "2 x hangar", "beam-1", "firecon"],
}


def points(game, empire):
    return sum(each.points for each in game.war.brigades_of(empire))


def fielded(battle, empire):
    return sum(unit.fielded for unit in battle.units if unit.empire == empire)


def section(battle, title):
    return next(each for each in battle.briefing if each.title == title)


def eight_against_five():
    red = [brigade("Red", f"R{n}", "Haven/1") for n in range(8)]
    return play(brigades=red + [brigade("Blue", f"B{n}", "Haven/1") for n in range(5)]).turn()


def test_eight_brigades_against_five_are_cut_to_an_evening_at_the_same_odds():
    battle = eight_against_five().battle()
    red, blue = fielded(battle, "Red"), fielded(battle, "Blue")
    assert 11_000 < red <= 12_000
    assert abs(red / blue / Fraction(8, 5) - 1) <= Fraction(1, 10)
    assert "cut to 12,000 DSII points a side" in section(battle, "Cut to fit the table").lines[0]
    for side in battle.sides:
        assert any(each.command and not each.off_table for unit in side.units for each in unit.platoons)


def test_those_left_off_lose_half_the_share_lost_on_the_table():
    game = eight_against_five()
    battle = game.battle()
    blue = fielded(battle, "Blue")
    wiped_out = [{"name": unit.name, "points_left": 0} for unit in battle.on_table if unit.empire == "Blue"]
    game.result(held_by="Red", brigades=wiped_out)
    assert points(game, "Blue") == 30_000 - blue - (30_000 - blue) // 2
    assert points(game, "Red") == 48_000


def invasion(*more, escort=("Gunship",), type="regular", **keys):
    ships = [squadron("Red", "Lift", "Tarn", "2 x Trooper"), squadron("Red", "Escort", "Tarn", *escort), *more]
    troops = [brigade("Red", "Foot", "Lift", type), brigade("Blue", "Guard", "Haven/1")]
    game = play(designs=[GUNSHIP], squadrons=ships, brigades=troops, **keys)
    return game.orders("Red", land=[{"unit": "Foot", "at": "Haven/1"}])


def test_the_ships_in_orbit_give_strikes_by_their_mass():
    """A capital ship 3, a cruiser 2, a scout and the transports none; a strike an ortillery, a mission a group."""
    battle = invasion(escort=("Gunship", "Cruiser", "Scout"), scenarios="plain").turn().battle()
    assert section(battle, "Orbital support").table.rows == [["Red", 5, 2, 2, "Escort 1, Escort 2"]]


@pytest.mark.parametrize(("limit", "given"), [(4, [2, 2, 0]), (1, [0, 1, 0]), (8, [5, 2, 1]), (0, [0, 0, 0])])
def test_with_missions_orbital_fire_is_capped_heaviest_first_and_each_weighs_a_twentieth(limit, given):
    battle = invasion(escort=("Gunship", "Cruiser"), orbital_limit=limit).turn().battle()
    assert section(battle, "Orbital support").table.rows[0][1:4] == given
    assert [side.weight for side in battle.sides] == [6000 + 300 * limit, 6000]


def test_what_the_naval_battle_wrecked_gives_nothing():
    game = invasion(squadron("Blue", "Picket", "Tarn"), scenarios="plain").turn()
    sheet = {"name": "Escort 1", "systems_out": ["W1"], "fighters_lost": {"G1": 6}}
    game.result(held_by="Red", ships=[sheet])
    assert section(game.battle(), "Orbital support").table.rows == [["Red", 3, 1, 1, "Escort 1"]]


def test_a_landing_under_a_naval_battle_is_provisional_and_keeps_its_number():
    game = invasion(squadron("Blue", "Picket", "Tarn")).turn()
    assert (game.pending, game.runner.rules.combat.expected(game.state)) == (["T1-1"], ["T1-2"])
    early = game.runner.rules.combat.battle(game.state, "T1-2")
    real = game.result(held_by="Red").battle("T1-2")
    assert (early.provisional, real.provisional) == (True, False)
    assert (early.plan.scenario, early.plan.terrain) == (real.plan.scenario, real.plan.terrain)
    assert [each.id for each in early.units] == [each.id for each in real.units]


def test_a_brigade_lands_five_platoons_to_a_wave_and_drop_troops_at_once():
    attackers, defenders = invasion(scenarios="plain").turn().battle().units
    assert sorted(each.arrives for each in attackers.platoons) == [1] * 5 + [3] * 3
    assert {each.arrives for each in defenders.platoons} == {None}
    elite = next(invasion(type="elite", scenarios="plain").turn().battle().units)
    assert {each.arrives for each in elite.platoons if each.drop} == {1}


def test_a_carried_landing_keeps_its_waves():
    game = invasion(scenarios="plain").turn().turn(carry=True).turn()
    attackers, _ = game.battle("T1-1").units
    assert (game.week, sorted(each.arrives for each in attackers.platoons)) == (3, [1] * 5 + [3] * 3)


def storming(*more):
    ships = [squadron("Red", "Lift", "Marl", "Trooper", "Cruiser"), squadron("Blue", "Keep", "Marl", "Fort"), *more]
    game = play(squadrons=ships, brigades=[brigade("Red", "Foot", "Lift")])
    return game.orders("Red", board=[{"unit": "Foot", "base": "Keep"}]).turn()


def test_a_garrison_is_worth_half_its_base_and_boarders_who_win_take_it():
    game = storming().result(held_by="Red", ships=[{"name": "Keep 1", "hull_lost": 10}])
    battle = game.battle("T1-2")
    assert (battle.scenario, battle.ds_points("Blue")) == ("boarding", 6000)  # 300 x 20/30 x 60 / 2
    game.result(held_by="Red", brigades=[{"name": "Foot", "points_lost": 1000}]).turn()
    assert (game.squadron("Keep").owner, game.ship("Keep 1").hull_lost) == ("Red", 10)
    assert (game.where("Foot"), game.brigade("Foot").points) == ("aboard Lift", 5000)


@pytest.mark.parametrize(("holder", "again"), [("Blue", []), ("nobody", ["T2-2"])])
def test_boarders_try_again_only_if_nobody_held_the_base(holder, again):
    game = storming().result(held_by="nobody").result(held_by=holder).turn(2)
    assert game.squadron("Keep").owner == "Blue"
    assert game.runner.rules.combat.expected(game.state) == again


def test_dice_can_settle_a_boarding():
    game = storming().result(held_by="nobody").resolve()
    assert "Keep Garrison (Blue)" in game.news
    assert game.pending == []


def test_enemy_ships_bar_a_boarding_and_only_a_base_can_be_stormed():
    game = storming(squadron("Blue", "Picket", "Marl")).result(held_by="nobody")
    assert game.pending == []
    assert "bar the storming of Keep" in game.news
    assert "not a base" in game.turn().refused("Red", board=[{"unit": "Foot", "base": "Picket"}])


def test_a_planet_is_fought_over_hex_by_hex_with_reinforcement_retreat_and_evacuation():
    troops = [brigade("Red", "First", "Lift"), brigade("Red", "Second", "Lift"), brigade("Blue", "Guard", "Haven/1")]
    game = play(squadrons=[squadron("Red", "Lift", "Tarn", "2 x Trooper")], brigades=troops)
    game.orders("Red", land=[{"unit": "First", "at": "Haven/2"}]).turn()
    assert (game.week, game.colony("Haven").holder(2), game.colony("Haven").owner) == (2, "Red", "Blue")

    game.orders("Red", move=[{"unit": "First", "to": "Haven/1"}]).turn()
    assert game.battle().scenario == "attack"
    game.result(held_by="nobody", brigades=[{"name": "First", "points_lost": 2000}]).turn()

    game.orders("Red", land=[{"unit": "Second", "at": "Haven/1"}]).turn()
    assert game.battle().ds_points("Red") == 10_000
    game.result(held_by="Blue").turn()
    assert (game.where("First"), game.where("Second")) == ("Haven/2", "Haven/2")

    game.orders("Red", embark=[{"unit": each, "aboard": "Lift"} for each in ("First", "Second")]).turn()
    assert (game.where("First"), game.brigade("First").points) == ("aboard Lift", 4000)
    assert game.colony("Haven").owner == "Blue"


def test_the_defenders_copy_of_the_pack_has_no_landing_waves():
    game = invasion(scenarios="plain").turn()
    pack = Pack(game.battle(), "Trial", designs=game.runner.rules.designs.held(game.runner.view()))
    assert ["Landing waves of Red" in pack_html(pack, side=side) for side in (None, "Red", "Blue")] == [
        True,
        True,
        False,
    ]

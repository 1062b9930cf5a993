import pytest

from fleetthrust.core.problems import Problems
from fleetthrust.economy.politics import take_roll
from fleetthrust.rulesets.fleet_thrust.economy.government import unrest
from fleetthrust.rulesets.fleet_thrust.economy.government.report import government_sections
from fleetthrust.rulesets.fleet_thrust.economy.government.ruler import FleetThrustRuler
from fleetthrust.rulesets.fleet_thrust.referee.government import ChangePolitics, CommandRebels, adjust
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron

COLONIES = [*SMALL_MAP["colonies"], colony("Red", "Quarry", "Marl", 9)]


def roll(game, total):
    take_roll(FleetThrustRuler(game.war, game.state.empires["Red"]), unrest, [total], game.runner._context())
    return game


@pytest.mark.parametrize(
    ("settings", "weeks"),
    [({"politics": True}, {1, 5}), ({"politics": True, "opening_politics": False}, {5}), ({}, set())],
)
def test_the_weeks_with_a_political_roll(settings, weeks):
    rolls = play(**settings).turn(4).runner.record.rolls
    assert {each.turn for each in rolls if each.purpose.startswith("politics/")} == weeks


def test_good_fortune_is_one_breakthrough_at_most_and_otherwise_a_windfall():
    seen = set()
    for seed in "abcdef":
        game = roll(play(seed=seed), 4)
        lucky, red = game.runner.record.rolls[-1].value >= 4, game.state.empires["Red"]
        assert (red.tech, game.money("Red")) == ((4, 824) if lucky else (3, 824 + 82))
        assert roll(game, 5).postings("Red", "windfall")[-1].amount == (91 if lucky else 82)
        seen.add(lucky)
    assert seen == {True, False}


def test_pirates_come_once_raid_unpaid_and_in_supply_and_give_no_orders():
    game = roll(roll(play(empires=[{"name": "Red"}, {"name": "Blue"}, {"name": "pirates"}]), 11), 11).turn(4)
    [band] = game.war.squadrons_of("Pirates 2")
    assert (band.hex, band.posture, band.in_supply, game.war.value([band])) == ("0505", "raid", True, 400)
    assert [ask.empire for ask in game.runner.waiting] == ["Red", "Blue", "pirates"]
    assert game.postings("Pirates 2") == []
    assert "Pirates prey" in str(list(government_sections(game.war, game.state.empires["Red"], 5)))


def test_beaten_pirates_come_back():
    game = roll(play(squadrons=[squadron("Red", "Lance", "Cinder")]), 11).turn().result(held_by="Red").turn()
    assert game.squadron("Forge Corsairs").hex != "0505"
    assert game.turn().squadron("Forge Corsairs").hex == "0505"


def test_a_separation_takes_all_there_but_an_admirals_force_and_can_be_reconquered():
    fleets = [squadron("Red", "Lance", "Marl.N"), squadron("Red", "Loyal", "Marl", "Trooper", admiral=0)]
    troops = [brigade("Red", "Watch", "Quarry/1", "militia"), brigade("Red", "Marines", "Loyal")]
    game = roll(play(colonies=COLONIES, squadrons=fleets, brigades=troops), 17)
    assert {game.colony("Quarry").owner, game.squadron("Lance").owner, game.brigade("Watch").owner} == {"Red Rebels"}
    assert game.squadron("Loyal").owner == game.brigade("Marines").owner == "Red"
    game.orders("Red", land=[{"unit": "Marines", "at": "Quarry/1"}]).turn()
    game.result(held_by="Red", brigades=[{"name": "Watch", "points_left": 0}]).turn()
    assert game.colony("Quarry").owner == "Red"


def test_rebels_cannot_win():
    assert roll(play(colonies=COLONIES, turn_limit=1), 17).turn().winners == ["Red", "Blue"]


def test_a_coup_takes_an_admiral_and_his_troops_who_hold_until_the_referee_commands_them():
    fleets = [squadron("Red", "Lance", "0510", "Trooper", admiral=1)]
    game = play(squadrons=fleets, brigades=[brigade("Red", "Marines", "Lance")])
    roll(game.orders("Red", move=[{"unit": "Lance", "to": "0520"}]).turn(), 22)
    adjust(game.war, CommandRebels(name="red rebels"), game.runner._context(), Problems())
    assert (game.turn().where("Lance"), game.brigade("Marines").owner) == ("0512", "Red Rebels")
    assert "has no economy" in game.refused("Red Rebels", research={})
    assert game.orders("Red Rebels", move=[{"unit": "Lance", "to": "0511"}]).turn().where("Lance") == "0511"


def test_with_no_admiral_and_one_colony_a_coup_is_a_slump():
    game = play()
    economies = [roll(game, 22).state.empires["Red"].government.economy for _ in range(3)]
    assert economies == ["recession", "depression", "depression"]


def test_exhaustion_halves_income_in_place_of_war():
    game = play().orders("Red", policy={"declare": "war", "enemy": "Blue"}).turn()
    adjust(game.war, ChangePolitics(name="Red", economy="recession"), game.runner._context(), Problems())
    assert roll(game, 15).turn(3).postings("Red", "income")[-1].amount == 412  # with its modifier, 16

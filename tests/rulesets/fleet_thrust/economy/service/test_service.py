from fractions import Fraction
from math import ceil, floor

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.journal import HouseRule
from fleetthrust.core.ledger import Ledger
from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.fleet_thrust.combat.battles import resolve
from fleetthrust.rulesets.fleet_thrust.economy.service import crews
from fleetthrust.rulesets.fleet_thrust.economy.service.choices import service_choices
from fleetthrust.rulesets.fleet_thrust.economy.service.report import service_sections
from fleetthrust.rulesets.fleet_thrust.referee import service as adjustments
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron

DESTROYER = {"name": "Destroyer", "mass": 30, "hull": 9, "thrust": 6, "points": 100}


def meeting(red=("2 x Cruiser",), blue=("2 x Cruiser",), admiral=1, **keys):
    forces = [squadron("Red", "Lance", "1010", *red, admiral=admiral), squadron("Blue", "Wall", "1010", *blue)]
    return play(squadrons=forces, **keys)


def raided(*others, **keys):
    wolves = squadron("Blue", "Wolves", "Cinder.N", "4 x Destroyer", posture="raid")
    return play(designs=[DESTROYER], squadrons=[wolves, *others], **keys)


def service(game, empire="Red"):
    return game.state.empires[empire].service


def referee(game, kind, **change):
    problems, ctx = Problems(), Context(game.week, Dice("", 1), Ledger({}, 1), [], str)
    adjustments.adjust(game.war, adjustments.ADJUSTMENTS[kind](**change), ctx, problems)
    return [problem.message for problem in problems.found]


def raid_cost(game):
    """Four destroyers of attack 3 and thrust 6, against size 6 at tech 3: 6 x 100 x 1.3737."""
    dice = [roll.value for roll in game.runner.record.rolls if roll.purpose.startswith("raid/Forge/Blue")]
    assert len(dice) == 3
    return floor(824.2316 * (sum(dice) + 4) * 12 / 14 / 100 + 0.5)


def test_raiders_roll_once_a_month_even_if_they_have_left():
    game = raided().turn().orders("Blue", move=[{"unit": "Wolves", "to": "Marl"}]).turn(4)
    assert [each.amount for each in game.postings("Red", "raiding")] == [raid_cost(game)]
    assert len(game.turn(4).postings("Red", "raiding")) == 1


def test_what_the_treasury_lacks_is_due_next_month_with_a_tenth_more():
    game = raided().turn().orders("Blue", move=[{"unit": "Wolves", "to": "Marl"}]).turn(3)
    game.adjust("money", empire="Red", amount=-game.money("Red")).turn()
    assert game.postings("Red", "raiding") == []
    assert [each.amount for each in game.turn(3).postings("Red", "raiding")] == [
        ceil(Fraction(11, 10) * raid_cost(game))
    ]


def test_green_raiders_do_no_harm_and_learn_nothing():
    game = raided()
    referee(game, "crew", name="Wolves", quality="green")
    assert "Only Trained crews" in game.check("Blue", move=[{"unit": "Wolves", "posture": "raid"}]).warnings[0]
    assert game.turn(5).postings("Red", "raiding") == []
    assert game.ship("Wolves 1").crew == "green"


def test_a_patrol_forces_battle_on_raiders_in_its_system():
    game = raided(squadron("Red", "Guard", "Cinder")).orders("Red", patrol=[{"unit": "Guard"}]).turn()
    assert (game.battle().place, game.battle().scenario) == ("Cinder.N", "chase")


def test_an_order_to_move_ends_a_patrol():
    game = play(squadrons=[squadron("Red", "Guard", "Cinder")]).orders("Red", patrol=[{"unit": "Guard"}]).turn(2)
    assert list(service(game).duties.values()) == ["patrol"]
    assert game.orders("Red", move=[{"unit": "Guard", "to": "Cinder.S"}]).turn().where("Guard") == "Cinder.S"
    assert service(game).duties == {}


def test_duties_that_cannot_be_done_are_refused():
    game = play(squadrons=[squadron("Red", "Far", "0909"), squadron("Red", "Keep", "Cinder", "Fort")])
    orders = {"patrol": [{"unit": "Far"}, {"unit": "Keep"}], "train": [{"unit": "Far"}], "hold": [{"unit": "Keep"}]}
    assert game.refused("Red", orders).splitlines() == [
        "Far is at 0909, and can patrol only in a system.",
        "Keep can have only one order to move, hold, raid, patrol or train.",
    ]


def test_ships_train_in_a_system_or_by_order():
    places = {"Home": "Cinder", "Drill": "0909", "Idle": "0908"}
    game = play(squadrons=[squadron("Red", name, at) for name, at in places.items()])
    assert game.orders("Red", train=[{"unit": "Drill"}]).turn(3).ship("Home 1").crew == "trained"
    game.turn()
    assert [game.ship(f"{name} 1").crew for name in places] == ["veteran", "veteran", "trained"]
    assert "have learnt all" in game.refused("Red", train=[{"unit": "Home"}])


def test_a_new_ship_is_green_and_a_refitted_one_recovers():
    game = play(squadrons=[squadron("Red", "Home", "Cinder")])
    crews.refitted(game.ship("Home 1"))
    assert (
        game.orders("Red", build=[{"design": "Scout", "at": "Forge", "name": "Pup"}]).turn().ship("Home 1").crew
        == "green"
    )
    game.turn()
    assert (game.ship("Pup").crew, game.ship("Home 1").crew) == ("green", "trained")


def test_a_battle_teaches_those_who_keep_over_half_their_hull_and_a_prize_is_green():
    ships = [{"name": "Lance 1", "hull_lost": 9}, {"name": "Lance 2", "hull_lost": 10}]
    game = meeting().turn().result(held_by="Red", ships=[*ships, {"name": "Wall 1", "captured_by": "Red"}])
    assert [game.ship(name).crew for name in ("Lance 1", "Lance 2", "Wall 1")] == ["veteran", "trained", "green"]
    assert (service(game).officers[0].battles, service(game).kills, service(game, "Blue").losses) == (1, 250, 250)


def test_an_overrun_teaches_nothing():
    game = meeting(blue=["Scout"]).turn().result(held_by="Red")
    assert (game.ship("Lance 1").crew, service(game).officers[0].battles) == ("trained", 0)


def test_the_pack_shows_morale_and_crews():
    game = meeting()
    assert referee(game, "morale", empire="red", morale=25) == []
    assert (
        referee(game, "crew", name="Lance", quality="crack")
        == referee(game, "crew", name="Wall", quality="green")
        == []
    )
    battle = game.turn().battle()
    red, blue = next(each for each in battle.briefing if each.title == "Campaign effects").table.rows
    assert red[1:] == ["+4", "best admiral +1, morale +2, mostly Crack or Elite crews +1"]
    assert blue[1:] == ["-1", "mostly Green crews -1"]
    assert "Crack crew: re-roll two threshold checks a game." in next(battle.units).notes
    assert referee(game, "crew", name="Lance", quality="elite") == ["Lance cannot be changed until T1-1 has a result."]


def test_five_hundred_points_and_a_veteran_admiral_are_worth_three_morale():
    game = (
        meeting().turn().result(held_by="Blue", ships=[{"name": f"Lance {n}", "status": "destroyed"} for n in (1, 2)])
    )
    assert (service(game).morale, service(game, "Blue").morale) == (-3, 3)
    assert [(each.number, each.unit) for each in service(game.turn()).officers] == [(n, None) for n in (2, 3, 4, 5)]


def test_a_colony_is_worth_its_size_in_morale():
    game = play(brigades=[brigade("Red", "Marines", "Haven/1")]).turn()
    assert (service(game).morale, service(game, "Blue").morale) == (6, -6)


def test_a_dead_admiral_is_replaced_in_the_squadron():
    game = meeting().turn().result(held_by="Red", ships=[{"name": "Lance 1", "admiral_killed": True}])
    assert game.squadron("Lance").admiral is None
    game.turn()
    (die,) = [roll.value for roll in game.runner.record.rolls if roll.purpose == "officer/Red/5"]
    assert game.squadron("Lance").admiral == [0, 0, 0, 1, 1, 2][die - 1]


def test_a_fifth_battle_makes_a_trained_admiral_a_veteran():
    game, ratings = meeting(admiral=0), []
    for boxes in range(1, 6):
        game.turn().result(held_by="nobody", ships=[{"name": "Wall 1", "hull_lost": boxes}])
        ratings.append(game.squadron("Lance").admiral)
        game.turn()
    assert ratings == [0, 0, 0, 0, 1]


def test_an_empire_has_one_legend_who_dies_only_with_the_squadron():
    game = meeting()
    assert referee(game, "legend", empire="Red", officer="Admiral 1") == []
    assert referee(game, "legend", empire="Red", officer="2") == ["Red has already had its one legend."]
    game.turn().result(held_by="Red", ships=[{"name": "Lance 1", "admiral_killed": True}])
    assert game.squadron("Lance").admiral == 2


def test_hidden_quality_is_rolled_after_a_first_battle():
    game = play(
        squadrons=[squadron("Red", "Lance", "Cinder"), squadron("Blue", "Wall", "Cinder")], officer_quality="hidden"
    )
    game.orders("Red", assign=[{"officer": 1, "to": "Lance"}]).turn()
    assert not [roll for roll in game.runner.record.rolls if roll.purpose.startswith("officer/")]
    game.result(held_by="Red", ships=[{"name": "Wall 1", "hull_lost": 1}])
    (die,) = [roll.value for roll in game.runner.record.rolls if roll.purpose.startswith("officer/")]
    assert game.squadron("Lance").admiral == [0, 0, 0, 1, 1, 2][die - 1]


@pytest.fixture
def home():
    forces = [squadron("Red", "Van", "Cinder", admiral=2), squadron("Red", "Rear", "Cinder", admiral=0)]
    return play(squadrons=[*forces, squadron("Red", "Far", "0909")], brigades=[brigade("Red", "Foot", "Forge/1")])


def test_officers_in_one_hex_change_places(home):
    home.orders("Red", assign=[{"officer": "admiral 1", "to": "Rear"}, {"officer": "Officer 3", "to": "Foot"}]).turn()
    assert (home.squadron("Van").admiral, home.squadron("Rear").admiral) == (0, 2)
    assert (service(home).officers[2].name, home.brigade("Foot").general) == (
        "General 3",
        service(home).officers[2].rating,
    )


def test_postings_that_cannot_be_made_are_refused(home):
    postings = [{"officer": 1, "to": "Far"}, {"officer": 1, "to": "Foot"}, {"officer": 9, "to": "Van"}]
    assert home.refused("Red", assign=postings).splitlines() == [
        "Officers change commands only within one system, but Admiral 1 is at Cinder and Far is at 0909.",
        "Admiral 1 commands only squadrons, and Foot is not one.",
        'There is no officer of Red called "9".',
    ]


def test_an_admiral_follows_the_ships_and_the_other_waits(home):
    home.orders("Red", transfer=[{"ships": "Van", "to": "Rear"}]).turn()
    assert [each.unit for each in service(home).officers] == [home.squadron("Rear").id, None, None, None]


def test_each_choice_can_be_handed_in_and_the_report_lists_the_staff(home):
    red = home.state.empires["Red"]
    choices = list(service_choices(home.war, red))
    assert [each.order for each in choices] == ["patrol", "train", "assign"]
    assert [home.check("Red", {each.order: [each.example]}).problems for each in choices] == [[], [], []]
    command, crew = service_sections(home.war, red)
    assert command.table.rows[:2] == [
        ["Admiral 1", "Elite", "+2", "Van", ""],
        ["Admiral 2", "Trained", "+0", "Rear", "in 5 battles"],
    ]
    assert crew.table.rows[0] == ["Van", "all", "Trained", "4 weeks of training or 1 battle"]


def test_dice_leave_no_brigade_standing_on_less_than_an_element():
    game = play(brigades=[brigade("Red", "Foot", "Forge/1"), brigade("Blue", "Marines", "Forge/1")]).turn()
    game.step(HouseRule({}, {"dirtside": {"brigade_dice": {"destroyed_percent": 0}}}))
    foot, winners = game.brigade("Foot"), set()
    foot.points = foot.full // 2 + 1  # so that one hit leaves a single point
    for seed in range(30):
        ctx = Context(1, Dice(str(seed), 1), Ledger({}, 1), [], str)
        outcome = resolve(game.war, game.state.engagements["T1-1"], ctx)
        if any("and has 1 left" in event.text for event in ctx.events):
            winners.add(outcome.held_by)
    assert "Blue" in winners
    assert "Red" not in winners


@pytest.mark.parametrize("fog", [False, True])
def test_an_idle_squadron_patrols_its_own_system(fog):
    game = raided(squadron("Red", "Guard", "Cinder"), squadron("Red", "Far", "0502"), fog=fog)
    assert [line.split()[0] for line in game.check("Red").effects if "raiders in Cinder" in line] == ["Guard"]
    game.turn()
    assert (game.battle().place, game.battle().scenario, game.where("Far")) == ("Cinder.N", "chase", "0502")


@pytest.mark.parametrize("order", [{"hold": [{"unit": "Guard"}]}, {"move": [{"unit": "Guard", "to": "Cinder"}]}])
def test_a_squadron_told_to_hold_lets_raiders_be_until_told_otherwise(order):
    game = raided(squadron("Red", "Guard", "Cinder")).orders("Red", order).turn(2)
    assert (game.where("Guard"), game.pending) == ("Cinder", [])
    assert game.orders("Red", patrol=[{"unit": "Guard"}]).turn().where("Guard") == "Cinder.N"


def test_ships_under_repair_or_with_troops_do_not_patrol():
    forces = squadron("Red", "Guard", "Cinder"), squadron("Red", "Lift", "Cinder", "Cruiser", "Trooper")
    game = raided(*forces, brigades=[brigade("Red", "Foot", "Lift")]).adjust("ship", name="Guard 1", hull_lost=1)
    assert game.orders("Red", repair=[{"unit": "Guard"}]).turn().where("Guard") == "Cinder"
    assert (game.turn().where("Guard"), game.where("Lift")) == ("Cinder.N", "Cinder")


def test_a_slow_patrol_turns_back_from_raiders_that_have_gone():
    game = raided(squadron("Red", "Guard", "Cinder.S", "Battleship")).turn()
    assert game.where("Guard") == "Cinder"
    assert game.adjust("squadron", name="Wolves", at="0909").turn().where("Guard") == "Cinder"


def test_the_caretaker_is_not_drawn_into_a_fight_that_it_did_not_choose():
    game = raided(squadron("Red", "Guard", "Cinder", "Scout"))
    game.step(game.runner.caretaker_orders(game.runner.ask_for("Red", None, Problems())))
    assert game.turn().where("Guard") != "Cinder.N"


def test_an_officer_is_posted_across_a_system():
    game = play(
        squadrons=[squadron("Red", "Van", "Cinder.N", admiral=2), squadron("Red", "Rear", "Cinder.S", admiral=0)]
    )
    game.orders("Red", assign=[{"officer": "1", "to": "Rear"}]).turn()
    assert [game.squadron(name).admiral for name in ("Van", "Rear")] == [0, 2]

from math import ceil

from fleetthrust.rulesets.fleet_thrust.economy import income
from tests.rulesets.fleet_thrust.playing import colony, play, squadron

# Size 6 at tech 3 earns 824.2 a month.
WAR = {"declare": "war", "enemy": "Blue"}


def government(game, name="Red"):
    return game.state.empires[name].government


def amounts(game, kind, name="Red"):
    return [each.amount for each in game.postings(name, kind)]


def rolled(game, name):
    return sum(each.value for each in game.runner.record.rolls if each.purpose.startswith(f"research/{name}/"))


def test_war_costs_a_fee_ends_a_treaty_and_next_month_doubles_income_and_upkeep():
    game = play(peace=[["Red", "Blue"]], squadrons=[squadron("Red", "Lance", "Cinder")])
    game.orders("Red", policy=WAR).turn()
    assert game.war.opposed("Red", "Blue")
    assert game.state.empires["Blue"].offers == {}
    red = game.state.empires["Red"]
    assert (income.income_of(game.war, red).amount, income.next_income(game.war, red).amount) == (824, 1648)
    game.turn(3)
    assert [amounts(game, kind) for kind in ("policy", "income", "upkeep")] == [[83], [824, 1648], [13, 25]]
    assert game.postings("Red", "income")[-1].note == "6 x 100 x 1.374 (tech 3) x 2 (war)"
    assert government(game).modifier == 2  # for declaring it, and for a month without a battle


def test_a_policy_sent_in_mid_month_waits_for_the_monthly_week():
    game = play().turn().orders("Red", policy={"declare": "Squeeze"}).turn(3)
    assert government(game).policy == "none"
    game.turn(4)
    assert amounts(game, "income") == [824, 824, 1236]
    assert game.state.empires["Red"].service.morale == -1


def test_changing_the_enemy_is_free_and_peace_with_it_ends_the_war():
    game = play(empires=[{"name": name} for name in ("Red", "Blue", "Green")])
    game.orders("Red", policy=WAR).turn(4).orders("Red", policy=WAR | {"enemy": "Green"}).turn()
    assert (government(game).enemy, amounts(game, "policy")) == ("Green", [83])
    game.orders("Red", treaty=[{"with": "Green", "terms": "peace"}])
    game.orders("Green", treaty=[{"with": "Red", "terms": "peace"}]).turn()
    assert government(game).policy == "none"


def test_faulty_orders_are_all_named():
    faults = play().refused(
        "Red",
        policy={"declare": "war"},
        research={"dice": 9},
        adopt={},
        gift=[{"to": "Blue"}],
        pay_first=[{"unit": "X"}],
    )
    for words in ('name the "enemy"', "costs 1,700", "no gifted or captured", "Say what to give", 'called "X"'):
        assert words in faults


def test_an_earlier_order_that_cannot_be_paid_lapses_without_refusing_this_weeks():
    game = play().turn().orders("Red", research={"dice": 20}).turn(3)
    review = game.check("Red")
    assert review.problems == []
    assert any("costs 3,900" in each for each in review.warnings)
    assert "could not be carried out" in game.turn().news


def test_joint_research_adds_the_same_to_each_partner_who_pays_its_own_price():
    game = play(empires=[{"name": "Red"}, {"name": "Blue", "tech": 2}])
    for name in ("Red", "Blue"):
        game.orders(name, research={"dice": 2, "team": ["Blue", "Red"]})
    game.turn()
    total = ceil(rolled(game, "Blue") + rolled(game, "Red") / 2)
    assert government(game).research == government(game, "Blue").research == total
    assert (amounts(game, "research"), amounts(game, "research", "Blue")) == ([300], [225])


def test_a_partner_who_does_not_agree_is_left_out_and_41_gains_a_level():
    game = play().orders("Red", research={"team": ["Blue", "Red"], "repeat": True}).turn()
    assert government(game).research == rolled(game, "Red")
    government(game).research = 40
    game.turn(4)
    assert (game.state.empires["Red"].tech, government(game).research) == (4, 0)


def test_a_gift_waits_to_be_accepted_and_its_technology_is_paid_by_instalments():
    game = play(empires=[{"name": "Red"}, {"name": "Blue", "tech": 5}])
    government(game).research = 7
    game.orders("Blue", gift=[{"to": "Red", "money": 100, "tech": True}]).turn()
    assert game.money("Red") == 824
    game.orders("Red", accept=[{"from": "Blue"}]).turn()
    assert game.money("Red") == 924
    game.orders("Red", adopt={"pay": 500}).turn(3)
    assert game.state.empires["Red"].tech == 3
    game.turn(4)
    assert (game.state.empires["Red"].tech, government(game).research, amounts(game, "research")) == (5, 7, [500, 250])


def test_a_prize_teaches_the_level_that_it_was_built_at():
    fleets = [squadron("Red", "Lance", "1012"), squadron("Blue", "Pike", "1012")]
    game = play(empires=[{"name": "Red"}, {"name": "Blue", "tech": 4}], squadrons=fleets)
    government(game, "Blue").research = 40
    game.orders("Blue", research={}).turn().result(held_by="Red", ships=[{"name": "Pike 1", "captured_by": "Red"}])
    assert (game.state.empires["Blue"].tech, government(game).learned) == (5, 4)


def test_those_named_are_paid_first():
    fleets = [squadron("Red", name, "Cinder", "2 x Battleship") for name in ("Lance", "Pike", "Sword")]
    game = play(colonies=[colony("Red", "Forge", "Cinder", 1)], squadrons=fleets)  # 137 against six bills of 25
    assert game.ship("Sword 2").unpaid
    game.orders("Red", pay_first=[{"unit": "Sword"}]).turn()
    game.adjust("money", empire="Red", amount=-game.money("Red")).turn(3)
    assert (game.ship("Sword 2").unpaid, game.ship("Pike 2").unpaid) == (False, True)


def test_the_caretaker_researches_only_when_rich():
    game = play(empires=[{"name": "Red", "treasury": 2000}, {"name": "Blue"}])
    red, blue = (game.runner.caretaker_orders(ask).orders for ask in game.runner.waiting)
    assert (red["research"], "research" in blue) == ([{"dice": 3}], False)

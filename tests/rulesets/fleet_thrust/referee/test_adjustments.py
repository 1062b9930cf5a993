import pytest

from fleetthrust.core.engine.journal import HouseRule
from fleetthrust.core.problems import Refused
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron


@pytest.fixture
def game():
    return play(
        squadrons=[
            squadron("Red", "Lance", "0510", "2 x Cruiser", admiral=1),
            squadron("Red", "Lift", "Cinder", "Trooper"),
            squadron("Blue", "Lift", "Tarn", "Trooper"),
        ],
        brigades=[brigade("Red", "Foot", "Lift")],
    )


def test_a_ship_is_damaged_mended_and_removed(game):
    ship = game.adjust("ship", name="lance 1", hull_lost=4, systems_out="ftl").ship("Lance 1")
    assert (ship.hull_lost, ship.systems_out) == (4, ["FTL"])
    game.adjust("ship", name="Lance 1", repaired=True)
    assert (ship.hull_lost, ship.systems_out) == (0, [])
    assert game.adjust("ship", name="Lance 1", hull_lost=20).ship("Lance 1") is None


def test_troops_go_with_a_removed_transport(game):
    assert game.adjust("ship", name="Red/Lift 1", remove=True).brigade("Foot") is None


def test_a_moved_squadron_drops_its_course_and_has_its_supply_traced(game):
    game.orders("Red", move=[{"unit": "Lance", "to": "0530"}]).turn()
    game.adjust("squadron", name="Lance", at="0520", posture="Raid", admiral="none")
    lance = game.squadron("Lance")
    assert (lance.posture, lance.admiral, lance.in_supply) == ("raid", None, False)
    assert game.turn().where("Lance") == "0520"


def test_a_brigade_is_put_ashore(game):
    foot = game.adjust("brigade", name="Foot", at="Forge/4", points=3600, general=2).brigade("Foot")
    assert (game.where("Foot"), foot.points, foot.general, game.war.is_damaged(foot)) == ("Forge/4", 3600, 2, True)


def test_size_and_tech_show_in_the_next_income(game):
    game.adjust("colony", name="Forge", size=20).adjust("empire", name="Red", tech=1).turn(4)
    assert game.postings("Red", "income")[-1].amount == 2200


def test_a_colony_handed_over_loses_what_is_on_the_slips(game):
    game.orders("Red", build=[{"design": "Scout", "at": "Forge"}]).turn().adjust("colony", name="Forge", owner="Nobody")
    assert (game.turn().colony("Forge").owner, game.ship("Scout 1")) == (None, None)


def test_new_units_are_free(game):
    before = game.money("Red")
    game.adjust("new-ship", owner="Red", design="Raptor", at="0510", squadron="Lance")
    game.adjust("new-brigade", **brigade("Red", "Guard", "Forge/2", "elite"))
    assert (game.squadron("Lance").strength, game.brigade("Guard").points, game.money("Red")) == (750, 9000, before)


def test_orders_that_an_adjustment_has_spoilt_lapse_and_the_rest_stand(game):
    game.orders("Red", build=[{"design": "Battleship", "at": "Forge"}], move=[{"unit": "Lance", "to": "0511"}])
    game.adjust("money", empire="Red", amount=-700).turn()
    assert "could not be carried out" in game.news
    assert (game.colony("Forge").slips, game.where("Lance")) == ([], "0511")


@pytest.mark.parametrize(
    ("what", "change", "words"),
    [
        ("ship", {"name": "Lance 1"}, "Say what to change"),
        ("ship", {"name": "Lance 1", "hull_lost": 21}, "has 20 hull boxes"),
        ("ship", {"name": "Lance 1", "systems_out": "W9"}, "no system on Lance 1"),
        ("squadron", {"name": "Lift", "at": "0101"}, 'Did you mean "Red/Lift"'),
        ("brigade", {"name": "Foot", "points": 6001}, "6,000 points when whole"),
        ("brigade", {"name": "Foot", "at": "3"}, 'no colony called "3"'),
        ("colony", {"name": "Forge", "owner": "Blew"}, 'Did you mean "Blue"'),
        ("empire", {"name": "Rad", "tech": 4}, 'Did you mean "Red"'),
        ("new-ship", {"owner": "Red", "design": "Scout", "at": "Forge", "name": "Foot"}, "already taken"),
        ("new-brigade", brigade("Red", "Horse", "Lift"), "has 0 free"),
        ("money", {"empire": "Red", "amount": -9999}, "has only"),
    ],
)
def test_bad_adjustments(game, what, change, words):
    with pytest.raises(Refused, match=words):
        game.adjust(what, **change)


def test_no_force_enters_an_unsettled_battle(game):
    game.adjust("squadron", name="Blue/Lift", at="0510").turn()
    with pytest.raises(Refused, match="until T1-1 has a result"):
        game.adjust("new-ship", owner="Red", design="Scout", at="0510")


def test_a_new_exchange_rate_changes_a_brigades_price_but_not_its_points(game):
    game.step(HouseRule(settings={"ds-per-ft": 70}))
    game.orders("Red", build=[{"design": "regular", "at": "Forge", "name": "Horse"}]).turn(2)
    assert (game.postings("Red", "construction")[0].amount, game.brigade("Horse").points) == (86, 6000)


def test_a_new_supply_range_counts_at_once(game):
    assert not game.step(HouseRule(settings={"supply-range": 4})).squadron("Lance").in_supply


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (HouseRule(settings={"travel": "lanes"}), "Lance is in deep space"),
        (HouseRule(tables={"full-thrust": {"hull": {"least_percent": 25}}}), "Trooper has 12 hull boxes"),
    ],
)
def test_a_house_rule_that_the_campaign_does_not_fit_is_refused(game, rule, words):
    with pytest.raises(Refused, match=words):
        game.step(rule)

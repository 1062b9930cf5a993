import pytest

from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.economy import building
from tests.rulesets.galactic.support import (
    Game,
)


@pytest.mark.parametrize(("rounding", "price"), [("round-discount", 1105), ("round-price", 1104)])
def test_three_shipyards_and_two_generals_take_twelve_percent_off(rounding, price):
    game = Game(["shipyard"] * 3, discounts=rounding)
    game.leader("general"), game.leader("general")
    assert game.order(build=[{"design": "tern cruiser", "at": "home"}]) == ""
    assert game.money == 20_000 - price
    game.war.state.hour = building.next_due(game.war)
    assert (game.war.state.hour, building.complete(game.war, game.ctx), roster.unit_count(game.war, "Red")) == (
        168,
        True,
        1,
    )


def test_three_academies_and_an_admiral_train_an_officer_in_three_days():
    game = Game(["academy"] * 3)
    game.leader("admiral")
    days = [
        building.training_days(game.war, "Red", who, game.war.state.planets["Home"]) for who in ("officer", "pilot")
    ]
    assert days == [3, 5]


def test_free_crew_are_used_first_and_staff_come_at_once():
    game = Game()
    game.war.state.teams["Red"].free_crew = 3
    game.order(hire=[{"who": "infantry", "at": "Home", "count": 5}, {"who": "governor", "at": "Home"}])
    assert (game.money, roster.unit_count(game.war, "Red")) == (20_000 - 40 - 200, 1)


def test_the_excess_over_the_limit_goes_for_half_its_price_picks_first():
    game = Game()
    game.fleet("Red", "Pipit Corvette")
    base = roster.garrison(game.war, "Red", "Home")
    game.enlist("Red", base.people, "infantry", 215)
    assert game.order(release=[{"what": "Pipit 1"}]) == ""
    assert (base.people, game.money) == ({"infantry": 210}, 20_000 + (100 + 60) // 2 + 5 * 10)

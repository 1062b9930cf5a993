"""Orders that are legal but wasteful."""

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.conquest.orders.form import MonthlyOrders
from tests.rulesets.conquest.budgeting import BUNDLED
from tests.rulesets.conquest.war_games import Skirmish, generated, started


def warnings(runner, empire, **orders):
    review = runner.review(Ask(empire), checked(MonthlyOrders, {"empire": empire, **orders}))
    assert review.problems == []
    return review.warnings


@pytest.mark.parametrize(
    ("change", "cause"), [({"ftl": False}, "no FTL"), ({"fighters": ["standard"]}, "no fighters for 2 hangars")]
)
def test_a_useless_design_is_warned_of(change, cause):
    runner = started(generated(2))
    runner.play(journal.Adjust("new-design", BUNDLED["Rookery"] | {"name": "Folly", **change}, "a test"))
    assert warnings(runner, "P1", build=[{"design": "Rookery"}]) == []
    (warning,) = warnings(runner, "P1", build=[{"design": "Folly"}])
    assert cause in warning


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        ({"scrap": [{"unit": "Van"}]}, "returns nothing"),
        ({"marines": [{"mass": 1, "at": "Ruby"}]}, "no ship with troop space"),
        ({"yard": [{"mass": 50, "at": "Waste"}]}, "cap will be 0"),
    ],
)
def test_wasted_money_is_warned_of(orders, cause):
    game = Skirmish()
    game.state.worlds["Waste"].owner = "Red"
    game.fleet("Red", "Van", "0103", "Escort")
    (warning,) = warnings(game.runner, "Red", **orders)
    assert cause in warning

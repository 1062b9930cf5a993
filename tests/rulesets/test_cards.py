"""In every rule set, what a card offers can be ordered, and every order is on some card."""

import pytest

from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets import RULE_SETS
from tests.playing import sample_of
from tests.rulesets.carding import Hand, order_keys
from tests.rulesets.conquest import test_cards as conquest
from tests.rulesets.fleet_thrust import test_cards as fleet_thrust
from tests.rulesets.galactic import test_cards as galactic
from tests.rulesets.lightyear import test_cards as lightyear
from tests.rulesets.simple_combat import test_cards as simple_combat

STEPS = 10


def rare_fleet_thrust_hands():
    runner = fleet_thrust.busy_war(5).runner
    yield Hand(runner.rules, runner.view("Red"), Ask("Red"))


# States that play seldom reaches.
RARE = {
    "fleet-thrust": rare_fleet_thrust_hands,
    "galactic": galactic.rare_hands,
    "sector-assault": simple_combat.rare_sector_hands,
    "fifty-points": simple_combat.rare_zone_hands,
    "conquest": conquest.rare_hands,
    "lightyear": lightyear.rare_hands,
}


def hands_in_play(campaign):
    for _ in range(STEPS):
        for ask in campaign.waiting[:1]:
            yield Hand(campaign.rule_set, campaign.view(ask.empire), ask)
        if campaign.pending:
            campaign.resolve(all=True)
        if campaign.winners is None:
            campaign.turn(absent="auto")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_cards_offer_every_order_and_only_what_the_rules_accept(rules, tmp_path):
    campaign, tried, offered = sample_of(rules, tmp_path, "cards"), set(), set()
    for hand in hands_in_play(campaign):
        offered |= hand.check(tried)
    for hand in RARE.get(rules, list)():
        offered |= hand.check()
    assert offered == order_keys(campaign.rule_set)

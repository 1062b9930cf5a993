"""Who gets the credit for a loss: as typed, as merged, and as dice give it."""

from collections import Counter
from dataclasses import replace

import pytest

from fleetthrust.core.battle.credit import enemy_units, no_credit, one_firer
from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.battle.plan import Mission, Plan
from fleetthrust.core.battle.result_merge import are_halves, contains, merge, replacing
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.output.events import News
from fleetthrust.rulesets import RULE_SETS
from ftbridge.commands import new
from tests.core.battle.test_results import BATTLE, marines, read, ship

SUNK, BY_VIGIL, BY_DART = (Fate("destroyed", destroyed_by=each) for each in (None, "s1", "s2"))


def blue(fate, **others):
    return Outcome("T1-1", "Red", {"s3": fate, **others})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ship('status = "destroyed", destroyed_by = "dart"'), "Vigil (Red) is destroyed by Dart."),
        (ship('hull_lost = 20, destroyed_by = "Blue/Dart"'), "Vigil (Red) is destroyed by Dart."),
        (
            ship('captured_by = "Blue", destroyed_by = "Dart"'),
            "Vigil (Red) is captured by Blue, with the credit to Dart.",
        ),
        (marines('points_left = 0, destroyed_by = "Dart"'), "Marines (Red) is destroyed by Dart."),
    ],
)
def test_the_credit_goes_to_the_enemy_of_that_name(text, words):
    outcome, problems = read(text)
    assert ([fate.destroyed_by for fate in outcome.fates.values()], problems) == (["s3"], [])
    assert words in in_words(outcome, BATTLE)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ('status = "destroyed", destroyed_by = "Marines"', "no enemy of Vigil"),
        ('status = "destroyed", destroyed_by = "Drat"', "Drat"),
        ('hull_lost = 19, destroyed_by = "Dart"', "not destroyed or captured"),
        ('status = "withdrew", destroyed_by = "Dart"', "not destroyed or captured"),
    ],
)
def test_a_credit_needs_an_enemy_and_a_loss(keys, why):
    (problem,) = read(ship(keys))[1]
    assert why in problem


@pytest.mark.parametrize(("first", "second"), [(SUNK, BY_VIGIL), (BY_VIGIL, SUNK)])
def test_a_credit_added_to_the_same_loss_is_no_clash(first, second):
    merged = merge(blue(first), blue(second), BATTLE, earlier_names=["s3"], later_names=["s3"])
    assert (merged.outcome, merged.clashes) == (blue(BY_VIGIL), [])
    assert contains(merged.outcome, blue(first))


def test_a_credit_changed_or_taken_away_is_a_clash():
    assert merge(blue(BY_VIGIL), blue(BY_DART), BATTLE).clashes
    assert merge(blue(BY_VIGIL), blue(SUNK), BATTLE, later_names=[no_credit("s3")]).clashes
    assert replacing(blue(BY_VIGIL), blue(SUNK), BATTLE).clashes
    assert not replacing(blue(SUNK), blue(BY_VIGIL), BATTLE).clashes


def test_a_half_that_adds_its_kills_is_still_a_half():
    blues, reds = blue(SUNK), blue(BY_VIGIL, s2=Fate(marks={"hull": 1}))
    assert are_halves(blues, reds, BATTLE)
    missions = [Mission([each], "Win.", "", "morale") for each in BATTLE.empires]
    battle = replace(BATTLE, plan=Plan("raid", "Raid", 8, 1, missions))
    merged = merge(replace(blues, achieved=["Blue"]), replace(reds, achieved=["Red"]), battle)
    assert (merged.outcome.achieved, merged.clashes) == (["Red", "Blue"], [])


def test_firers_share_the_credit_by_their_weight():
    picks = Counter(one_firer({"big": 3, "small": 1, "unarmed": 0}, str(each)) for each in range(2000))
    assert picks.keys() == {"big", "small"}
    assert picks["big"] == pytest.approx(1500, abs=80)  # four standard deviations
    assert one_firer({"unarmed": 0}, "") is None


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_rule_set_leaves_its_kills_on_record(rules):
    runner = new.started(new.Beginning(players=["Red", "Blue"], rules=rules), "recorded-0")
    kills = []
    while not kills and runner.winners is None and runner.game.turn < 80:
        play_turn(runner)
        kills = [each for each in runner.record.events if each.kind is News.LOSS and "by" in each.about]
        for settled in runner.record.settled:
            for unit in settled.battle.units:
                if (fate := settled.outcome.fates.get(unit.id, Fate())).is_lost:
                    assert fate.destroyed_by in [each.id for each in enemy_units(unit, settled.battle)]
                    kills.append(fate)
    assert kills

import pytest

from fleetthrust.core.battle.odds import odds
from fleetthrust.core.problems import Refused
from tests.rulesets.fleet_thrust.playing import play, squadron


def two_full_squadrons():
    return play(squadrons=[squadron(each, f"{each} Line", "1005", "4 x Cruiser") for each in ("Red", "Blue")]).turn()


def test_two_full_squadrons_come_out_as_the_rules_say():
    for unit in odds(two_full_squadrons().runner, "T1-1", 2000).data["units"]:
        shares = [unit[end] for end in ("unhurt", "damaged", "destroyed")]
        assert shares == pytest.approx([1 / 2, 1 / 3, 1 / 6], abs=0.04)  # over three standard errors


def test_asking_changes_nothing_that_the_dice_then_do():
    asked, plain = two_full_squadrons(), two_full_squadrons()
    odds(asked.runner, "T1-1", 20)
    assert asked.resolve().runner.record.rolls == plain.resolve().runner.record.rolls
    assert asked.state == plain.state


def test_no_runs_is_refused():
    with pytest.raises(Refused, match="from 1 to 100,000 runs"):
        odds(two_full_squadrons().runner, "T1-1", 0)

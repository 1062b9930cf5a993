"""A group's own scenarios, by `rules load`."""

import re

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.problems import Refused
from fleetthrust.scenarios.choosing import fitting
from fleetthrust.scenarios.planning import make_plan
from ftbridge import Campaign
from ftbridge.intake import Source
from tests.scenarios.forces import TABLES, battle, fleet
from tests.support import ROOT

MANUAL = (ROOT / "docs/refereeing/writing-scenarios.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
HELD = battle(fleet("Red", 400), fleet("Blue", 400, waiting=True))


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return Campaign.create(tmp_path_factory.mktemp("own") / "war", players=["Red", "Blue"], seed="own")


def test_the_manuals_scenario_is_added_and_a_bundled_one_is_changed_or_turned_off(tmp_path):
    campaign = Campaign.create(tmp_path / "war", players=["Red", "Blue"], seed="own")
    campaign.load_rules(Source("ours.toml", f"{EXAMPLE}\n[scenarios.naval.derelict]\nchances = 0"))
    campaign.set_rule("scenarios.naval.meeting.turns", "10")
    tables = Campaign.open(campaign.folder).rule_set.tables.scenarios
    assert set(fitting(HELD, tables)) == set(fitting(HELD, TABLES)) - {"derelict"} | {"minefield"}
    assert make_plan(HELD, "minefield", tables, Dice("seed", 1)).title == "The mines of Cinder.N"
    assert make_plan(HELD, "meeting", tables, Dice("seed", 1)).turn_limit == 10


@pytest.mark.parametrize(
    ("good", "bad", "line", "words"),
    [
        ("mines of {place}", "mines of {palce}", 2, "{palce}"),
        ("mines of {place}", "mines of {us}", 2, "{us}"),
        ("mines of {place}", "mines of {place", 2, "pair"),
        ("mines of {place}", "mines of {attacker_marked}", 1, "marks"),
        ("x = 50, y = 12, width = 12", "x = 70, y = 12, width = 12", 21, "x = 82"),
        ("x = 50, y = 12, width = 12", "x = 10, y = 12, width = 12", 1, "12 apart"),
        ('edge = "right"', 'edge = "left"', 1, "12 apart"),
        ('reward = "through"', 'reward = "glory"', 17, "glory"),
        ('needs = "waiting"', 'needs = "wating"', 20, "wating"),
        ('must-reach = "The lane"', 'must-reach = "Home"', 1, "Home"),
        ("turns = 8", "turns = 0", 4, "at least 2"),
        ("turns = 8", 'turns = 8\nterrain = [{kind = "lava", x = 30, y = 9, width = 4, height = 4}]', 5, "lava"),
        ("turns = 8", 'turns = 8\nterrain = [{kind = "moon", x = 52, y = 14, width = 4, height = 4}]', 1, "blocks"),
    ],
)
def test_a_fault_is_refused_with_its_line(campaign, good, bad, line, words):
    step = campaign.step
    with pytest.raises(Refused) as refusal:
        campaign.load_rules(Source("ours.toml", EXAMPLE.replace(good, bad)))
    [problem] = refusal.value.problems
    assert f"line {line}:" in str(problem)
    assert words in str(problem)
    assert campaign.step == step


def test_the_manual_lists_every_scenario():
    listed = re.findall(r"^\| `([a-z-]+)` \|", (ROOT / "docs/playing/scenarios.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted([*TABLES.naval, *TABLES.ground])

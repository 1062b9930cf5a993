"""The limits that docs/playing/files.md states."""

import tomllib

import pytest
import tomli_w

from fleetthrust.core.problems import Problems
from fleetthrust.rulesets import RULE_SETS
from fleetthrust.space.planet_list import read_planet_list
from ftbridge import Campaign, Source
from ftbridge.commands import new
from ftbridge.intake import parse_toml
from tests.intake.spoiling import places
from tests.playing import SAMPLES
from tests.support import ROOT
from tests.toy import orders, refusal


def sample(rules):
    return tomllib.loads((ROOT / "samples" / f"{SAMPLES[rules]}.toml").read_text("utf-8"))


def start(setup):
    return new.started(new.Beginning(Source("setup.toml", tomli_w.dumps(setup))), "limits")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a = [" + "1, " * 5001 + "]", "5,000"),
        ("[[a]]\n" * 5001, "5,000"),
        ("".join(f"a{n} = [{'1,' * 5000}]\n" for n in range(21)), "100,000"),
        ("a = " + "[" * 100_000, "32"),
    ],
    ids=["list", "headings", "values", "nesting"],
)
def test_a_file_past_a_limit_is_refused_before_it_is_read_to_the_end(text, limit):
    assert refusal(parse_toml, Source("big.toml", text + "\nnot even TOML")).endswith(f"the limit is {limit}.")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_no_rule_set_seats_hundreds_or_makes_ships_without_end(rules):
    refusal(new.started, new.Beginning(players=[f"Power {n}" for n in range(300)], rules=rules), "limits")
    setup = sample(rules)
    for holder, key in places(setup):
        if key == "count":
            holder[key] = 1_000_000_000
            assert '"count" is 1000000000, but it must be at most' in refusal(start, setup)
            break


@pytest.mark.parametrize(
    ("rules", "key", "entries", "words"),
    [
        ("fleet-thrust", "designs", 1001, "the limit is 1,000"),
        ("fleet-thrust", "brigades", 3001, "the limit is 3,000"),
        ("lightyear", "system", 2001, "2,000"),
        ("lightyear", "empire", 51, "50"),
    ],
)
def test_a_setups_long_lists(rules, key, entries, words):
    setup = sample(rules)
    key = next(each for each in setup if each.removesuffix("s") == key.removesuffix("s"))
    [complaint] = refusal(start, setup | {key: [setup[key][0]] * entries}).splitlines()
    assert f'"{key}" is a list of {entries:,}' in complaint
    assert words in complaint


def test_counts_that_are_each_allowed_may_not_add_up_to_millions():
    setup = sample("fleet-thrust")
    setup["squadrons"][0]["ships"] = [{"design": setup["designs"][0]["name"], "count": 200}] * 51
    assert "units, and the limit is 10,000." in refusal(start, setup)


def test_house_rules_orders_autoplay_and_planet_lists(gates):
    assert "the limit is 600,000" in refusal(gates.set_rule, "dirtside.brigades.regular.points", "600,001")
    assert gates.set_rule("dirtside.brigades.regular.points", "600,000").changed
    too_many = orders("Red", "mend = [" + "1, " * 2001 + "]")
    assert "2,001 orders here, and the limit is 2,000" in refusal(gates.submit_orders, [too_many])
    assert "at most 1,000 turns" in refusal(gates.autoplay, 1001)
    assert Campaign.open(gates.folder).turn_number == 1
    read_planet_list("1. Rock (I.1) -- Industrial\n" * 2001, problems := Problems())
    assert [each.message for each in problems.found] == ["The list has 2,001 planets, and the limit is 2,000."]


def test_a_very_large_campaign_is_well_inside_them():
    setup, design = sample("fleet-thrust"), sample("fleet-thrust")["designs"][0]["name"]
    hexes = [f"{3 + n % 20 * 4:02}{3 + n // 20 * 4:02}" for n in range(300)]
    owned = [(n, {"owner": f"Empire {n % 8}"}) for n in range(300)]
    large = {
        "designs": setup["designs"],
        "empires": [{"name": f"Empire {n}"} for n in range(8)],
        "systems": [{"name": f"Star {n}", "hex": at} for n, at in enumerate(hexes)],
        "colonies": [{"name": f"World {n}", "at": f"Star {n}", "size": 3, **owner} for n, owner in owned],
        "brigades": [{"name": f"Foot {n}", "type": "regular", "at": f"World {n}/1", **owner} for n, owner in owned],
        "squadrons": [
            {
                "name": f"Fleet {n}",
                "at": f"Star {n}",
                "ships": [{"design": design, "name": f"{n} {m}"} for m in range(10)],
            }
            | owner
            for n, owner in owned
        ],
    }
    runner = start(large)
    shown = runner.rules.status(runner.view()).data
    assert (sum(len(each["ships"]) for each in shown["squadrons"]), len(shown["brigades"])) == (3000, 300)

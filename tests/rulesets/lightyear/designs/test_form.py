import pytest

from fleetthrust.core.problems import Problems
from fleetthrust.rulesets.lightyear.designs import pricing
from fleetthrust.rulesets.lightyear.designs.form import DesignForm, check_tech, make_design
from tests.rulesets.lightyear.support import new_war

TABLES = new_war().tables
UNITS = TABLES.lightyear_game_units
BATTLESHIP = {"attack": 7, "defence": 7, "endurance": 7, "movement": 4, "range": 16}
GRUNT = {"kind": "grunt", "attack": 3, "defence": 3, "endurance": 4, "movement": 1}
BASE = {"kind": "base", "attack": 5, "defence": 5, "endurance": 10, "capacity": 500}


def made(problems=None, **keys):
    return make_design(DesignForm(name="Test", **keys), TABLES, Problems() if problems is None else problems)


@pytest.mark.parametrize(
    ("keys", "raw", "cost"),
    [
        ({"attack": 1, "defence": 1, "endurance": 1, "movement": 6, "range": 24}, 13.1, 14),
        ({"attack": 3, "defence": 2, "endurance": 3, "movement": 6, "range": 12}, 39.784, 40),
        (BATTLESHIP, 171.912, 172),
        (BATTLESHIP | {"devices": ["sensors", "anti-fighter"]}, 252.161, 253),
        (BATTLESHIP | {"cutting_edge": True}, 171.912, 258),
        (BASE, 333.593, 334),
        (GRUNT, 27.967, 28),
    ],
)
def test_the_worked_prices(keys, raw, cost):
    design = made(**keys)
    assert (round(float(pricing.raw_price(design, UNITS)), 3), design.cost) == (raw, cost)


@pytest.mark.parametrize(
    ("keys", "device", "cost", "tech"),
    [
        (BATTLESHIP, "2 x Fighters", 40, 4),
        (BATTLESHIP, "bomber", 20, 5),
        (BATTLESHIP, "ASP 2", 80, 6),
        (BATTLESHIP, "ABS 3", 30, 3),
        (BATTLESHIP, "assault transport x2", 40, 1),
        (BATTLESHIP, "construction 50", 100, 1),
        (BATTLESHIP, "tender 10", 20, 2),
        (BATTLESHIP, "stealth", 98, 7),
        (BATTLESHIP, "flag bridge", 15, 3),
        (BATTLESHIP, "advanced-flag-bridge", 30, 6),
        (BATTLESHIP, "fire support", 20, 2),
        (BASE, "sensors 2", 100, 5),
        (BASE, "stargate 3", 150, 1),
        (BASE, "sector capital", 200, 1),
        (BASE, "imperial capital", 400, 2),
        (BASE | {"endurance": 9}, "anti-fighter", 54, 5),
        (GRUNT, "fighters", 20, 4),
    ],
)
def test_each_device_has_its_price_and_level(keys, device, cost, tech):
    design = made(**keys, devices=device)
    assert (design.cost - made(**keys).cost, pricing.tech_needed(design, UNITS)) == (cost, tech)


def test_sizes():
    assert pricing.size(made(**GRUNT), 2) == 9
    assert [pricing.size_name(each, UNITS) for each in (1, 7, 10)] == ["scout", "battleship", "size-10 ship"]


def test_a_device_above_the_tech_level_is_refused_unless_stolen():
    design, problems = made(**BATTLESHIP, devices={"stealth": True}), Problems()
    assert check_tech(design, 3, ["stealth"], TABLES, problems)
    assert not check_tech(design, 3, [], TABLES, problems)
    assert list(map(str, problems.found)) == [
        "Test has stealth, which needs tech level 7, and the tech level is only 3."
    ]


def test_every_fault_is_told_at_once():
    problems = Problems()
    assert made(problems, **BASE, movement=2, devices=["tender 5", "stealth 2", "fighters 0", "gate -1"]) is None
    assert [each.path for each in problems.found] == [("movement",), *(("devices", n) for n in range(4))]

import pytest
from pydantic import TypeAdapter

from fleetthrust.economy import politics, prices, research
from fleetthrust.economy.polity import Polity, PolitySettings
from fleetthrust.economy.polity_tables import PolityTables
from fleetthrust.economy.tables import EconomyTables
from tests.support import table

ECONOMY = TypeAdapter(EconomyTables).validate_python(table("lightyear"))
TABLES = TypeAdapter(PolityTables).validate_python(
    {key: value for key, value in table("lightyear-government").items() if key != "pirates"}
)
USUAL = PolitySettings()


@pytest.mark.parametrize(
    ("polity", "income"),
    [
        (Polity(in_force="war"), 549),
        (Polity(in_force="squeeze"), 412),
        (Polity(in_force="bread-and-circuses"), 219),
        (Polity(in_force="war", economy="exhausted", surge=True), 137),
        (Polity(surge=True), 302),
        (Polity(economy="recession"), 247),
        (Polity(economy="depression"), 192),
        (Polity(in_force="war", economy="recession"), 494),
    ],
)
def test_the_income_of_size_20_at_tech_3(polity, income):
    assert prices.income(20, 3, 1, ECONOMY, politics.factors(polity, TABLES)).amount == income


def test_war_and_the_squeeze_have_a_fee():
    output = prices.output(20, 3, 1, ECONOMY)
    assert [politics.policy_fee(each, output, TABLES).amount for each in politics.POLICY_NAMES] == [0, 28, 28, 0]


@pytest.mark.parametrize(
    ("policy", "fights", "modifiers"),
    [
        ("war", True, [3, 3, 3, 3, 4, 4, 4]),
        ("war", False, [3, 4, 5, 6, 8, 9, 10]),
        ("squeeze", False, [3, 3, 4, 4, 5, 5, 6]),
        ("bread-and-circuses", False, [1, 1, 0, 0, 0, 0, 0]),
        ("none", False, [2, 2, 2, 2, 2, 2, 1]),
    ],
)
def test_a_modifier_of_2_on_declaring_and_for_six_months(policy, fights, modifiers):
    polity = Polity(modifier=2)
    politics.declare(polity, policy, TABLES)
    seen = [polity.modifier]
    for _ in range(6):
        polity.fought = fights
        politics.pass_month(polity, TABLES)
        seen.append(polity.modifier)
    assert seen == modifiers


def test_the_political_table():
    rows = {"surge": 2, "fortune": 2, "quiet": 5, "pirates": 1, "recession": 5, "separation": 5, "coup": 2}
    results = [politics.result_of(roll, Polity(), USUAL, TABLES) for roll in range(2, 24)]
    assert results == [name for name, count in rows.items() for _ in range(count)]


@pytest.mark.parametrize(
    ("roll", "policy", "economy", "setting", "result"),
    [
        (16, "war", "recession", "exactly-16", "exhaustion"),
        (16, "war", "depression", "exactly-16", "exhaustion"),
        (16, "war", "normal", "exactly-16", "recession"),
        (16, "squeeze", "recession", "exactly-16", "recession"),
        (17, "war", "recession", "exactly-16", "separation"),
        (17, "war", "recession", "16-and-up", "exhaustion"),
    ],
)
def test_exhaustion(roll, policy, economy, setting, result):
    assert (
        politics.result_of(roll, Polity(policy, economy=economy), PolitySettings(exhaustion=setting), TABLES) == result
    )


@pytest.mark.parametrize(
    ("roll", "modifier", "setting", "before", "after"),
    [
        (9, 1, "recovers", "depression", "recession"),
        (9, 1, "recovers", "recession", "normal"),
        (10, 0, "recovers", "recession", "recession"),
        (4, 0, "needs-surge", "recession", "recession"),
        (3, 0, "needs-surge", "recession", "normal"),
        (9, 1, "recovers", "exhausted", "exhausted"),
        (9, 0, "needs-surge", "exhausted", "normal"),
    ],
)
def test_recovery(roll, modifier, setting, before, after):
    polity = Polity(modifier=modifier, economy=before)
    politics.recover(roll, polity, PolitySettings(economy=setting), TABLES)
    assert polity.economy == after


@pytest.mark.parametrize(("setting", "costs"), [("flat", [75, 225, 375]), ("rising", [75, 225, 450])])
def test_research_to_tech_3(setting, costs):
    settings = PolitySettings(research=setting)
    assert [research.dice_price(dice, 3, settings, TABLES.research).amount for dice in (1, 2, 3)] == costs


def test_joint_5_3_3_adds_8():
    assert research.joint_total([5, 3, 3]) == 8


def test_41_gains_a_level_and_nothing_is_left_over():
    polity = Polity(research=36)
    assert not research.add_research(polity, 4, TABLES.research)
    assert research.add_research(polity, 6, TABLES.research)
    assert polity.research == 0


def test_captured_tech_4_costs_600():
    assert research.fee_owed(Polity(learned=4), TABLES.research) == 600

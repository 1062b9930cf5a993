import pytest

from fleetthrust.core.problems import Problems
from fleetthrust.economy import policies, politics
from fleetthrust.economy.polity import POLICY_NAMES, Declaration, Polity, PolitySettings
from tests.economy.rulers import TABLES, Plain, red_in_week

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
    assert Plain().income(polity).amount == income


def test_war_and_the_squeeze_have_a_fee():
    assert [policies.fee(Plain(), each).amount for each in POLICY_NAMES] == [0, 28, 28, 0]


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
    ruler, command = Plain(polity), red_in_week(1)
    policies.declare(ruler, command, Declaration(policy), Problems())
    seen = [polity.modifier]
    for _ in range(6):
        polity.fought = fights
        policies.pass_month(ruler, command.ctx)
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


@pytest.mark.parametrize(("ends_treaty", "offers"), [(True, {}), (False, {"Blue": "peace"})])
def test_war_declared_again_on_the_same_enemy(ends_treaty, offers):
    ruler = Plain(Polity("war", enemy="Blue"))
    ruler.war_again_ends_treaty, ruler.empire.offers = ends_treaty, {"Blue": "peace"}
    policies.declare(ruler, red_in_week(1), Declaration("war", "Blue"), Problems())
    assert ruler.empire.offers == offers

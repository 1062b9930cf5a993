import pytest

from fleetthrust.core.problems import Problems
from fleetthrust.economy import research
from fleetthrust.economy.orders import Research
from fleetthrust.economy.polity import Polity, Programme
from tests.economy.rulers import Plain, red_in_week


@pytest.mark.parametrize(("setting", "costs"), [("flat", [75, 225, 375]), ("rising", [75, 225, 450])])
def test_research_to_tech_3(setting, costs):
    assert [research.dice_price(Plain(tech=2, research=setting), dice).amount for dice in (1, 2, 3)] == costs


def test_joint_5_3_3_adds_8():
    assert research.joint_total([5, 3, 3]) == 8


def test_41_gains_a_level_and_nothing_is_left_over():
    ruler, ctx, seen = Plain(Polity(research=36)), red_in_week(1).ctx, []
    for face in (4, 6):
        ruler.plans.funded, ctx.dice.roll = Programme(1), lambda purpose, sides, face=face: face
        research.roll({"Red": ruler}, ctx)
        seen.append((ruler.empire.tech, ruler.polity.research))
    assert seen == [(3, 40), (4, 0)]


def test_captured_tech_4_costs_600():
    assert research.fee_owed(Plain(Polity(learned=4))) == 600


@pytest.mark.parametrize(("waits", "refusals", "programme"), [(True, 0, Programme(2)), (False, 1, None)])
def test_an_order_in_week_2_waits_or_is_refused(waits, refusals, programme):
    ruler, command, problems = Plain(), red_in_week(2), Problems()
    ruler.orders_wait = waits
    research.fund(ruler, command, [Research(dice=2)], problems)
    assert (len(problems), ruler.plans.programme, command.money) == (refusals, programme, 1000)

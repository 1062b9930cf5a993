import pytest

from fleetthrust.core.battle.model import Fate, Outcome, Side
from fleetthrust.core.battle.plan import Mission, Plan
from fleetthrust.core.battle.result_merge import MISSIONS, contains, merge, replacing
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import ResultForm, check_fit, read_result
from fleetthrust.core.problems import Problems
from tests.sheets.battles import naval, ship

RED, BLUE = ["Red"], ["Blue", "Green"]
UNITS = {"Red": "Red/Vigil", "Blue": "Blue/Pike"}


def with_a_plan():
    """Blue and Green are allies, and the pirates have no mission."""
    battle = naval()
    battle.sides[1].empires.append("Green")
    battle.sides.append(Side(["Pirates"], [ship("Jolly", "Pirates")]))
    missions = [Mission(RED, "Hit the yard.", "", "spoil"), Mission(BLUE, "Keep it whole.", "", "morale")]
    battle.plan = Plan("yard-raid", "Yard raid", 8, 1, missions)
    return battle


def read(achieved, battle):
    problems = Problems()
    outcome = read_result(ResultForm(battle="T1-1", held_by="Red", achieved=achieved), battle, problems)
    return outcome.achieved, problems.found


def account(achieved, *hurt):
    return Outcome("T1-1", "Red", {UNITS[each]: Fate(marks={"hull": 5}) for each in hurt}, achieved)


@pytest.mark.parametrize(
    ("typed", "achieved"),
    [(None, []), ([], []), ("Nobody", []), ("red", RED), (["Green"], BLUE), (["Blue", "Red", "red"], RED + BLUE)],
)
def test_allies_share_a_mission_and_both_sides_may_succeed(typed, achieved):
    assert read(typed, with_a_plan()) == (achieved, [])


@pytest.mark.parametrize(
    ("typed", "battle", "cause"),
    [
        ("Red", naval(), "plain"),
        ("Pirates", with_a_plan(), "no mission"),
        ("Gold", with_a_plan(), "Gold"),
        (["Red", "nobody"], with_a_plan(), "not both"),
    ],
)
def test_only_a_mission_that_the_battle_has_is_achieved(typed, battle, cause):
    (problem,) = read(typed, battle)[1]
    assert problem.path == ("achieved",)
    assert cause in problem.message


def test_a_whole_outcome_is_checked_too():
    check_fit(account(RED), naval(), problems := Problems())
    assert len(problems.found) == 1


def test_the_words_give_each_aim_and_show_when_none_is_marked():
    won, lost = in_words(account(RED), with_a_plan())[1:3]
    assert ("not" in won, "Hit the yard" in won, "not" in lost, "Keep it whole" in lost) == (False, True, True, True)
    assert "No side" in in_words(account([]), with_a_plan())[1]
    assert "mission" not in " ".join(in_words(account([]), naval()))


@pytest.mark.parametrize(
    ("earlier", "later", "says_so", "achieved", "clashes"),
    [
        (account(RED, "Red"), account([], "Blue"), False, RED, 0),
        (account([], "Red"), account(RED, "Blue"), True, RED, 0),
        (account(RED, "Red"), account(BLUE, "Blue"), True, RED + BLUE, 0),
        (account(RED + BLUE, "Red", "Blue"), account(RED, "Red"), True, RED + BLUE, 0),
        (account(RED, "Red"), account([], "Blue"), True, [], 1),
        (account(RED, "Red", "Blue"), account(BLUE, "Blue"), True, BLUE, 1),
        (account(RED), account(BLUE), True, BLUE, 1),
    ],
)
def test_two_accounts_of_the_missions(earlier, later, says_so, achieved, clashes):
    merged = merge(earlier, later, with_a_plan(), later_names=[MISSIONS] * says_so)
    assert (merged.outcome.achieved, len(merged.clashes)) == (achieved, clashes)


def test_a_page_speaks_only_of_a_tick_that_was_changed():
    battle, shown = with_a_plan(), account(RED)
    assert merge(account(BLUE), account(RED, "Red"), battle, shown=shown).outcome.achieved == BLUE
    assert merge(account(RED, "Red"), account([]), battle, shown=shown).outcome.achieved == []
    assert merge(account(BLUE), account([]), battle, shown=shown).clashes


def test_taking_a_mission_away_is_a_change_and_adding_one_is_not():
    assert replacing(account(RED), account([]), with_a_plan()).clashes
    assert not replacing(account([]), account(RED), with_a_plan()).clashes
    assert (contains(account(RED), account([])), contains(account([]), account(RED))) == (True, False)

import io

import pytest

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.battle.results import read_result
from fleetthrust.core.problems import Problems, Refused
from ftbridge.cli.result_entry import ResultEntry
from tests.sheets.battles import ground, landing, naval, ship

# The naval battle lists: 1 Vigil (4 hull lost, W2 out), 2 Fire & Fury, 3 Aerie (a carrier), 4 Pike, 5 Rampart.


@pytest.fixture
def enter(monkeypatch):
    def answered(answers, battle=None):
        battle = battle or naval()

        def outcome(form):
            problems = Problems()
            read = read_result(form, battle, problems)
            problems.refuse()
            return read

        monkeypatch.setattr("sys.stdin", io.StringIO(answers.replace("|", "\n") + "\n"))
        return outcome(ResultEntry(battle).run(lambda form: [str(outcome(form))], confirm=True))

    return answered


def test_a_bloodless_battle_takes_three_answers(enter):
    assert enter("nobody||y") == Outcome("T1-1", None)


def test_units_are_picked_by_number_name_or_its_start(enter):
    fates = enter("1|4|d|RAMPART|10|fire|2|1|w1, fc1|w||yes").fates
    assert fates.pop("Blue/Pike") == fates.pop("Blue/Rampart") == Fate("destroyed")
    assert list(fates.values()) == [Fate("withdrew", None, {"hull": 2, "armour": 1, "system:W1": 1, "system:FC1": 1})]


def test_everything_on_a_carrier_can_be_given(enter):
    assert enter("blue|aerie||||3|g1=6 G2 = 1|c|y||y").fates == {
        "Red/Aerie": Fate(None, "Blue", {"ordnance:M1": 3, "fighters:G1": 6, "fighters:G2": 1, "leader": 1})
    }


def test_a_system_called_fixed_as_on_the_result_sheet_leaves_the_others_out(enter):
    battle = naval(red=[ship("Vigil", "Red", out=["W1", "W2"])])
    assert enter("red|1|||d1, w2 fixed|||y", battle).fates["Red/Vigil"].marks == {"system:W2": 0, "system:D1": 1}


def test_a_unit_off_the_table_is_not_offered(enter, capsys):
    battle = naval()
    battle.sides[1].units[0].off_table = True
    assert list(enter("red|4|d||y", battle).fates) == ["Blue/Rampart"]
    assert "Pike" not in capsys.readouterr().out


def test_a_brigade_is_asked_for_its_points(enter):
    assert enter("red|1|1,500||n|2|1501|1500||y", ground()).fates == {
        "b1": Fate(marks={"points": 1500}),
        "b2": Fate("destroyed"),
    }


def test_a_brigade_can_be_given_platoon_by_platoon(enter, capsys):
    answers = "red|1|p|a2 destroyed|7 des|b9 dam|ko B1, dam 2|back|ko B1, dam 1|100 points||n|2|60|||y"
    # 200 destroyed, half of 80 knocked out, a quarter of 80 damaged, and 100.
    hit = {"A2": "destroyed", "B1": "knocked-out", "B2": "damaged"}
    assert enter(answers, landing()).fates == {
        "b1": Fate(marks={"points": 360, "platoon:C": 100}, elements=hit),
        "b2": Fate(marks={"points": 160}),
    }
    assert "7 cannot have been hit" in capsys.readouterr().out


def test_a_bad_answer_is_explained_and_asked_again(enter, capsys):
    outcome = enter("Green||Red|9|Vigl|1|lots|-1|11|3|5||W9|none|x|||maybe|y")
    assert outcome == Outcome("T1-1", "Red", {"Red/Vigil": Fate(marks={"hull": 5, "system:W2": 0})})
    said = capsys.readouterr().out
    assert all(why in said for why in ('mean "Vigil"', "has 10 hull", "had already lost 4", '"W9"', "yes or no"))


def test_two_ships_of_one_name_are_told_apart(enter, capsys):
    outcome = enter("red|vigil|blue/vigil|d||y", naval(blue=[ship("Vigil", "Blue")]))
    assert list(outcome.fates) == ["Blue/Vigil"]
    assert "Red/Vigil or Blue/Vigil" in capsys.readouterr().out


def test_back_goes_to_the_question_before(enter):
    outcome = enter("back|red|4|3|back|back|back|blue|5|1|back|2|||||back||y")
    assert outcome == Outcome("T1-1", "Blue", {"Blue/Rampart": Fate(marks={"hull": 2})})


def test_a_unit_given_again_starts_afresh(enter):
    assert enter("red|4|d||no|4||||||y") == Outcome("T1-1", "Red")


def test_a_holder_with_nothing_left_is_asked_for_again(enter):
    assert enter("blue|4|d|5|d||red||y").held_by == "Red"


@pytest.mark.parametrize("so_far", ["", "red|", "red|1|", "red|1|5|", "red||"])
def test_quit_works_at_every_question(enter, so_far):
    with pytest.raises(Refused, match=r"Stopped\. Nothing was saved"):
        enter(f"{so_far}QUIT")


def test_answers_that_run_out_save_nothing(enter):
    with pytest.raises(Refused, match="ran out"):
        enter("red|4|d")


def test_piped_answers_give_the_credit_in_the_same_breath(enter):
    fates = enter("red|4|d by 5|d by vigil|5||||c by 3||y").fates
    assert fates == {
        "Blue/Pike": Fate("destroyed", destroyed_by="Red/Vigil"),
        "Blue/Rampart": Fate(None, "Red", destroyed_by="Red/Aerie"),
    }


def test_a_person_is_asked_for_the_credit_and_need_not_give_it(enter, monkeypatch):
    monkeypatch.setattr("ftbridge.cli.result_entry.at_terminal", lambda: True)
    fates = enter("red|4|d|1|5|d|||y").fates
    assert fates == {"Blue/Pike": Fate("destroyed", destroyed_by="Red/Vigil"), "Blue/Rampart": Fate("destroyed")}

"""The missions achieved, by every way in at the command line."""

import pytest

from fleetthrust.core.battle.results import ResultForm
from ftbridge import Campaign
from ftbridge.commands.claims import BattleResult
from tests.cli.terminal import at_battle
from tests.sheets.filling import filled

HELD = 'battle = "T1-1"\nheld_by = "Gold"\n'
GOLDS, JADES = 'ships = [{ name = "[bold]", hull_lost = 4 }]', 'ships = [{ name = "Reed", hull_lost = 2 }]'


@pytest.fixture
def club(tmp_path):
    return at_battle(tmp_path / "tarn")


def achieved(club):
    return Campaign.open(club.folder).settled("T1-1").outcome.achieved


def shows_the_aims(club, text):
    plain = " ".join(text.replace("##", "").split())
    aims = [each.aim for each in Campaign.open(club.folder).battle("T1-1").plan.missions]
    return len(aims) == 2 and all(aim in plain for aim in aims)


def submit(club, text, *flags, **how):
    return club.run("results", "submit", club.write("result.toml", HELD + text), *flags, **how)


def change_the_scenario(club):
    offer = club.show("scenario", "T1-1")
    club.run("scenario", "T1-1", next(each["id"] for each in offer["fits"] if each["id"] != offer["scenario"]))
    return offer["scenario"]


def test_the_template_gives_the_aims_and_a_line_to_switch_on(club):
    text = club.run("results", "template", "T1-1").stdout
    assert shows_the_aims(club, text)
    first = Campaign.open(club.folder).battle("T1-1").plan.missions[0]
    filled_in = text.replace("# held_by =", "held_by =").replace("# achieved =", "achieved =")
    club.run("results", "submit", club.write("result.toml", filled_in))
    assert achieved(club) == first.empires


def test_a_forgotten_mission_shows_and_is_added_kept_and_taken_away(club):
    assert shows_the_aims(club, submit(club, GOLDS).output)
    submit(club, 'achieved = "gold"')
    submit(club, GOLDS.replace("4", "3"), "--amend", "--yes")
    assert (achieved(club), club.ships()["[bold]"]["hull_lost"]) == (["Gold"], 3)
    assert "Who achieved" in submit(club, "achieved = []", exits=1).stderr
    submit(club, "achieved = []", "--overrule", "--yes")
    assert achieved(club) == []
    club.run("undo")
    assert (achieved(club), Campaign.open(club.folder).verify()) == (["Gold"], [])


def test_each_half_brings_its_own_mission(club):
    submit(club, f'achieved = ["Gold"]\n{GOLDS}')
    submit(club, f'achieved = ["=Jade"]\n{JADES}')
    assert achieved(club) == ["Gold", "=Jade"]


def test_the_terminal_asks_for_each_mission(club, monkeypatch):
    monkeypatch.setattr("ftbridge.cli.result_entry.at_terminal", lambda: True)
    second = Campaign.open(club.folder).battle("T1-1").plan.missions[1]
    answers = ["=Jade", "back", "gold", "yes", "back", "", "no", "yes", "", "yes"]
    assert shows_the_aims(club, club.run("results", "enter", "T1-1", answers=answers).stdout.partition("No.")[0])
    assert achieved(club) == second.empires


def test_piped_answers_keep_their_order_and_may_ask_for_the_missions(club):
    assert shows_the_aims(club, club.run("results", "enter", "T1-1", answers=["gold", "", "yes"]).output)
    club.run("results", "enter", "T1-1", answers=["gold", "missions", "y", "y", "", "yes"])
    assert achieved(club) == ["Gold", "=Jade"]


def test_a_form_marks_only_the_missions_of_its_own_scenario(club):
    club.run("print", "T1-1")
    pack, path = (club.folder / "T1-1.pdf").read_bytes(), club.folder / "filled.pdf"

    def hand_in(*ticks, exits=0):
        path.write_bytes(filled(pack, dict.fromkeys(["Held by Gold", *ticks], True)))
        return club.run("results", "submit", path, exits=exits)

    assert "None of them" in hand_in("Achieved by =Jade", "Achieved by nobody", exits=1).stderr
    printed = change_the_scenario(club)
    assert "another scenario" in " ".join(hand_in("Achieved by =Jade", exits=1).stderr.split())
    hand_in()
    assert achieved(club) == []
    club.run("undo")
    club.run("scenario", "T1-1", printed)
    hand_in("Achieved by =Jade")
    assert achieved(club) == ["=Jade"]


def test_a_claim_keeps_its_mission_but_not_for_another_scenario(club):
    was = change_the_scenario(club)
    result = BattleResult(Campaign.open(club.folder), "T1-1")
    result.send(ResultForm(battle="T1-1", held_by="Gold", achieved=["Gold"]), result.seen, "Gold")
    club.run("undo")
    assert Campaign.open(club.folder).battle("T1-1").plan.scenario == was
    club.run("results", "accept", "T1-1", exits=1)
    club.run("redo")
    submit(club, JADES)
    assert achieved(club) == ["Gold"]

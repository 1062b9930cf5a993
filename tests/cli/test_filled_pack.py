"""A pack is printed, filled in and handed back."""

import shutil

import pytest

from ftbridge import Campaign
from tests.cli.terminal import FILES, Club, at_battle
from tests.sheets.filling import filled

CARRIER = """
[[designs]]
name = "Roost"
mass = 100
hull = 30
armour = 4
thrust = 4
systems = ["salvo-launcher FP/F/FS", "magazine 3", "2 x hangar", "firecon"]
fighters = ["standard", "heavy"]

[[squadrons]]
name = "Gold Wing"
owner = "Gold"
at = "Tarn.N"
admiral = 1
ships = [{ name = "Aerie", design = "Roost" }]
"""
TYPED = """
battle = "T1-1"
held_by = "Gold"
[[ships]]
name = "Aerie"
hull_lost = 9
armour_lost = 4
systems_out = ["W1", "D1", "FTL"]
spent = { M1 = 2 }
fighters_lost = { G1 = 6, G2 = 1 }
admiral_killed = true
[[ships]]
name = "[bold]"
status = "withdrew"
[[ships]]
name = "Reed"
status = "destroyed"
[[ships]]
name = "Øre"
captured_by = "Gold"
"""
BOXES = {
    "Held by Gold": True,
    "Aerie: Hull lost": "9",
    "Aerie: Armour lost": " 4",
    "Aerie: Systems out": "w1, D1 ftl",
    "Aerie: Shots spent": "M1 2",
    "Aerie: Fighters lost": "g1 6, g2 1",
    "Aerie: Admiral killed": True,
    "[bold]: Withdrew": True,
    "Reed: Destroyed": True,
    "Øre: Captured": True,
}
ANSWERS = "gold|aerie|9|4|w1 d1 ftl|2|G1=6 G2=1||y|[bold]||||w|reed|d|øre||||c||y"
TYPED_BY_ELEMENT = """
battle = "T1-2"
held_by = "Gold"
[[brigades]]
name = "1st Foot"
platoons = [{ name = "A", destroyed = ["A2"], knocked_out = 1 }, { name = "B", status = "damaged" }]
[[brigades]]
name = "Mere Watch"
status = "withdrew"
platoons = [{ name = "A", destroyed = ["A1", "A3"] }, { name = "B", points_lost = 40 }]
"""
BOXES_BY_ELEMENT = {
    "Held by Gold": True,
    "1st Foot, platoon A: Destroyed (X)": "a2",
    "1st Foot, platoon A: Knocked out (K)": "1",
    "1st Foot, platoon B: Damaged (D)": "all",
    "Mere Watch: Withdrew": True,
    "Mere Watch, platoon A: Destroyed (X)": "A1, A3",
    "Mere Watch, platoon B: or Points lost": "40",
}
SIMPLE = {"Held by Gold": True, "Reed: Destroyed": True}


def fill_in(club, answers, battle="T1-1"):
    club.run("print", battle)
    path = club.folder / f"{battle}.pdf"
    path.write_bytes(filled(path.read_bytes(), answers))
    return path


@pytest.fixture(scope="module")
def form(tmp_path_factory):
    return fill_in(at_battle(tmp_path_factory.mktemp("printed") / "tarn"), SIMPLE)


def test_one_result_typed_filled_in_or_entered_gives_the_same_campaign(tmp_path):
    setup = tmp_path / "setup.toml"
    setup.write_text((FILES / "setup.toml").read_text(encoding="utf-8") + CARRIER, encoding="utf-8")
    by_file, by_form, by_terminal = clubs = [Club(tmp_path / name, "--setup", setup) for name in "abc"]
    for club in clubs:
        club.run("orders", "submit", FILES / "orders.toml")
        club.run("turn")
    by_file.run("results", "submit", by_file.write("result.toml", TYPED))
    by_form.run("results", "submit", fill_in(by_form, BOXES))
    by_terminal.run("results", "enter", "T1-1", answers=ANSWERS.split("|"))
    assert by_form.ships()["Aerie"]["hull_lost"] == 9
    assert "Reed" not in by_form.ships()
    states = [Campaign.open(club.folder).view().state for club in clubs]
    assert states[0] == states[1] == states[2]


def test_one_result_by_element_typed_filled_in_or_entered_gives_the_same_campaign(tmp_path):
    by_file, by_form, by_terminal = clubs = [at_battle(tmp_path / name) for name in "abc"]
    foot, watch = Campaign.open(by_file.folder).battle("T1-2").units
    by_file.run("results", "submit", by_file.write("result.toml", TYPED_BY_ELEMENT))
    by_form.run("results", "submit", fill_in(by_form, BOXES_BY_ELEMENT, "T1-2"))
    answers = ["gold", "1st", "p", "a2 destroyed, 1 ko", "all damaged", *[""] * (len(foot.platoons) - 2), ""]
    answers += ["mere", "p", "des A1 A3", "40 points", *[""] * (len(watch.platoons) - 2), "w", "", "y"]
    by_terminal.run("results", "enter", "T1-2", answers=answers)
    fate = Campaign.open(by_form.folder).settled("T1-2").outcome.fates[foot.id]
    assert [fate.elements[id] for id in ("A1", "A2", "B4")] == ["knocked-out", "destroyed", "damaged"]
    states = [Campaign.open(club.folder).view().state for club in clubs]
    assert states[0] == states[1] == states[2]


def test_a_form_is_checked_then_handed_in_and_twice_is_once(form, tmp_path):
    club = at_battle(tmp_path / "tarn")
    assert "Reed (=Jade) is destroyed" in club.run("results", "check", form).stdout
    assert "Reed" in club.ships()
    club.run("results", "submit", form)
    assert "Reed" not in club.ships()
    assert "already has this result" in club.run("results", "submit", form).stdout


def test_another_campaigns_form_is_refused(form, tmp_path):
    club = Club(tmp_path / "other", "--setup", FILES / "setup.toml", "--seed", "other")
    club.run("orders", "submit", FILES / "orders.toml")
    club.run("turn")
    said = club.run("results", "submit", form, exits=1).stderr
    assert "T1-1.pdf: This form was printed for T1-1 of another campaign" in " ".join(said.split())
    assert "Reed" in club.ships()


def test_a_form_is_refused_once_an_undo_has_given_its_id_to_another_battle(form, tmp_path):
    club = at_battle(tmp_path / "tarn")
    club.run("undo")
    orders = 'empire = "Gold"\nturn = 1\nmove = [{ unit = "Gold Lift", to = "Tarn.N" }]'
    club.run("orders", "submit", club.write("other.toml", orders))
    club.run("turn")
    assert "another battle" in club.run("results", "submit", form, exits=1).stderr
    assert "Reed" in club.ships()


def test_printing_again_does_not_wipe_a_filled_form(form, tmp_path):
    club = at_battle(tmp_path / "tarn")
    there = club.folder / "T1-1.pdf"
    shutil.copy(form, there)
    assert "--force" in club.run("print", "T1-1", exits=1).stderr
    assert there.read_bytes() == form.read_bytes()
    club.run("print", "T1-1", "--force")
    assert "Nothing is filled in" in club.run("results", "check", there, exits=1).stderr


def test_the_table_can_be_measured_in_centimetres(tmp_path):
    club = at_battle(tmp_path / "tarn")
    club.run("print", "T1-1", "--units", "cm", "-o", tmp_path / "pack.html")
    assert "122 cm" in (tmp_path / "pack.html").read_text(encoding="utf-8")

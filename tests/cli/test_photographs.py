"""Results from photographs, at the command line. How well a poor one is read is tested in tests/photos."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from fleetthrust.core.problems import Refused
from ftbridge import Campaign, photos
from ftbridge.cli import photo_results
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.paper import Paper
from tests.cli.terminal import FILES, Club, at_battle, next_command, run
from tests.photos.simulating_packs import PER_MM, PrintedPack
from tests.rulesets.fleet_thrust.test_side_games import after_a_quiet_week
from tests.sheets.filling import filled
from tests.support import ROOT


def photograph(folder, battle, empire, name, marks=()):
    """Of that empire's first page. `marks` gives the numbers of the boxes crossed, by a unit's name and a key."""
    pdf, campaign = folder / f"{battle}.pdf", Campaign.open(folder)
    if not pdf.exists():
        run("-C", folder, "print", battle)
    pack = campaign.pack(battle)
    plans, names = page_plans(pack, Paper.A4), {unit.id: unit.name for unit in pack.battle.units}
    plan = next(each for each in plans if each.empire == empire)
    page = Image.fromarray(PrintedPack(campaign, battle, plans, pdf).page(plan))
    pen = ImageDraw.Draw(page)
    for mark in plan.boxes:
        if mark.number in dict(marks).get((names[mark.unit], mark.key), ()):
            box = mark.box
            left, top, right, foot = (PER_MM * mm for mm in (box.x, box.y, box.x + box.width, box.y + box.height))
            pen.line([left, top, right, foot], 30, 4)
            pen.line([left, foot, right, top], 30, 4)
    page.reduce(2).save(folder / name, **{"resolution": 127} if name.endswith("pdf") else {})
    return folder / name


@pytest.fixture(scope="module")
def photographed(tmp_path_factory):
    folder = at_battle(tmp_path_factory.mktemp("photographed") / "tarn").folder
    for name in ("gold.jpg", "gold.pdf"):
        photograph(folder, "T1-1", "Gold", name, {("[bold]", "hull"): range(4), ("[bold]", "system:W1"): [0]})
    photograph(folder, "T1-1", "Gold", "gold-more.jpg", {("[bold]", "hull"): range(6), ("[bold]", "system:W1"): [0]})
    photograph(folder, "T1-1", "=Jade", "jade.png", {("Reed", "hull"): range(2), ("Øre", "withdrew"): [0]})
    photograph(folder, "T1-1", "=Jade", "jade-clean.png")
    return folder


@pytest.fixture
def club(photographed, tmp_path, monkeypatch):
    club = Club.__new__(Club)
    club.folder = shutil.copytree(photographed, tmp_path / "tarn")
    monkeypatch.chdir(club.folder)
    return club


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(photo_results, "at_terminal", lambda: True)


def lost(club):
    return {name: ship["hull_lost"] for name, ship in club.ships().items() if ship["hull_lost"]}


def submit(club, *words, **how):
    return club.run("results", "submit", *words, "--yes", **how)


def refusal(club, *words):
    return club.run("results", "check", *words, exits=1).stderr


def settled(club):
    return Campaign.open(club.folder).settled("T1-1")


def test_both_sides_pages_make_the_result_that_a_file_would(club):
    words = ["gold.jpg", "jade.png", "--held-by", "gold", "--achieved", "Gold"]
    checked = club.run("results", "check", *words)
    assert "loses 4 hull" in checked.stdout and "Not photographed" not in checked.stdout
    club.run(*next_command(checked)[2:], exits=1)  # with no terminal to ask at, it is only a preview
    assert settled(club) is None
    submit(club, *words)
    ships = '{name = "[bold]", hull_lost = 4, systems_out = "W1"}, {name = "Reed", hull_lost = 2}, '
    ships += '{name = "Øre", status = "withdrew"}'
    same = club.write("same.toml", f'battle = "T1-1"\nheld_by = "Gold"\nachieved = "Gold"\nships = [{ships}]')
    assert not club.show("results", "submit", same)["changed"]


def test_each_player_sends_a_half_and_the_missing_page_is_named(club):
    assert "--held-by" in submit(club, "gold.jpg", exits=1).stderr
    first = club.show("results", "submit", "gold.jpg", "gold.pdf", "gold.jpg", "--held-by", "Gold", "--yes")
    assert first["missing_pages"] == [{"empire": "=Jade", "page": 1, "units": ["Reed", "Øre"]}]
    assert any("Reed and Øre" in each for each in first["warnings"])
    assert lost(club) == {"[bold]": 4}
    submit(club, "jade.png")
    assert not club.show("results", "submit", "gold.jpg", "--yes")["changed"]
    assert lost(club) == {"[bold]": 4, "Reed": 2}


def test_a_clean_page_clashes_with_losses_and_amending_it_keeps_the_other_pages(club):
    submit(club, "gold.jpg", "jade.png", "--held-by", "Gold")
    assert "Reed" in submit(club, "jade-clean.png", exits=1).stderr
    submit(club, "jade-clean.png", "--amend")
    assert lost(club) == {"[bold]": 4}


def test_a_photograph_and_a_file_are_two_halves(club):
    jades = club.write("jade.toml", 'battle = "T1-1"\nheld_by = "Gold"\nships = [{ name = "Reed", hull_lost = 5 }]')
    submit(club, "gold.jpg", jades, "--held-by", "Gold")
    assert lost(club) == {"[bold]": 4, "Reed": 5}
    assert "--held-by" in submit(club, jades, "--held-by", "nobody", exits=1).stderr


def test_a_doubt_stops_yes_and_its_crops_last_until_the_battle_is_settled(club):
    done = submit(club, "gold.jpg", "gold-more.jpg", "--held-by", "Gold", "--json", exits=1)
    doubts = json.loads(done.stdout)["doubts"]
    assert "--yes" in done.stderr and settled(club) is None
    assert [(each["unit"], each["key"]) for each in doubts] == [("[bold]", "hull")] * 2
    assert doubts[0]["crop"] in club.run("results", "check", "gold.jpg", "gold-more.jpg").stdout
    club.run("adjust", "money", "Gold", "10", "--reason", "A gift")
    assert [Image.open(each["crop"]).format for each in doubts] == ["JPEG"] * 2
    club.run("resolve", "T1-1")
    assert not Path("doubts").exists()


def test_at_a_terminal_it_asks_about_the_doubt_the_holder_and_the_missions(club, terminal):
    words = ["results", "submit", "gold.jpg", "gold-more.jpg"]
    club.run(*words, answers=["quit"], exits=1)
    assert settled(club) is None and not Path("doubts").exists()
    club.run(*words, answers=["", "10", "yes", "back", "5", "gold", "no", "yes", "yes"])
    assert (lost(club), settled(club).outcome.achieved) == ({"[bold]": 5}, ["Gold"])
    assert not Path("doubts").exists()


def test_a_mistyped_holder_or_mission_is_refused_before_any_question(club, terminal):
    done = club.run("results", "submit", "gold.jpg", "gold-more.jpg", "--held-by", "Glod", "--achieved", "Jet", exits=1)
    assert '"Glod"' in done.stderr and '"Jet"' in done.stderr and not done.stdout


def test_a_unit_can_be_given_afresh_at_the_summary(club, terminal):
    afresh = ["no", "reed", "3", "", "", "", "", "yes"]
    club.run("results", "submit", "gold.jpg", "jade.png", "--held-by", "Gold", "--achieved", "nobody", answers=afresh)
    assert lost(club) == {"[bold]": 4, "Reed": 3}


def test_a_page_of_another_campaign_is_refused(club, tmp_path):
    other = Club(tmp_path / "other", "--setup", FILES / "setup.toml", "--seed", "other")
    assert "gold.jpg: This page was printed for another campaign" in refusal(other, "gold.jpg")


def test_a_page_of_a_battle_that_is_gone_or_has_changed_is_refused(club):
    club.run("undo")
    assert "does not have" in refusal(club, "gold.jpg")
    club.run("adjust", "ship", "Reed", "hull_lost=1", "--reason", "A collision")
    club.run("turn")
    assert "changed since this page was printed" in refusal(club, "gold.jpg")


def test_a_battle_settled_by_dice_or_before_this_turn_needs_amend(club):
    club.run("resolve", "T1-1")
    assert "by dice" in refusal(club, "gold.jpg")
    submit(club, "gold.jpg", "--held-by", "Gold", "--amend")
    club.run("resolve", "--all")
    club.run("turn")
    assert "--amend" in refusal(club, "jade.png")
    submit(club, "jade.png", "--amend")
    assert len(settled(club).outcome.fates) == 3


def test_a_ground_battle_is_read_but_not_together_with_another_battle(club):
    campaign = Campaign.open(club.folder)
    marks = {("Mere Watch", "A1"): [0, 3], ("Mere Watch", "A2"): [1]}
    ground = photograph(club.folder, "T1-2", "=Jade", "watch.png", marks)
    assert "T1-1 and T1-2" in refusal(club, "gold.jpg", ground)
    with pytest.raises(Refused, match="another battle"):
        photos.read(campaign, "watch.png", ground.read_bytes(), "T1-1")
    submit(club, ground, "--held-by", "Gold")
    [fate] = Campaign.open(club.folder).settled("T1-2").outcome.fates.values()
    assert fate.elements == {"A1": "destroyed", "A2": "immobilised"}


def test_a_side_game_is_read(tmp_path):
    campaign = after_a_quiet_week(tmp_path / "quiet")
    game = campaign.side_games()[0]
    ship = next(game.on_table)
    page = photograph(campaign.folder, game.id, ship.empire, "side.png", {(ship.name, "hull"): [ship.life.lost]})
    run("-C", campaign.folder, "results", "submit", page, "--held-by", "nobody", "--yes")
    assert Campaign.open(campaign.folder).settled(game.id).outcome.fates[ship.id].marks == {"hull": ship.life.lost + 1}


def test_a_file_is_told_by_what_is_in_it(club):
    shutil.copy("gold.jpg", "IMG_0001")
    assert club.show("results", "check", "IMG_0001")["pages"] == [{"empire": "Gold", "page": 1}]
    Path("form.pdf").write_bytes(filled(Path("T1-1.pdf").read_bytes(), {"Held by Gold": True}))
    assert "pages" not in club.show("results", "check", "form.pdf")


def test_a_pack_that_has_lost_its_form_is_not_read_as_a_scan_of_unharmed_ships(club):
    with pypdfium2.PdfDocument("T1-1.pdf") as pack, pypdfium2.PdfDocument.new() as flat:
        flat.import_pages(pack, list(range(len(pack) - 1)))
        flat.save("flat.pdf")
    assert "form" in refusal(club, "flat.pdf", "--held-by", "Gold")


def test_a_scan_may_hold_the_packs_other_pages_but_not_only_those(club):
    with pypdfium2.PdfDocument("T1-1.pdf") as pack:
        briefing = pack[0].render(scale=1.8).to_pil()
    briefing.save("briefing.pdf", resolution=130)
    briefing.save("scan.pdf", resolution=130, save_all=True, append_images=[Image.open("jade.png")])
    assert club.show("results", "check", "scan.pdf")["pages"] == [{"empire": "=Jade", "page": 1}]
    told = refusal(club, "briefing.pdf", "missing.jpg", "gold.jpg")
    assert "briefing.pdf" in told and "missing.jpg" in told and "gold.jpg" not in told


def test_without_the_extra_it_says_how_to_install_it(club, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    for told in (refusal(club, "gold.jpg"), refusal(club, "gold.pdf"), club.run("doctor").stdout):
        assert 'install --reinstall ".[photo]"' in told


def test_nothing_else_imports_the_extra(club):
    club.write("result.toml", 'battle = "T1-1"\nheld_by = "Gold"')
    script = (
        "import sys; from ftbridge.cli.app import app; import ftbridge.web.app;"
        "[app(each.split(), standalone_mode=False) for each in sys.argv[1:]];"
        "assert not {'cv2', 'numpy', 'pillow_heif'} & set(sys.modules)"
    )
    commands = ["status", "print T1-1 -o pack.html", "results submit result.toml"]
    subprocess.run([sys.executable, "-c", script, *commands], env=os.environ | {"PYTHONPATH": str(ROOT)}, check=True)

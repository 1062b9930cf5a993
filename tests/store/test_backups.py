"""Backups, damage, and the way back."""

import json
import os
import random
import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest

from ftbridge import Campaign, Refused, Source
from ftbridge.links import Links
from ftbridge.store import FILE_NAME, Store
from ftbridge.store.backup_folder import backups
from tests import toy
from tests.cli.terminal import run
from tests.toy import hurt, refusal, result
from tests.web.visiting import Visit, words

SPOILT = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "first page zeroed": lambda data: bytes(4096) + data[4096:],
    "later pages zeroed": lambda data: data[:4096] + bytes(len(data) - 4096),
    "a letter changed": lambda data: data.replace(b"Turn 3 is over", b"Turn 8 is over"),
    "missing": lambda data: None,
}
COMMANDS = (
    "status; turn; redo; battles; print T1-1; resolve --all; odds T1-1; report Red; map; ledger; yards; history; undo; "
    "adjust money Red 1 --reason x; export x.toml; verify; autoplay; orders template Red; results template T1-1; "
    "designs list; rules; rules set income 1; leave Red; join Red"
)


@pytest.fixture
def campaign(gates):
    """Turn 4."""
    for _ in range(3):
        gates.turn()
    return gates


def turns_kept(campaign):
    return [each.turn for each in Campaign.backups(campaign.folder) if each.name.startswith("turn")]


def spoil(path, how):
    data = SPOILT[how](path.read_bytes())
    path.unlink() if data is None else path.write_bytes(data)
    return data


def test_the_last_five_turns_are_kept_however_often_one_is_run(campaign):
    for _ in range(4):
        campaign.turn()
    for _ in range(5):
        campaign.undo()
        campaign.turn()
    assert turns_kept(campaign) == [8, 7, 6, 5, 4]


def test_the_newest_backup_holds_every_change(duelling):
    for change in (
        lambda: duelling.submit_results([result("T1-1", "Red")]),
        lambda: duelling.autoplay(2),
        lambda: duelling.submit_results([result("T1-1", "Red", hurt("Blue", 1))], amend=True),
        lambda: duelling.set_rule("income", "7"),
        duelling.undo,
    ):
        change()
        before = duelling.export()
        spoil(duelling.folder / FILE_NAME, "empty")
        Campaign.restore(duelling.folder, "latest")
        assert Campaign.open(duelling.folder).export() == before


@pytest.mark.parametrize("how", SPOILT)
def test_every_command_names_the_damage_and_the_way_back_works(campaign, how, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before, referee = campaign.export(), Visit(campaign.folder)
    left = spoil(campaign.folder / FILE_NAME, how)
    for command in COMMANDS.split("; "):
        complaint = run("-C", campaign.folder, *command.split(), exits=1).stderr
        assert "is damaged" in complaint, command
    assert "is damaged" in words(referee.get())
    run(*shlex.split(complaint.rpartition(": ftbridge ")[2]))
    assert Campaign.open(campaign.folder).export() == before
    assert [path.read_bytes() for path in campaign.folder.glob("backups/aside*")] == ([] if left is None else [left])


def test_a_flipped_bit_is_named_or_does_no_harm(duelling):
    path, whole, flips = duelling.folder / FILE_NAME, duelling.export(), random.Random(1)
    data, named = path.read_bytes(), 0
    in_use = [at for at, byte in enumerate(data) if byte]
    for at in [*range(16, 112), *flips.sample(in_use, 150)]:
        path.write_bytes(data[:at] + bytes([data[at] ^ 1 << flips.randrange(8)]) + data[at + 1 :])
        try:
            campaign = Campaign.open(duelling.folder)
            campaign.status()
            complaint = " ".join(campaign.verify())
        except Refused as refused:
            complaint = str(refused)
        if complaint:
            named += 1
            assert ("newer ftbridge" if at in range(60, 64) and "newer" in complaint else "restore latest") in complaint
        else:
            assert campaign.export() == whole
    assert named > 100


def test_damage_in_an_old_step_pushes_no_sound_backup_out(campaign):
    with closing(sqlite3.connect(campaign.folder / FILE_NAME)) as database, database:
        database.execute("UPDATE steps SET postings = NULL WHERE number = 1")
    for _ in range(6):
        [warning] = campaign.turn().warnings
        assert "step 1 is not as it was saved" in warning
    assert turns_kept(campaign) == [4, 3, 2]


def test_a_backup_that_fails_is_loud_and_loses_no_turn(campaign, monkeypatch):
    def fill_the_disk(store, path):
        path.write_bytes(b"half")
        raise OSError(28, "No space left on device")

    before = backups(campaign.folder)
    monkeypatch.setattr(Store, "copy_to", fill_the_disk)
    [warning] = campaign.turn().warnings
    assert "backup could not be written" in warning
    assert "No space left" in warning
    assert (Campaign.open(campaign.folder).turn_number, sorted(campaign.folder.glob("backups/*"))) == (5, before)


@pytest.mark.parametrize("typed", ["2", "Turn 2", "turn-2-step-2", "TURN-2-STEP-2.ftbridge"])
def test_going_back_destroys_nothing_however_long_play_goes_on(campaign, typed):
    before = campaign.export()
    run("-C", campaign.folder, "restore", typed)
    campaign = Campaign.open(campaign.folder)
    assert campaign.turn_number == 2
    for _ in range(7):
        campaign.turn()
    listed = json.loads(run("-C", campaign.folder, "restore", "--json").stdout)
    assert {each["name"]: each["turn"] for each in listed[5:]} == {
        "aside-1": 4,
        "aside-1-turn-3-step-3": 3,
        "aside-1-turn-4-step-4": 4,
    }
    Campaign.restore(campaign.folder, "aside-1")
    assert Campaign.open(campaign.folder).export() == before


def test_a_damaged_backup_is_never_restored(campaign):
    spoil(backups(campaign.folder)[-1], "cut short")
    assert "Cannot be restored: it is damaged" in run("-C", campaign.folder, "restore").stdout
    assert "turn-4-step-4 cannot be restored" in refusal(Campaign.restore, campaign.folder, "4")
    assert "no backup called" in refusal(Campaign.restore, campaign.folder, "9")
    assert Campaign.open(campaign.folder).turn_number == 4
    assert "turn-4-step-4 was passed over" in Campaign.restore(campaign.folder, "latest").warnings[0]
    assert Campaign.open(campaign.folder).turn_number == 3


def test_any_copy_can_be_restored_but_not_over_a_newer_format(campaign, tmp_path):
    copy = shutil.copy(campaign.folder / FILE_NAME, tmp_path / "from the memory stick")
    Campaign.restore(tmp_path / "elsewhere", str(copy))
    assert Campaign.open(tmp_path / "elsewhere").export() == campaign.export()
    with closing(sqlite3.connect(campaign.folder / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer ftbridge" in refusal(Campaign.restore, campaign.folder, "latest")


def test_a_new_campaign_keeps_the_backups_of_one_that_was_there(campaign):
    (campaign.folder / FILE_NAME).unlink()
    Campaign.create(campaign.folder, setup=Source("setup.toml", toy.SETUP)).turn()
    assert [each.turn for each in Campaign.backups(campaign.folder)] == [2, 2, 3, 4]


def test_going_forward_again_is_backed_up_too(campaign):
    Campaign.restore(campaign.folder, "2")
    Campaign.restore(campaign.folder, "aside-1")
    (campaign.folder / FILE_NAME).write_bytes(b"")
    Campaign.restore(campaign.folder, "latest")
    assert Campaign.open(campaign.folder).turn_number == 4


def test_an_export_is_not_taken_for_a_damaged_backup(campaign, tmp_path):
    (tmp_path / "war.toml").write_text(campaign.export(), encoding="utf-8")
    assert "new DIR --from" in refusal(Campaign.restore, campaign.folder, str(tmp_path / "war.toml"))


def hull_lost(folder):
    return toy.figures(Campaign.open(folder), "hull_lost")["Blue"]


def test_after_a_folder_sync_the_newest_backup_is_the_campaign_and_the_other_result_is_kept(duelling):
    path = duelling.folder / FILE_NAME
    other_laptops = path.read_bytes()
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3))])
    path.write_bytes(other_laptops)
    [warning] = Campaign.open(duelling.folder).submit_results([result("T1-1", "Red", hurt("Blue", 7))]).warnings
    spoil(path, "empty")
    Campaign.restore(duelling.folder, "latest")
    assert hull_lost(duelling.folder) == 7
    run(*shlex.split(warning.split("`")[1])[1:])
    assert hull_lost(duelling.folder) == 3


def test_a_backup_from_another_course_is_not_thinned_away(duelling, tmp_path):
    other = Campaign.open(shutil.copytree(duelling.folder, tmp_path / "other laptop"))
    other.submit_results([result("T1-1", "Red", hurt("Blue", 7))])
    duelling.submit_results([result("T1-1", "Red", hurt("Blue", 3))])
    shutil.copy(other.folder / FILE_NAME, duelling.folder)
    Campaign.open(duelling.folder).set_rule("income", "1")
    [kept] = duelling.folder.glob("backups/aside*")
    Campaign.restore(duelling.folder, kept.stem)
    assert hull_lost(duelling.folder) == 3


@pytest.mark.parametrize(
    "name",
    [
        "campaign (a laptop's conflicted copy 2026-03-14).ftbridge",
        "campaign-DESKTOP-4F2.ftbridge",
        "campaign 2.ftbridge",
        "campaign.sync-conflict-20260314-210509-ABCDEFG.ftbridge",
    ],
)
def test_a_conflicted_copy_is_named_until_the_campaign_has_all_that_it_holds(duelling, tmp_path, name):
    other = Campaign.open(shutil.copytree(duelling.folder, tmp_path / "other laptop"))
    copy = shutil.copy(other.folder / FILE_NAME, duelling.folder / name)
    assert duelling.set_rule("income", "1").warnings == []
    other.submit_results([result("T1-1", "Red")])
    shutil.copy(other.folder / FILE_NAME, copy)
    for command in ("status", "restore", "rules set income 2", "verify"):
        said = run("-C", duelling.folder, *command.split(), exits=int(command == "verify")).output
        assert name in " ".join(said.split()), command
    assert Campaign.restore(duelling.folder, str(copy)).warnings == []
    assert Campaign.open(duelling.folder).verify() == []


@pytest.mark.parametrize("how", [None, "empty"])
def test_another_campaigns_file_is_named_and_restored_only_by_force(campaign, tmp_path, how):
    other = Campaign.create(tmp_path / "other", setup=Source("s.toml", toy.SETUP.replace("The Gates", "The Moat")))
    path, link = campaign.folder / FILE_NAME, Visit(campaign.folder, Links(campaign.folder).player("Red"))
    before = spoil(path, how) if how else path.read_bytes()
    complaint = run("-C", campaign.folder, "restore", other.folder / FILE_NAME, exits=1).stderr
    assert ("The Moat" in complaint, "The Gates" in complaint, path.read_bytes()) == (True, True, before)
    run("-C", campaign.folder, "restore", other.folder / FILE_NAME, "--force")
    assert (Campaign.open(campaign.folder).name, link.get("").status_code) == ("The Moat", 404)


def test_a_new_backups_name_is_on_the_disk_before_an_old_one_is_deleted(campaign, monkeypatch):
    synced, fsync = [], os.fsync

    def watch(handle):
        if os.path.samestat(os.fstat(handle), (campaign.folder / "backups").stat()):
            synced.append([path.stem for path in backups(campaign.folder)][-2:])
        fsync(handle)

    monkeypatch.setattr(os, "fsync", watch)
    campaign.set_rule("income", "1")
    assert synced == [["turn-4-step-4", "turn-4-step-5"]]
    assert backups(campaign.folder)[-2].stem == "turn-3-step-3"


def test_a_save_waits_for_the_drive(campaign):
    with Store.writing(campaign.folder) as store:
        asked = [store._database.execute(f"PRAGMA {each}").fetchone()[0] for each in ("synchronous", "fullfsync")]
    assert asked == [3, 1]  # SQLite's numbers for EXTRA and ON

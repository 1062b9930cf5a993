"""Saving: cut short, failing, or done by two at once; and files that are not what they should be."""

import json
import sqlite3
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from fleetthrust.core.engine.context import Record
from ftbridge import Campaign, Source
from ftbridge.store import FILE_NAME, Contents, Store, database, digest_of
from tests.support import ROOT
from tests.toy import SETUP, figures, orders, refusal, result


def sql(campaign, statement, *values):
    with closing(sqlite3.connect(campaign.folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def child(campaign, script):
    head = (
        "import os, sys; from fleetthrust.rulesets import RULE_SETS; RULE_SETS['duels'] = 'tests.toy:Duels'\n"
        "from ftbridge import Campaign; campaign = Campaign.open(sys.argv[1])\n"
    )
    return subprocess.Popen([sys.executable, "-c", head + script, campaign.folder], cwd=ROOT)


def on_connecting(monkeypatch, prepare):
    connect = database._connect

    def prepared(path):
        prepare(connection := connect(path))
        return connection

    monkeypatch.setattr(database, "_connect", prepared)


def test_a_save_cut_short_leaves_the_step_before(gates):
    before, size = gates.status(), (gates.folder / FILE_NAME).stat().st_size
    script = """
from ftbridge.store import Store
add = Store.add
def die(store, step, contents):
    contents.snapshot += os.urandom(5_000_000)  # more than SQLite keeps in memory, so the file is half written
    add(store, step, contents)
    os._exit(9)
Store.add = die
campaign.turn()
"""
    assert child(gates, script).wait() == 9
    assert (gates.folder / FILE_NAME).stat().st_size > size
    reopened = Campaign.open(gates.folder)
    assert (reopened.status(), reopened.verify()) == (before, [])
    assert reopened.turn().changed


def test_a_full_disk_is_loud_and_changes_nothing(gates, monkeypatch):
    on_connecting(monkeypatch, lambda connection: connection.execute("PRAGMA max_page_count = 1"))
    words = refusal(gates.autoplay, 20)
    assert "could not be saved" in words
    assert "the disk is full" in words
    assert (gates.status(), gates.verify()) == (Campaign.open(gates.folder).status(), [])


def test_two_processes_at_once_lose_nothing(gates):
    script = "for _ in range(15): campaign.adjust('money', {'empire': 'Green', 'amount': 1}, 'a gift')"
    assert [each.wait() for each in [child(gates, script), child(gates, script)]] == [0, 0]
    reopened = Campaign.open(gates.folder)
    assert (figures(reopened, "treasury")["Green"], reopened.verify()) == (130, [])


def test_one_result_sent_from_four_places_at_once_counts_once(duelling):
    def send(_):
        return Campaign.open(duelling.folder).submit_results([result("T1-1", "Red"), result("T1-3", "Red")]).changed

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(send, range(4))) == 1
    assert figures(Campaign.open(duelling.folder), "treasury")["Red"] == 650


def test_two_people_running_the_turn_run_it_once(gates):
    other, player = Campaign.open(gates.folder), Campaign.open(gates.folder)
    player.submit_orders([orders("Red")])
    gates.turn()
    assert "Someone else" in refusal(other.turn)
    assert "Someone else" in refusal(player.undo)
    assert other.turn_number == player.turn_number == 2


def test_a_campaign_kept_busy_says_so(gates, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    with Store.writing(gates.folder):
        assert "another program is using it" in refusal(gates.turn)


def test_opening_does_the_same_work_however_long_the_history(gates, monkeypatch):
    def work():
        with monkeypatch.context() as patch:
            done = []
            on_connecting(patch, lambda connection: connection.set_progress_handler(lambda: done.append(1), 1))
            Campaign.open(gates.folder).status()
            return len(done)

    early = work()
    for _ in range(20):
        gates.turn()
    assert work() == early
    assert sql(gates, "SELECT count(*) FROM rulebooks") == [(1,)]


def test_a_new_campaign_never_replaces_one(gates):
    assert "already a campaign" in refusal(Campaign.create, gates.folder, players=["A", "B"], rules="duels")
    assert (Campaign.open(gates.folder).name, len(list(gates.folder.iterdir()))) == ("The Gates", 1)


def test_a_new_campaign_that_cannot_be_saved_leaves_nothing(toy_rules, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Store, "add", fail)
    assert "No space left" in refusal(Campaign.create, tmp_path / "a" / "b", setup=Source("s.toml", SETUP))
    assert not list(tmp_path.iterdir())


def test_a_campaign_can_live_in_any_folder_on_a_disk_without_links(toy_rules, tmp_path, monkeypatch):
    def fail(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", fail)
    assert Campaign.create(tmp_path / "Fire & Fury #2 100%", setup=Source("s.toml", SETUP)).turn().changed


def test_a_folder_without_a_campaign_is_left_empty(tmp_path):
    assert "no campaign" in refusal(Campaign.open, tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("statement", "words"),
    [("PRAGMA user_version = 99", "newer ftbridge"), ("PRAGMA application_id = 7", "not an ftbridge campaign")],
)
def test_a_newer_or_foreign_database_is_refused_untouched(gates, statement, words):
    sql(gates, statement)
    before = (gates.folder / FILE_NAME).read_bytes()
    assert words in refusal(Campaign.open, gates.folder)
    assert words in refusal(gates.turn)
    assert (gates.folder / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:5000], "damaged"),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), "damaged"),
        (lambda data: b"Dear referee, " * 100, "not an ftbridge campaign"),
    ],
)
def test_a_damaged_file_is_named_as_such(gates, spoil, words):
    path = gates.folder / FILE_NAME
    path.write_bytes(spoil(path.read_bytes()))
    assert words in refusal(lambda: Campaign.open(gates.folder).status())


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("UPDATE steps SET postings = NULL WHERE number = 1", "Red's treasury holds 600, but its postings add up to 0"),
        ("UPDATE steps SET snapshot = x'00' WHERE number = 2", "snapshot of step 2"),
        ("UPDATE steps SET snapshot = (SELECT snapshot FROM steps WHERE number = 1)", "not as it was saved"),
        ("UPDATE steps SET entries = postings WHERE number = 1", "entries of step 1"),
        ("DELETE FROM steps WHERE number = 2", "step 2 is missing"),
        ("DELETE FROM rulebooks", "rules of step 1"),
    ],
)
def test_verify_finds_a_store_that_was_tampered_with(duelling, statement, words):
    assert duelling.verify() == []
    sql(duelling, statement)
    assert words in " ".join(duelling.verify())


def test_verify_checks_the_books_and_the_rule_sets_state(gates):
    game = json.loads(zlib.decompress(sql(gates, "SELECT snapshot FROM steps")[0][0]))
    game["balances"]["Green"]["treasury"] = -5
    game["state"]["realms"]["Red"]["hull_lost"] = 11
    data = json.dumps(game).encode()
    with Store.writing(gates.folder) as store:
        first = store.last()
        step = replace(first, number=2, base=1, previous=1, digest=digest_of(data))
        store.add(step, Contents(Record(), store.rulebook(first), data))
    assert gates.verify() == [
        "Green's treasury holds -5, but its postings add up to 100.",
        "Green's treasury is overdrawn, at -5.",
        "The books are out by -105: all the balances together should come to nothing.",
        "Red has lost more hull than it has.",
    ]

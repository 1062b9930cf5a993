"""A process that dies, or runs out of disk, at each step of writing. `tests.benchmarks.kills` kills real commands."""

import itertools
import os
import shutil
import signal
import sqlite3
import sys

import pytest

from ftbridge import Campaign, Refused
from ftbridge.store import FILE_NAME
from ftbridge.store.side import Side
from tests import toy
from tests.benchmarks.kills import MOMENTS, Trial
from tests.cli.terminal import run
from tests.web.visiting import Visit, words

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
WRITES = {"execute", "executescript", "backup", "write", "fsync", "replace", "rename", "link", "unlink", "mkdir"}


def in_a_child(work):
    """Its exit code: 1 if it raised."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


def deaths(prepare, work):
    """Runs `work` again and again, killing it after one more call to SQLite or the disk each time."""

    def die_after(calls):
        def watch(frame, event, function):
            nonlocal calls
            if event == "c_return" and function.__name__ in WRITES and "site-packages" not in frame.f_code.co_filename:
                reads = frame.f_code.co_name in ("_check_ours", "_one", "_unpacked", "rulebook", "flaws")
                if not reads and (calls := calls - 1) < 0:
                    os.kill(os.getpid(), signal.SIGKILL)

        sys.setprofile(watch)
        work()

    for calls in itertools.count():
        prepare()
        if (code := in_a_child(lambda: die_after(calls))) == 0:  # noqa: B023
            return
        assert code == -signal.SIGKILL
        yield


def with_room_for(size, work):
    def limited():
        sys.dont_write_bytecode = True  # Python would keep a half-written copy of any module first imported here
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        work()

    assert in_a_child(limited) == 0


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["turn", "results submit"])
def test_a_command_killed_at_any_step_loses_nothing(duelling, tmp_path, name):
    (result := tmp_path / "result.toml").write_text(toy.result("T1-1", "Red").text)
    if name == "turn":
        duelling.autoplay(1)
        for _ in range(5):
            duelling.turn()
    trial = Trial(name, duelling.folder, *name.split(), *([] if name == "turn" else [result]))
    found = [trial.aftermath() for _ in deaths(trial.reset, lambda: run("-C", trial.folder, *trial.words))]
    assert [loss for _, losses in found for loss in losses] == []
    assert {moment for moment, _ in found} == set(MOMENTS)


def test_a_new_campaign_killed_at_any_step_is_whole_or_can_be_made_again(toy_rules, tmp_path):
    folder, whole = tmp_path / "new", set()

    def create():
        return Campaign.create(folder, players=["A", "B"], rules="duels", seed="1")

    expected = create().export()
    for _ in deaths(lambda: shutil.rmtree(folder), create):
        whole.add(made := (folder / FILE_NAME).exists())
        assert (Campaign.open(folder) if made else create()).export() == expected
    assert whole == {False, True}


def test_an_export_killed_at_any_step_leaves_the_old_file_or_the_new(gates, tmp_path):
    path = tmp_path / "export.toml"
    exporting = deaths(lambda: path.write_text("old"), lambda: run("-C", gates.folder, "export", path, "--force"))
    assert {path.read_text() for _ in exporting} == {"old", gates.export()}


def test_a_restore_killed_at_any_step_keeps_both_campaigns(gates, tmp_path):
    for _ in range(3):
        gates.turn()
    folder, turns = tmp_path / "copy", set()

    def prepare():
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(gates.folder, folder)

    for _ in deaths(prepare, lambda: Campaign.restore(folder, "2")):
        turns.add(Campaign.open(folder).turn_number)
        assert {each.turn for each in Campaign.backups(folder)} == {2, 3, 4}
    assert turns == {4, 2}


@pytest.mark.parametrize("room", [0, 600, 9000, 20_000])
def test_a_save_on_a_full_disk_is_loud_and_changes_nothing(duelling, room):
    before = duelling.export()

    def save():
        done = run("-C", duelling.folder, "autoplay", exits=1)
        assert "could not be saved" in done.stderr
        assert "is full" in done.stderr

    with_room_for(room, save)
    reopened = Campaign.open(duelling.folder)
    assert (reopened.export(), reopened.verify()) == (before, [])
    assert reopened.autoplay(1).changed


def test_no_other_file_is_half_written_on_a_full_disk(duelling, tmp_path):
    (export := tmp_path / "export.toml").write_text("old")
    Side(duelling.folder).put("draft", "old")
    before = files(tmp_path)

    def write():
        assert "Cannot write" in run("-C", duelling.folder, "export", export, "--force", exits=1).stderr
        assert "is full" in run("new", tmp_path / "new", "--players", "A,B", "--rules", "duels", exits=1).stderr
        assert "is full" in run("-C", duelling.folder, "restore", "latest", exits=1).stderr
        with pytest.raises(Refused, match=r"could not be saved: .* is full"):
            Side(duelling.folder).put("draft", "new")

    with_room_for(500, write)
    assert files(tmp_path) == before


def test_the_pages_say_that_a_save_has_failed(gates):
    referee, before = Visit(gates.folder), gates.export()
    step = referee.step()

    def press():
        page = referee.post("referee/turn", step=step)
        assert page.status_code == 409
        assert "could not be saved" in words(page)

    with_room_for(0, press)
    assert Campaign.open(gates.folder).export() == before


def test_a_read_only_campaign_can_be_read_and_says_why_it_cannot_be_changed(gates, monkeypatch):
    connect, before = sqlite3.connect, files(gates.folder)
    # Permissions would not stop the tests when they run as root.
    monkeypatch.setattr(sqlite3, "connect", lambda to, *more, **how: connect(to.replace("=rw", "=ro"), *more, **how))
    run("-C", gates.folder, "status")
    assert "read-only. Nothing has changed." in run("-C", gates.folder, "turn", exits=1).stderr
    assert files(gates.folder) == before

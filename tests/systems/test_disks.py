import errno
import os
from contextlib import suppress
from pathlib import Path

import pytest

from fleetthrust.core.problems import Refused
from ftbridge import Campaign
from ftbridge.history import starting_over
from ftbridge.links import Links
from ftbridge.store import FILE_NAME, disk
from tests import toy

pytestmark = pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="simulated with Linux's list of open files")


def in_use():
    error = PermissionError(errno.EACCES, "The process cannot access the file because it is being used")
    error.winerror = 32
    return error


@pytest.fixture
def windows(monkeypatch):
    """No file that is open can be renamed, replaced or deleted, by any of its names."""

    def is_open(path):
        for handle in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                if handle.samefile(path):
                    return True
        return False

    def guarded(call):
        def refusing(*paths, **how):
            if any(map(is_open, paths)):
                raise in_use()
            return call(*paths, **how)

        return refusing

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    monkeypatch.setattr(disk.time, "sleep", lambda seconds: None)


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refuse(*paths, **how):
    raise PermissionError(errno.EACCES, "Access is denied")


def test_a_campaign_in_a_shared_folder(duelling, monkeypatch):
    # The path's first folder plays the server, since Linux takes //tmp for /tmp.
    as_uri = Path.as_uri
    monkeypatch.setattr(Path, "as_uri", lambda path: as_uri(path).replace("file:///", "file://"))
    assert Campaign.open(duelling.folder).undo().changed
    assert Campaign.restore(duelling.folder, "latest").changed
    assert {each.fault for each in Campaign.backups(duelling.folder)} == {None}


def test_a_macs_hidden_files_are_no_backups(duelling):
    before = Campaign.backups(duelling.folder)
    for path in list(duelling.folder.rglob("*.ftbridge")):
        path.with_name(f"._{path.name}").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X".ljust(4096, b"\0"))
    assert Campaign.backups(duelling.folder) == before
    assert duelling.undo().warnings == []


@pytest.mark.parametrize("has_links", [True, False])
def test_a_refused_replace_leaves_everything_as_it_was(duelling, monkeypatch, has_links):
    before = files(duelling.folder)
    monkeypatch.setattr(os, "replace", refuse)
    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    with pytest.raises(Refused, match="Nothing has changed"):
        Campaign.restore(duelling.folder, "latest")
    assert files(duelling.folder) == before


@pytest.mark.parametrize("change", [lambda folder: Campaign.restore(folder, "latest"), starting_over.start_over])
def test_a_campaign_that_another_program_has_open_is_left_whole(duelling, windows, change):
    Links(duelling.folder).referee()
    before = files(duelling.folder)
    with (duelling.folder / FILE_NAME).open("rb"), pytest.raises(Refused, match="being used"):
        change(duelling.folder)
    assert files(duelling.folder) == before


def test_getting_back_is_whole_or_not_at_all(duelling, windows):
    link = Links(duelling.folder).player("Red")
    starting_over.start_over(duelling.folder)
    before = files(duelling.folder)
    with next(duelling.folder.glob("backups/aside-1-turn*")).open("rb"), pytest.raises(Refused, match="being used"):
        starting_over.get_back(duelling.folder, "aside-1")
    assert files(duelling.folder) == before
    starting_over.get_back(duelling.folder, "aside-1")
    assert Links(duelling.folder).holder(link).empire == "Red"


@pytest.mark.parametrize("page", range(8))
def test_a_damaged_campaign_is_closed_before_it_is_replaced(duelling, windows, page):
    step = duelling.step
    with (duelling.folder / FILE_NAME).open("r+b") as file:
        file.seek(4096 * page + 200 * bool(page))
        file.write(b"\xff" * 3800)
    Campaign.restore(duelling.folder, "latest")
    assert Campaign.open(duelling.folder).step == step


def test_an_old_backup_that_is_open_waits_for_the_next_time(gates, windows):
    gates.submit_orders([toy.orders("Green", 'challenge = "Red"')])
    with next(gates.folder.glob("backups/turn*")).open("rb"):
        assert gates.submit_orders([toy.orders("Red", 'challenge = "Blue"')]).warnings == []


def test_a_file_held_for_a_moment_is_waited_for(tmp_path, windows, monkeypatch):
    with (tmp_path / "old").open("wb") as held:
        monkeypatch.setattr(disk.time, "sleep", lambda seconds: held.close())
        disk.rename(tmp_path / "old", tmp_path / "new")
    assert [path.name for path in tmp_path.iterdir()] == ["new"]

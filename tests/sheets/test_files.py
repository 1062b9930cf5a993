import errno
import os
import tempfile
from pathlib import Path

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.sheets.files import File, write_files
from tests.sheets.printing import as_pdf


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def two(tmp_path):
    for name in "ab":
        (tmp_path / name).write_bytes(b"old")
    return [File(tmp_path / name, "pack", b"new") for name in "ab"]


@pytest.mark.parametrize(("name", "cause"), [("missing/pack.pdf", "there is no folder"), (".", "it is a folder")])
def test_a_path_that_cannot_be_written_is_refused(tmp_path, name, cause):
    with pytest.raises(Refused, match=cause):
        write_files([File(tmp_path / name, "pack", b"pack")], force=True)


def test_a_disk_that_fills_at_the_second_file_leaves_both_as_they_were(two, tmp_path, monkeypatch):
    room = [1]

    def sync(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(Refused, match=r"No space left.*Nothing was written"):
        write_files(two, force=True)
    assert contents(tmp_path) == {"a": b"old", "b": b"old"}


def test_a_file_that_is_open_elsewhere_is_named_with_those_that_were_written(two, tmp_path, monkeypatch):
    def replace(draft, path):
        if path.name == "b":  # as on Windows
            raise PermissionError
        draft.rename(path)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(Refused, match=r"has it open\. Wrote \S+a, but not \S+b\."):
        write_files(two, force=True)
    assert contents(tmp_path) == {"a": b"new", "b": b"old"}


def test_a_read_only_file_is_not_replaced(two, tmp_path):
    two[1].path.chmod(0o444)
    with pytest.raises(Refused, match="read-only"):
        write_files(two, force=True)
    assert contents(tmp_path) == {"a": b"old", "b": b"old"}


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_a_private_file_stays_private(two):
    two[0].path.chmod(0o600)
    write_files(two, force=True)
    assert two[0].path.stat().st_mode & 0o777 == 0o600


def test_a_pdf_with_nowhere_for_its_temporary_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(Refused, match="temporary files"):
        as_pdf("<style>@font-face { font-family: A; src: url(bundled:fonts/SourceSans3-Bold.ttf) }</style><p>Vigil</p>")

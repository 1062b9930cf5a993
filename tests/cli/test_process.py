"""What only a real process shows: pipes, encodings, signals and imports."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.terminal import at_battle

FTBRIDGE = [sys.executable, "-m", "ftbridge"]


@pytest.fixture
def club(tmp_path):
    return at_battle(tmp_path)


def test_a_change_whose_reader_has_gone_is_still_done(club):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*FTBRIDGE, "-C", club.folder, "resolve", "--all"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert club.show("battles") == []


def test_a_terminal_that_is_not_utf_8(club):
    def output(*words):
        ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
        return subprocess.check_output([*FTBRIDGE, "-C", club.folder, *words], env=ascii_only, input=b"1\n\ny\n")

    assert '"Øre"' in output("results", "template", "T1-1").decode()
    assert "?re" in output("results", "enter", "T1-1").decode("ascii")


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_at_a_question_saves_nothing(club):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    words = [*FTBRIDGE, "-C", club.folder, "results", "enter", "T1-1"]
    # A test run in the background would hand on its own deafness to Ctrl-C.
    with subprocess.Popen(words, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as asking:
        asking.stdout.readline()
        asking.send_signal(signal.SIGINT)
        assert asking.wait(30) == 130
        assert b"Traceback" not in asking.stderr.read()
    assert len(club.show("battles")) == 2


def test_status_imports_none_of_the_slow_libraries(club):
    words = [sys.executable, "-X", "importtime", "-m", "ftbridge", "-C", club.folder, "status"]
    lines = subprocess.run(words, check=True, capture_output=True, text=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}
    assert "typer" in imported
    assert not imported & {"weasyprint", "jinja2", "pint", "pypdf", "chardet"}


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_refused_in_words(club):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*FTBRIDGE, "-C", club.folder, "status"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("The output could not be written")

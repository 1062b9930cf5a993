"""Printing in other processes."""

import io
import subprocess
import sys
import tempfile

import pytest
from pypdf import PdfReader

from ftbridge.sheets.pdf import Printed, workers
from ftbridge.sheets.pdf.workers import Printers

HERE = Printed(b"printed in this process")


@pytest.fixture
def started(monkeypatch, tmp_path):
    """The processes, on a machine with two cores."""
    processes, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *args, **how: processes.append(start(*args, **how)) or processes[-1]
    )
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "printed", lambda html: HERE)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return processes


def test_each_page_comes_back_as_its_own_pdf_and_nothing_is_left(started, tmp_path):
    with Printers(5) as printers:
        printing = [printers.start(f"<p>Ship {number}</p>") for number in range(5)]
        texts = [PdfReader(io.BytesIO(each.result().pdf)).pages[0].extract_text() for each in printing]
    assert texts == [f"Ship {number}" for number in range(5)]
    assert [each.poll() is None for each in started] == [False, False]
    assert not list(tmp_path.iterdir())


def test_ctrl_c_in_the_middle_leaves_no_process(started, tmp_path):
    with pytest.raises(KeyboardInterrupt), Printers(2) as printers:
        for _ in range(9):
            printers.start("<p>Vigil</p>" * 50_000)
        raise KeyboardInterrupt
    assert [each.poll() is None for each in started] == [False, False]
    assert not list(tmp_path.iterdir())


def test_what_a_dead_process_had_is_printed_here(started):
    with Printers(2) as printers:
        for each in started:
            each.kill()
        assert printers.start("<p>Vigil</p>").result() == HERE


def test_a_process_ends_by_itself_when_the_program_has_gone(started):
    with Printers(2):
        started[0].stdin.close()
        assert started[0].wait(timeout=120) is not None


def test_none_is_started_where_it_would_not_pay(started, monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", sys)
    with Printers(0), Printers(1):
        monkeypatch.setattr(workers, "cores", lambda: 1)
        with Printers(9) as printers:
            assert printers.start("<p>Vigil</p>").result() == HERE
    assert not started


def test_a_file_in_the_current_folder_is_not_taken_for_a_library(started, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise SystemExit")
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    monkeypatch.chdir(tmp_path)
    with Printers(2) as printers:
        assert printers.start("<p>Vigil</p>").result().pdf

"""Finding a browser on each system, and browsers that go wrong. Small scripts stand in for them."""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from ftbridge.cli.files import Page, write_pages
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pdf import browsers, engine, pango, printed
from tests.sheets.battles import landing, naval

fcntl = pytest.importorskip("fcntl", reason="the scripts need POSIX")
PDF = b"%PDF-1.4\n%%EOF\n"
WRITE = f"Path(flags['--print-to-pdf']).write_bytes({PDF})"


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    monkeypatch.setattr(pango, "loaded", lambda: None)
    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(browsers, "MAC_FOLDERS", (str(tmp_path / "Applications"),))


def program(path, *lines):
    start = "import os, sys, time; from pathlib import Path; flags = dict(a.partition('=')[::2] for a in sys.argv)"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([f"#!{sys.executable}", start, *lines]))
    path.chmod(0o755)
    return path


@pytest.fixture
def chrome(tmp_path, monkeypatch):
    return lambda *lines: monkeypatch.setenv("CHROMIUM", str(program(tmp_path / "bin/chrome", *lines)))


@pytest.mark.parametrize(
    ("system", "place", "name"),
    [
        ("win32", "Program Files (x86)/Microsoft/Edge/Application/msedge.exe", "Edge"),
        ("win32", "Program Files/Google/Chrome/Application/chrome.exe", "Chrome"),
        ("win32", "Local/Google/Chrome/Application/chrome.exe", "Chrome"),
        ("darwin", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "Chrome"),
        ("darwin", "Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge", "Edge"),
        ("linux", "bin/chromium-browser", "Chromium"),
    ],
)
def test_a_browser_is_found_where_its_system_puts_it(system, place, name, tmp_path, monkeypatch):
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path / "Program Files"))
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path / "Program Files (x86)"))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    assert browsers.installed(system) == []
    path = program(tmp_path / place)
    assert browsers.installed(system) == [browsers.Browser(name, path)]


def test_the_variable_may_name_an_app_in_quotes(tmp_path, monkeypatch):
    path = program(tmp_path / "Microsoft Edge.app/Contents/MacOS/Microsoft Edge")
    monkeypatch.setenv("CHROMIUM", f'"{tmp_path / "Microsoft Edge.app"}"')
    assert browsers.installed() == [browsers.Browser("Edge", path)]
    assert engine() == "Edge"


def test_a_variable_that_names_nothing_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.setenv("CHROMIUM", str(tmp_path / "gone"))
    assert engine() is None
    assert f"CHROMIUM names {tmp_path / 'gone'}" in printed("<p>Vigil</p>").why_not


@pytest.mark.parametrize("user", [0, 501])
def test_it_has_a_fresh_profile_and_only_root_goes_without_the_sandbox(chrome, user, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    chrome(f"import json; Path({str(tmp_path / 'flags')!r}).write_text(json.dumps(flags))", WRITE)
    assert printed("<p>Vigil</p>").pdf == PDF
    flags = json.loads((tmp_path / "flags").read_text())
    assert ("--no-sandbox" in flags) == (user == 0)
    assert not Path(flags["--user-data-dir"]).parent.exists()


@pytest.mark.parametrize(
    "lines",
    [(WRITE, "time.sleep(600)"), ("if os.fork(): sys.exit()", "time.sleep(0.3)", WRITE)],
    ids=["never ends", "hands over and ends at once"],
)
def test_the_file_counts_and_not_the_process(chrome, lines):
    chrome(*lines)
    assert printed("<p>Vigil</p>").pdf == PDF


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sys.exit(21)", "error 21"),
        ("sys.exit()", "without writing"),
        ("Path(flags['--print-to-pdf']).write_bytes(b'%PDF-1.4 cut sh')", "without writing"),
        (WRITE, "damaged"),
    ],
)
def test_a_browser_that_fails_leaves_the_html_and_says_why(chrome, line, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(browsers, "HAND_OVER", 0.1)
    chrome(line)
    done = write_pages([Page(tmp_path / "T1-1.pdf", "pack", pack_html(Pack(naval(), "Test")))], force=False)
    assert [each.name for each in tmp_path.glob("T1-1.*")] == ["T1-1.html"]
    assert "T1-1.html" in done.summary
    [warning] = done.warnings
    assert cause in warning
    assert "ftbridge doctor" in warning


def test_the_next_browser_is_tried(tmp_path):
    program(tmp_path / "bin/google-chrome", "sys.exit(1)")
    program(tmp_path / "bin/chromium", WRITE)
    assert printed("<p>Vigil</p>").engine == "Chromium"


def test_one_that_hangs_is_stopped_with_its_children_and_not_waited_for_twice(chrome, tmp_path, monkeypatch):
    monkeypatch.setattr(browsers, "TIME_LIMIT", 5)
    held = tmp_path / "held"
    hold = f"import fcntl; file = open({str(held)!r}, 'a'); fcntl.flock(file, fcntl.LOCK_EX)"
    chrome(hold, "print('started', file=file, flush=True)", "os.fork()", "time.sleep(3600)")
    for _ in range(2):
        assert "after 5 seconds" in printed("<p>Vigil</p>").why_not
    with held.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX)  # free only when parent and child are both gone
        assert file.read() == "started\n"


@pytest.mark.parametrize("name", ["T1-1.pdf", "T1-1.html"])
def test_html_needs_no_other_file_and_speaks_of_no_pdf(name, tmp_path):
    html = pack_html(Pack(replace(landing(), provisional=True), "Test"))
    done = write_pages([Page(tmp_path / name, "pack", html)], force=False)
    assert len(done.warnings) == name.endswith(".pdf")
    page = (tmp_path / "T1-1.html").read_text(encoding="utf-8")
    assert page.count('url("') == page.count('url("data:') > 0
    words = page[page.index("<body>") :]
    assert not [each for each in ("PDF", ".pdf", "<input", "This form") if each in words]
    assert "ftbridge results enter" in words

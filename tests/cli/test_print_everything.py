"""`print --everything` is `print --all` and `report --all` in one."""

import io
import sys

import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from ftbridge.cli.app import app
from ftbridge.cli.progress import with_bar


def run(campaign, *words):
    return CliRunner().invoke(app, ["-C", str(campaign.folder), *map(str, words)])


def papers(folder):
    """Each file's pages, as text."""
    found = (each for each in folder.rglob("*") if each.suffix in (".pdf", ".png", ".html"))
    return {
        each.relative_to(folder).as_posix(): [page.extract_text() for page in PdfReader(each).pages]
        if each.suffix == ".pdf"
        else each.read_bytes()
        for each in found
    }


def test_it_writes_what_the_two_commands_do_and_may_be_run_again(duelling):
    assert run(duelling, "print", "--everything").exit_code == 0
    at_once = papers(duelling.folder)
    assert {"T1-1.pdf", "T1-2.pdf", "reports/gazette-1.png", "reports/report-1-Green.pdf"} < set(at_once)
    assert run(duelling, "print", "--everything").exit_code == 0
    for name in at_once:
        (duelling.folder / name).unlink()
    assert run(duelling, "print", "--all").exit_code == run(duelling, "report", "--all").exit_code == 0
    assert papers(duelling.folder) == at_once


def test_with_no_battle_it_gives_the_order_forms_in_the_folder_named(gates, tmp_path):
    assert run(gates, "print", "--everything", "-o", tmp_path / "new" / "night").exit_code == 0
    names = {each.name for each in (tmp_path / "new" / "night").iterdir()}
    own = {name for who in gates.people for name in (f"report-1-{who}.pdf", f"orders-1-{who}.html")}
    assert names == {"gazette-1.pdf", "gazette-1.png", *own}


def test_one_file_in_the_way_stops_it_all(duelling):
    (duelling.folder / "T1-2.pdf").write_text("my notes")
    result = run(duelling, "print", "--everything")
    assert result.exit_code == 1 and "T1-2.pdf is already there" in result.output
    assert [each.name for each in duelling.folder.rglob("*.p[dn][fg]")] == ["T1-2.pdf"]


@pytest.mark.parametrize(
    ("words", "cause"), [(["T1-1"], "everybody"), (["--side", "Red"], "everybody"), (["-o", "all.pdf"], "a folder")]
)
def test_it_is_not_for_one_battle_side_or_file(duelling, words, cause):
    result = run(duelling, "print", "--everything", *words)
    assert result.exit_code and cause in result.output


@pytest.mark.parametrize("terminal", [True, False])
def test_the_bar_shows_only_on_a_terminal(monkeypatch, terminal):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setenv("TERM", "xterm")
    assert list(with_bar("abc", 3, "Printing")) == ["a", "b", "c"]
    assert ("3/3" in screen.getvalue()) == terminal


def test_with_nothing_to_print_with_it_names_the_html_and_leaves_the_picture_out(duelling, monkeypatch):
    monkeypatch.setattr("ftbridge.sheets.pdf.pango.loaded", lambda: None)
    monkeypatch.setattr("ftbridge.sheets.pdf.browsers.installed", list)
    result = run(duelling, "print", "--everything")
    assert result.exit_code == 0 and result.output.count("ftbridge doctor") == 1
    assert "gazette-1.html" in result.output and ".pdf" not in result.output
    assert {name.rpartition(".")[2] for name in papers(duelling.folder)} == {"html"}


def test_a_campaign_tells_the_story_afresh_after_a_change(duelling):
    assert not duelling.story().battles
    duelling.resolve(["T1-1"])
    assert [each.id for each in duelling.story().battles] == ["T1-1"]
    duelling.undo()
    assert not duelling.story().battles

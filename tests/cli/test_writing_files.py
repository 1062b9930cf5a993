"""Every command that writes a file replaces only its own untouched output."""

import io
import shutil

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Text

from tests.cli.terminal import at_battle, run

WRITERS = [
    ("report Gold -o", "txt"),
    ("report Gold -o", "html"),
    ("ledger -o", "csv"),
    ("ledger -o", "html"),
    ("map -o", "svg"),
    ("map -o", "txt"),
    ("map -o", "pdf"),
    ("yards -o", "html"),
    ("designs show elite -o", "html"),
    ("print T1-1 -o", "html"),
    ("results template T1-1 -o", "toml"),
    ("balance --games 1 --turns 1 --jobs 1 -o", "html"),
    ("export", "toml"),
]


@pytest.fixture
def club(tmp_path):
    return at_battle(tmp_path / "war")


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    club = at_battle(tmp_path_factory.mktemp("war"))
    club.run("print", "T1-1")
    return club.folder / "T1-1.pdf"


@pytest.mark.parametrize(("command", "ending"), WRITERS)
def test_a_persons_file_or_change_is_replaced_only_by_force(club, tmp_path, command, ending):
    path = tmp_path / f"mine.{ending}"
    words = [*command.split(), path]
    path.write_bytes(b"my notes")
    assert "--force" in club.run(*words, exits=1).stderr
    assert path.read_bytes() == b"my notes"
    club.run(*words, "--force")
    club.run(*words)
    path.write_bytes(changed := path.read_bytes() + b"my notes")
    club.run(*words, exits=1)
    assert path.read_bytes() == changed


def test_untouched_output_is_brought_up_to_date(club, tmp_path):
    commands = {
        tmp_path / name: command.split()
        for name, command in [
            ("report.txt", "report Gold"),
            ("ledger.csv", "ledger"),
            ("yards.html", "yards"),
            ("map.svg", "map"),
            ("map.pdf", "map"),
        ]
    }
    for path, words in commands.items():
        club.run(*words, "-o", path)
    before = {path: path.read_bytes() for path in commands}
    club.run("autoplay", "--turns", "5")
    for path, words in commands.items():
        club.run(*words, "-o", path)
        assert path.read_bytes() != before[path]


def test_an_earlier_export_is_kept(club, tmp_path):
    club.run("export", tmp_path / "war.toml")
    club.run("resolve", "--all")
    assert "--force" in club.run("export", tmp_path / "war.toml", exits=1).stderr


def test_one_kind_does_not_replace_another(club, tmp_path):
    club.run("ledger", "-o", tmp_path / "page.html")
    assert "(ledger)" in club.run("yards", "-o", tmp_path / "page.html", exits=1).stderr


def test_several_files_are_refused_before_any_is_written(club):
    (folder := club.folder / "reports").mkdir()
    (mine := folder / "gazette-1.txt").write_text("my own gazette")
    assert mine.name in club.run("report", "--all", "--format", "txt", exits=1).stderr
    assert list(folder.iterdir()) == [mine]


def test_a_sealed_pack_is_a_sound_pdf(pack):
    assert PdfReader(pack, strict=True).get_fields()


@pytest.mark.parametrize("incremental", [False, True])
def test_a_pack_with_a_note_on_it_survives_even_force(club, pack, incremental):
    writer = PdfWriter(pack, incremental=True) if incremental else PdfWriter(clone_from=pack)
    writer.add_annotation(0, Text(rect=(50, 50, 200, 100), text="Reed lost 4 hull"))
    writer.write(noted := io.BytesIO())
    there = club.folder / "T1-1.pdf"
    there.write_bytes(noted.getvalue())
    for words in (["print", "--all"], ["map", "-o", there], ["report", "Gold", "-o", there]):
        assert "written on" in club.run(*words, exits=1).stderr
    assert list(club.folder.glob("*.pdf")) == [there]
    shutil.copy(pack, club.folder / "T1-1-kept.pdf")
    assert "T1-1-kept-2.pdf" in club.run("print", "T1-1", "--force").stdout
    assert (club.folder / "T1-1-kept-2.pdf").read_bytes() == noted.getvalue() != there.read_bytes()


def test_the_demo_never_replaces_a_campaign(club, monkeypatch):
    monkeypatch.setattr("ftbridge.sheets.pdf.pango.loaded", lambda: None)  # HTML is quicker
    monkeypatch.setattr("ftbridge.sheets.pdf.browsers.installed", list)
    before = club.show("status")
    run("demo", club.folder, "--force")
    assert club.show("status") == before
    assert (club.folder.with_name("war-2") / "ledger.csv").exists()

import os

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.bundled_files import bundled
from ftbridge.sheets import pdf
from ftbridge.sheets.files import write_file


def test_a_page_reaches_bundled_files_only(tmp_path):
    assert pdf.asset("bundled:fonts/LICENSE.md") == (bundled("templates") / "fonts/LICENSE.md").read_bytes()
    other = tmp_path / "other.css"
    other.write_text("p {}")
    for url in (other.as_uri(), f"bundled:{other}", f"bundled:{os.path.relpath(other, bundled('templates'))}"):
        with pytest.raises(ValueError, match="not a bundled file"):
            pdf.asset(url)


def test_without_pango_the_html_is_left_beside_it(tmp_path, monkeypatch, capsys):
    def missing(name):
        print("WeasyPrint could not import some external libraries.")
        raise OSError("cannot load library 'libpango-1.0-0'")

    monkeypatch.setattr(pdf, "import_module", missing)
    monkeypatch.setattr(pdf, "_weasyprint", pdf._weasyprint.__wrapped__)
    printed = pdf.print_page("<p>Vigil</p>", tmp_path / "T1-1.pdf")
    assert list(tmp_path.iterdir()) == [printed.path] == [tmp_path / "T1-1.html"]
    assert "apt install libpango" in printed.advice
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("name", "cause"), [("missing/pack.pdf", "there is no folder"), (".", "it is a folder")])
def test_a_path_that_cannot_be_written_is_refused(tmp_path, name, cause):
    with pytest.raises(Refused, match=cause):
        write_file(tmp_path / name, b"pack")


def test_a_write_cut_short_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "pack.pdf"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refused, match="No space left"):
        write_file(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]

import os

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.bundled_files import bundled
from ftbridge.cli.files import write_pages
from ftbridge.sheets import pdf
from ftbridge.sheets.print_run import Page


def test_a_page_reaches_bundled_files_only(tmp_path):
    assert pdf.assets.asset("bundled:fonts/LICENSE.md") == (bundled("templates") / "fonts/LICENSE.md").read_bytes()
    other = tmp_path / "other.css"
    other.write_text("p {}")
    for url in (other.as_uri(), f"bundled:{other}", f"bundled:{os.path.relpath(other, bundled('templates'))}"):
        with pytest.raises(ValueError, match="not a bundled file"):
            pdf.assets.asset(url)


def test_without_pango_or_a_browser_the_html_is_left_beside_it(tmp_path, monkeypatch, capsys):
    def missing(name):
        print("WeasyPrint could not import some external libraries.")
        raise OSError("cannot load library 'libpango-1.0-0'")

    monkeypatch.setattr(pdf.pango, "import_module", missing)
    monkeypatch.setattr(pdf.pango, "loaded", pdf.pango.loaded.__wrapped__)
    monkeypatch.setattr(pdf.browsers, "installed", list)
    done = write_pages([Page(tmp_path / "T1-1.pdf", "pack", "<p>Vigil</p>")], force=False)
    assert list(tmp_path.iterdir()) == [tmp_path / "T1-1.html"]
    assert "T1-1.html" in done.summary
    assert "ftbridge doctor" in done.warnings[0]
    assert capsys.readouterr().out == ""
    (tmp_path / "T1-1.html").write_text("mine")
    with pytest.raises(Refused, match=r"T1-1\.html.*--force"):
        write_pages([Page(tmp_path / "T1-1.pdf", "pack", "<p>Vigil</p>")], force=False)

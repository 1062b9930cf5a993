import sys

import pytest
from fontTools.ttLib import TTFont

from ftbridge.bundled_files import bundled
from ftbridge.campaign import Campaign
from ftbridge.links import Links
from ftbridge.sheets import pdf
from ftbridge.sheets.html import render
from ftbridge.sheets.pdf import browsers, letters, pango
from ftbridge.web.app import create_app
from tests.cli.terminal import Club

# Unicode has given these no meaning, so no machine has a font for them.
NOWHERE = ["\u0378", "\u0379", "\U0003fff0"]
# Toto's first letter, which a name may have. Few machines have a font for it.
RARE = "\U0001e290"


@pytest.fixture(params=["WeasyPrint", "browser"])
def engine(request, monkeypatch):
    if request.param == "browser":
        if not browsers.installed():
            pytest.skip("no browser")
        monkeypatch.setattr(pango, "loaded", lambda: None)


def missing_in(text):
    html = render("test_page.html", paper="A4", text=text)
    return letters.missing_letters(html, pdf.printed(html).pdf)


def test_just_the_letters_that_no_font_has_are_found(engine):
    assert missing_in("Ωμέγα {} Звезда {}{} ﬁ a\u200db e\u0301 ★\ufe0f {}".format(*NOWHERE, NOWHERE[0])) == NOWHERE


def test_unusual_letters_that_print_are_no_warning(engine):
    assert missing_in("Ωμέγα Звезда Việt") == []


def test_an_ordinary_page_is_not_looked_into():
    assert letters.letter_warnings("<p>Žofie’s Ægir — 3 × 2 → “Łódź”…</p>", b"not even a PDF") == []  # noqa: RUF001


@pytest.mark.parametrize("weight", ["Regular", "Bold"])
def test_the_bundled_font_has_every_ordinary_letter(weight):
    has = TTFont(bundled("templates") / f"fonts/SourceSans3-{weight}.ttf").getBestCmap()
    ordinary = letters._UNUSUAL.sub("", "".join(map(chr, range(sys.maxunicode))))
    assert [each for each in ordinary if each.isprintable() and ord(each) not in has] == []


def test_a_long_list_is_cut_short():
    assert letters.named([chr(0x4E00 + each) for each in range(11)]).endswith("(U+4E07) and 3 more")


@pytest.fixture
def club(tmp_path):
    if not missing_in(RARE):
        pytest.skip("this machine has a font for Toto")
    return Club(tmp_path, "--players", f"Red{RARE},Blue", "--seed", "letters")


@pytest.mark.parametrize("words", ["map", "report --gazette -o {}/news.png", "ledger -o {}/books.pdf", "chronicle"])
def test_a_command_warns(club, words):
    assert "U+1E290" in club.run(*words.format(club.folder).split()).output


@pytest.mark.parametrize("path", ["roster", "gazette/download/pdf", "gazette/download/png", "chronicle?format=pdf"])
def test_the_page_after_a_download_warns_once(club, path):
    link = Links(club.folder).player(Campaign.open(club.folder).empires[0])
    client = create_app(club.folder).test_client()
    assert client.get(f"/{link}/{path}").status_code == 200
    assert ["U+1E290" in client.get(f"/{link}/home").text for _ in range(2)] == [True, False]

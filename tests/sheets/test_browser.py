"""What a real browser prints, set beside what WeasyPrint prints."""

import io
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pypdfium2
import pytest
from pypdf import PdfReader

from fleetthrust.core.battle.results import read_result
from fleetthrust.core.problems import Problems, Refused
from ftbridge.cli.files import Page, write_pages
from ftbridge.intake.results.filled_form import filled_form
from ftbridge.queries.pack import Pack
from ftbridge.sheets.html import render
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import browsers, pango, parts, printed, weasy
from ftbridge.sheets.pdf.standalone import standalone
from ftbridge.sheets.seal import untouched_kind
from tests.cli.terminal import at_battle
from tests.sheets.battles import landing, naval
from tests.sheets.filling import filled, opened, widgets
from tests.sheets.pack.planned import EVERY, planned
from tests.sheets.printing import as_pdf

pytestmark = pytest.mark.skipif(not browsers.installed(), reason="needs Chrome, Edge or Chromium")
BATTLES = {"naval": naval, "ground": landing}


@pytest.fixture
def no_pango(monkeypatch):
    monkeypatch.setattr(pango, "loaded", lambda: None)


def by_browser(html):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pango, "loaded", lambda: None)
        made = printed(html)
    assert made.engine == browsers.installed()[0].name, made.why_not
    return made.pdf


def texts(pdf):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def fields(pdf):
    notes = [
        (number, note.get_object())
        for number, page in enumerate(PdfReader(io.BytesIO(pdf)).pages)
        for note in page.annotations or []
    ]
    assert all(note["/Subtype"] == "/Widget" for _, note in notes)
    return {(number, *map(note.get, ("/T", "/TU", "/FT", "/V", "/Ff"))): note["/Rect"] for number, note in notes}


def page_of(body, footer=""):
    return render("page.html", paper=Paper.A4).replace("<footer></footer>", f"<footer>{footer}</footer>{body}")


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("kind", BATTLES)
def test_a_pack_has_the_same_pages_and_fields_and_its_form_is_accepted(kind, paper):
    battle = BATTLES[kind]()
    html = pack_html(Pack(battle, "Test", "abc123"), paper)
    ours, theirs = weasy.printed(html), by_browser(html)
    assert len(texts(theirs)) == len(texts(ours))
    for number, (our, their) in enumerate(zip(texts(ours), texts(theirs), strict=True), 1):
        assert sorted("".join(their.split())) == sorted("".join(our.split()))
        assert f"Page {number} of {len(texts(ours))}" in their
        assert f"{battle.id} · An unofficial aid" in their
    assert pypdfium2.PdfDocument(theirs)[0].get_size() == pytest.approx(
        {Paper.A4: (595, 842), Paper.LETTER: (612, 792)}[paper], abs=1
    )
    wanted, found = fields(ours), fields(theirs)
    assert found.keys() == wanted.keys()
    for key, (left, bottom, right, top) in found.items():
        box = wanted[key]
        assert (right - left, top - bottom) == pytest.approx((box[2] - box[0], box[3] - box[1]), abs=2), key
        assert (left, top) == pytest.approx((box[0], box[3]), abs=14), key  # within a line
    rightmost = [max(box[2] for box in each.values()) for each in (wanted, found)]
    assert rightmost[1] == pytest.approx(rightmost[0], abs=1.5)  # the page is not shrunk to fit
    form, _ = filled_form("pack.pdf", filled(theirs, {"Held by Blue": True})).read(battle)
    assert read_result(form, battle, Problems()).held_by == "Blue"


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("kind", BATTLES)
def test_every_scenarios_first_page_is_one_page(kind, paper):
    packs = [pack_html(Pack(planned(*each), "Test"), paper) for each in EVERY if each[0] == kind]
    firsts = [each[each.index("</footer>") + 9 : each.index('<section class="details')] for each in packs]
    head = packs[0][: packs[0].index("</footer>") + 9]
    html = head + "".join(f'<div style="break-before: page">{each}</div>' for each in firsts)
    assert len(texts(by_browser(html))) == len(packs)


def test_a_long_document_is_numbered_through_its_parts(no_pango, monkeypatch):
    monkeypatch.setattr(parts, "MOST_WEIGHT", 150)
    pdf = as_pdf(page_of(f"{'<b>Income</b> ' * 100}<!--cut-->{'<b>Upkeep</b> ' * 100}", "Ledger"))
    first, second = texts(pdf)
    assert (first.count("Income"), second.count("Upkeep")) == (100, 100)
    assert first.endswith("Ledger Page 1 of 2")
    assert second.endswith("Ledger Page 2 of 2")
    top = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L").crop((0, 0, 595, 200))
    assert top.getextrema()[0] < 128  # the footer's page, which is laid over it, hides nothing


def test_the_command_prints_a_form_that_is_taken_where_weasyprint_will_not_load(tmp_path):
    club = at_battle(tmp_path / "war")
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    broken = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    subprocess.run([sys.executable, "-m", "ftbridge", "-C", club.folder, "print", "T1-1"], env=broken, check=True)
    path = club.folder / "T1-1.pdf"
    assert "Skia" in PdfReader(path).metadata.producer
    holder = next(title for title in widgets(opened(path.read_bytes())) if title.startswith("Held by"))
    path.write_bytes(filled(path.read_bytes(), {holder: True}))
    assert f"{holder.removeprefix('Held by ')} holds" in club.run("results", "submit", path).stdout


def test_its_pack_is_replaced_until_it_is_filled_in(no_pango, tmp_path):
    path = tmp_path / "T1-1.pdf"
    pages = [Page(path, "pack", pack_html(Pack(naval(), "Test", "abc123")))]
    write_pages(pages, force=False)
    assert untouched_kind(path.read_bytes()) == "pack"
    assert write_pages(pages, force=True).warnings == []
    marked = filled(path.read_bytes(), {"Held by Red": True, "Vigil: Hull lost": "7"})
    path.write_bytes(marked)
    with pytest.raises(Refused, match="filled in"):
        write_pages(pages, force=False)
    write_pages(pages, force=True)
    assert (tmp_path / "T1-1-kept.pdf").read_bytes() == marked
    assert len(list(tmp_path.iterdir())) == 2


def test_the_html_alone_prints_with_its_font_hints_and_footer():
    html = standalone(pack_html(Pack(naval(), "Test")))
    pdf = browsers.print_page(browsers.installed()[0], html)
    result = texts(pdf)[-1]
    assert "was 4/10" in result
    assert "Page 5 of 5" in result
    assert "PDF" not in result
    fonts = PdfReader(io.BytesIO(pdf)).pages[-1]["/Resources"]["/Font"].values()
    assert {re.sub(r".*\+|-.*", "", each["/BaseFont"]) for each in fonts} == {"SourceSans3"}


def test_a_footer_keeps_its_words_whatever_they_are(no_pango):
    footer = r"&lt;/style&gt; &#34;Fire&#34; \41 &amp; Füry; }"
    assert r'</style> "Fire" \41 & Füry; }' in texts(as_pdf(page_of("<p>Vigil</p>", footer)))[0]


def test_a_list_of_contents_has_its_page_numbers(no_pango):
    style = "<style>.contents a::after { content: target-counter(attr(href), page) } h2 { break-before: page }</style>"
    body = '<nav class="contents"><a href="#roll">The roll</a></nav><h2>One</h2><h2 id="roll">Two</h2>'
    assert "The roll 3" in texts(as_pdf(page_of(style + body)))[0]


def test_a_page_reaches_no_server_and_no_file(no_pango, tmp_path):
    asked = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    (tmp_path / "other.html").write_text("Private")
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        picture = f'<img src="http://127.0.0.1:{server.server_port}/a.png">'
        pdf = as_pdf(page_of(f'<p>Vigil</p>{picture}<iframe src="{(tmp_path / "other.html").as_uri()}"></iframe>'))
        server.shutdown()
    assert asked == []
    assert "Vigil" in texts(pdf)[0]
    assert "Private" not in texts(pdf)[0]

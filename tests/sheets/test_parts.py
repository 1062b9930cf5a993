import io
import re
from functools import partial

import pypdfium2
import pytest
from pypdf import PdfReader

from fleetthrust.core.output.sections import Description, Section, Table
from ftbridge import Campaign
from ftbridge.sheets.chronicle.pages import chronicle_html
from ftbridge.sheets.pdf import browser, browsers, parts, weasy
from ftbridge.sheets.reports.description_page import description_html
from ftbridge.sheets.reports.roster_sheet import roster_html

AWKWARD = "Red --> <!--cut"


@pytest.fixture(params=["weasyprint", "browser"])
def engine(request):
    if request.param == "weasyprint":
        return weasy.printed
    if not browsers.installed():
        pytest.skip("no browser")
    return partial(browser.printed, browser=browsers.installed()[0])


def printed(html, engine, monkeypatch, most):
    monkeypatch.setattr(parts, "MOST_WEIGHT", most)
    return PdfReader(io.BytesIO(parts.in_parts(html, engine)))


def words(page):
    return " ".join(page.extract_text().split())


def test_a_table_in_parts_keeps_every_row_its_headings_and_one_run_of_page_numbers(engine, monkeypatch):
    table = Table(["Turn", "Working"], [[number, f"toll-{number}."] for number in range(140)])
    html = description_html(Description([Section(AWKWARD, table=table)], None), "Ledger", "Vigil")
    pages = [words(page) for page in printed(html, engine, monkeypatch, 300).pages]
    assert re.findall(r"toll-(\d+)\.", " ".join(pages)) == [str(number) for number in range(140)]
    assert sum(f"{AWKWARD}, continued" in page for page in pages) == 1
    for number, page in enumerate(pages, 1):
        assert re.findall(r"Page \d+ of \d+", page) == [f"Page {number} of {len(pages)}"]
        assert page.count("Turn Working") == page.count("Ledger · Vigil") == 1


def test_a_chronicles_contents_lead_to_a_page_in_another_part(engine, monkeypatch, tmp_path):
    war = Campaign.create(tmp_path, players=["Red", "Blue"], seed="parts")
    war.autoplay(2)
    html = chronicle_html(war.chronicle(None), replay=False)
    book = printed(html, engine, monkeypatch, parts._weight(html) * 2 // 3)
    cover, *rest = (words(page) for page in book.pages)
    number = max(number for number, page in enumerate(rest, 2) if "THESTANDINGS" in page.upper().replace(" ", ""))
    link = book.pages[0].annotations[-1].get_object()
    bottom, top = sorted(map(float, link["/Rect"][1::2]))
    line = pypdfium2.PdfDocument(book.stream.getvalue())[0].get_textpage().get_text_bounded(bottom=bottom, top=top)
    assert ("The standings" in line, re.findall(r"\d+", line)) == (True, [str(number)])
    assert "Page 1" not in cover
    assert link["/Dest"][0] == book.pages[number - 1].indirect_reference


def test_only_the_contents_are_printed_twice(monkeypatch, tmp_path):
    war, given = Campaign.create(tmp_path, players=["Red", "Blue"], seed="parts"), []
    war.autoplay(2)
    html = chronicle_html(war.chronicle(None), replay=False)
    printed(html, lambda part: given.append(part) or weasy.printed(part), monkeypatch, parts._weight(html) * 2 // 3)
    assert [sum(mark in part for part in given) for mark in ('class="contents"', 'id="chapter-1"')] == [2, 1]


def test_a_roster_is_cut_between_squadrons_and_brigades(monkeypatch, tmp_path):
    war = Campaign.create(tmp_path, players=["Red", "Blue"], seed="parts")
    fleet = war.fleet("Red")
    monkeypatch.setattr(parts, "MOST_WEIGHT", 1)
    pieces = parts._parts(roster_html(fleet).partition("</footer>")[2])
    assert max(piece.count('class="group"') for piece in pieces) == 1
    assert sum('class="army"' in piece for piece in pieces) == len(fleet.brigades) > 1

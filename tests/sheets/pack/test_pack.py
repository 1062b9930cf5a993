import io

import pytest
from pypdf import PdfReader

from fleetthrust.core.output.sections import Description, Section, Table
from fleetthrust.core.problems import Refused
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.points import points_table
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.reports.description_page import description_html
from ftbridge.sheets.to_fill_in.results_template import results_template
from tests.sheets.battles import AWKWARD, ground, naval
from tests.sheets.printing import as_pdf


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


@pytest.fixture(scope="module")
def naval_pdf():
    return as_pdf(pack_html(Pack(naval(), "The <b>Cinder</b> Incident")))


def test_a_pack_is_a_briefing_then_each_side_then_the_reference_and_the_result_sheet(naval_pdf):
    briefing, red, blue, reference, result = pages(naval_pdf)
    assert "The <b>Cinder</b> Incident" in briefing
    assert "Red has come to <Cinder> & means to stay." in briefing
    assert "DSII" not in briefing
    assert "Red 3 ships 260 15,600" in result  # 100 x 6/10 + 100 + 100, and 60 times that
    assert AWKWARD in red
    assert "Pike" in blue
    assert "Pike" not in red
    assert "Thresholds" in reference
    places = [result.index(name) for name in ("Vigil", "Fire & Fury", "Aerie", "Pike", "Rampart")]
    assert places == sorted(places)
    assert "ftbridge results enter T1-1" in result


def test_every_page_has_the_battle_its_number_and_the_credit(naval_pdf):
    for number, page in enumerate(pages(naval_pdf), 1):
        assert f"Page {number} of 5" in page
        assert "T1-1 · An unofficial aid; needs the rulebooks. Full Thrust is by Jon Tuffley, Ground Zero" in page


def test_one_sides_copy_says_nothing_of_the_enemys_sheets():
    html = pack_html(Pack(naval(), "Test"), side="blue")
    assert "Blue Second" in html
    assert not any(secret in html for secret in ("Red First", "salvo magazine", "was 4", "W2 out", "of 90"))
    with pytest.raises(Refused, match='Did you mean "Blue"'):
        pack_html(Pack(naval(), "Test"), side="Bleu")


def test_a_unit_off_the_table_counts_in_the_points_but_has_no_line_anywhere():
    battle = naval()
    battle.sides[1].units[1].off_table = True
    html = pack_html(Pack(battle, "Test"))
    assert "Rampart" not in html + results_template("Test", battle)
    assert [[row[0], row[2]] for row in points_table(battle).table.rows] == [
        ["Red", 260],
        ["Blue, in all", 200],
        ["Blue, on the table", 100],
    ]


def test_a_ground_pack_on_letter_paper():
    pdf = as_pdf(pack_html(Pack(ground(), "Test"), Paper.LETTER))
    text = " ".join(pages(pdf))
    assert "Red 1 brigade 100 6,000" in text
    assert "1,500 of 2,100 DSII points" in text
    assert "Dirtside II is by Jon Tuffley and Mike Elliott" in text
    assert list(PdfReader(io.BytesIO(pdf)).pages[0].mediabox) == [0, 0, 612, 792]


def test_a_description_is_printed_with_its_figures_grouped():
    ledger = Description([Section("Red", table=Table(["Amount", "Note"], [[-1200, "<i>upkeep</i>"]]))], None)
    (page,) = pages(as_pdf(description_html(ledger, "Ledger", "Test")))
    assert "-1,200 <i>upkeep</i>" in page

import io

import pypdfium2
import pytest
from pypdf import PdfReader

from fleetthrust.core.problems import Refused
from fleetthrust.core.sections import Description, Section, Table
from ftbridge.pack import Pack
from ftbridge.sheets.cards import card
from ftbridge.sheets.description_page import description_html
from ftbridge.sheets.pack import pack_html
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import as_pdf
from tests.sheets.battles import AWKWARD, ground, naval, ship


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


@pytest.fixture(scope="module")
def naval_pdf():
    return as_pdf(pack_html(Pack(naval(), "The <b>Cinder</b> Incident")))


def test_a_pack_is_a_briefing_then_each_side_then_the_result_sheet(naval_pdf):
    briefing, red, blue, result = pages(naval_pdf)
    assert "The <b>Cinder</b> Incident" in briefing
    assert "Red has come to <Cinder> & means to stay." in briefing
    assert "260 FT x 60 = 15,600 DSII points" in briefing  # 100 x 6/10 + 100 + 100
    assert AWKWARD in red
    assert "Pike" in blue
    assert "Pike" not in red
    places = [result.index(name) for name in ("Vigil", "Fire & Fury", "Aerie", "Pike", "Rampart")]
    assert places == sorted(places)
    assert "ftbridge results enter T1-1" in result


def test_every_page_has_the_battle_its_number_and_the_credit(naval_pdf):
    for number, page in enumerate(pages(naval_pdf), 1):
        assert f"Page {number} of 4" in page
        assert "T1-1 · An unofficial aid; needs the rulebooks. Full Thrust is by Jon Tuffley, Ground Zero" in page


def test_earlier_damage_is_black_on_the_right_one_of_two_ships_side_by_side():
    battle = naval(red=[ship("Whole", "Red"), ship("Hurt", "Red", hull_lost=4, out=["W2"])])
    page = pypdfium2.PdfDocument(as_pdf(pack_html(Pack(battle, "Test"))))[1]
    picture, text, middle = page.render(scale=3).to_pil().convert("L"), page.get_textpage(), page.get_width() / 2
    assert text.get_charbox(text.search("Whole").get_next()[0])[0] < middle
    assert text.get_charbox(text.search("Hurt").get_next()[0])[0] > middle
    inked = {"left": [], "right": []}
    for index in range(text.count_chars()):
        if text.get_text_range(index, 1) in ("□", "■"):
            left, bottom, right, top = text.get_charbox(index)
            centre = ((left + right) / 2 * 3, (page.get_height() - (top + bottom) / 2) * 3)
            inked["left" if left < middle else "right"].append(picture.getpixel(tuple(map(int, centre))) < 128)
    armour, hull, systems = [False] * 3, [True] * 4 + [False] * 6, [False, True, False, False]
    assert inked == {"left": [False] * 17, "right": armour + hull + systems}


@pytest.mark.parametrize(
    ("hull", "lost", "rows"),
    [(9, 4, ["■■■", "■□", "□□", "□□"]), (2, 0, ["□", "□"]), (28, 6, ["■■■■■ ■□", *["□□□□□ □□"] * 3])],
)
def test_a_hull_has_four_rows_with_the_longer_ones_on_top(hull, lost, rows):
    _armour, *drawn = card(ship("Dart", "Red", hull, lost), "FT").rows
    assert [row.boxes for row in drawn] == rows
    assert drawn[-1].count == hull


def test_no_card_is_split_across_pages():
    fleet = [ship(f"Ship {number}", "Red", hull=90 if number % 4 == 0 else 10) for number in range(17)]
    forces = pages(as_pdf(pack_html(Pack(naval(red=fleet), "Test"), side="red")))[1:]
    with_cards = [page for page in forces if "firecon" in page or "mass" in page]
    assert len(with_cards) > 1
    assert [page.count("mass") for page in with_cards] == [page.count("drive at half") for page in with_cards]


def test_one_sides_copy_says_nothing_of_the_enemys_sheets():
    html = pack_html(Pack(naval(), "Test"), side="blue")
    assert "Blue Second" in html
    assert not any(secret in html for secret in ("Red First", "salvo magazine", "was 4", "W2 out", "of 90"))
    with pytest.raises(Refused, match='Did you mean "Blue"'):
        pack_html(Pack(naval(), "Test"), side="Bleu")


def test_a_ground_pack_on_letter_paper():
    pdf = as_pdf(pack_html(Pack(ground(), "Test"), Paper.LETTER))
    text = " ".join(pages(pdf))
    assert "6,000 DSII / 60 = 100 FT points" in text
    assert "1,500 of 2,100 DSII points" in text
    assert "Dirtside II is by Jon Tuffley and Mike Elliott" in text
    assert list(PdfReader(io.BytesIO(pdf)).pages[0].mediabox) == [0, 0, 612, 792]


def test_a_description_is_printed_with_its_figures_grouped():
    ledger = Description([Section("Red", table=Table(["Amount", "Note"], [[-1200, "<i>upkeep</i>"]]))])
    (page,) = pages(as_pdf(description_html(ledger, "Ledger", "Test")))
    assert "-1,200 <i>upkeep</i>" in page

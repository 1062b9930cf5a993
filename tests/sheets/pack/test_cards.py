import io

import pypdfium2
import pytest
from pypdf import PdfReader

from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.cards import card
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pdf import as_pdf
from tests.sheets.battles import naval, ship


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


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

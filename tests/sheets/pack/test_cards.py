import io

import pypdfium2
import pytest
from pypdf import PdfReader

from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.cards import card
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.paper import Paper
from tests.sheets.battles import naval, ship
from tests.sheets.printing import as_pdf


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_earlier_damage_is_crossed_on_the_right_one_of_two_ships_side_by_side():
    pack = Pack(naval(red=[ship("Whole", "Red"), ship("Hurt", "Red", hull_lost=4, out=["W2"])]), "Test")
    page = pypdfium2.PdfDocument(as_pdf(pack_html(pack)))[1]
    picture, text = page.render(scale=10 * 25.4 / 72).to_pil().convert("L"), page.get_textpage()
    whole, hurt = (text.get_charbox(text.search(name).get_next()[0])[0] for name in ("Whole", "Hurt"))
    assert whole < page.get_width() / 2 < hurt
    inked = {"left": [], "right": []}
    for x, y in (each.box.centre for each in page_plans(pack, Paper.A4)[0].boxes if each.kind == "track"):
        inked["left" if x < 105 else "right"].append(picture.getpixel((int(x * 10), int(y * 10))) < 128)
    armour, hull, systems = [False] * 3, [True] * 4 + [False] * 6, [False, True, False, False]
    assert inked == {"left": [False] * 17, "right": armour + hull + systems}


@pytest.mark.parametrize(
    ("hull", "lost", "rows"),
    [(9, 4, [(3, 3), (2, 1), (2, 0), (2, 0)]), (2, 0, [(1, 0), (1, 0)]), (28, 6, [(7, 6), *[(7, 0)] * 3])],
)
def test_a_hull_has_four_rows_with_the_longer_ones_on_top(hull, lost, rows):
    _armour, *drawn = card(ship("Dart", "Red", hull, lost), "FT").rows
    assert [(row.boxes.size, row.boxes.lost) for row in drawn] == rows
    assert drawn[-1].count == hull


def test_no_card_is_split_across_pages():
    fleet = [ship(f"Ship {number}", "Red", hull=90 if number % 4 == 0 else 10) for number in range(17)]
    forces = pages(as_pdf(pack_html(Pack(naval(red=fleet), "Test"), side="red")))[1:]
    with_cards = [page for page in forces if "firecon" in page or "mass" in page]
    assert len(with_cards) > 1
    assert [page.count("mass") for page in with_cards] == [page.count("drive at half") for page in with_cards]

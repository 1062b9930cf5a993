from itertools import combinations

import pypdfium2
import pytest

from fleetthrust.core.battle.model import Track
from ftbridge.sheets.pack.forces.plans import page_plans
from ftbridge.sheets.pack.forces.strips import Line
from ftbridge.sheets.paper import Paper
from tests.sheets.battles import carrier, ship
from tests.sheets.pack.test_pack import pages
from tests.sheets.ssd.ssd_fleet import FLEET, forces_pdf, laid_out, pack_of, unit

MM = 25.4 / 72
ROOM = {Paper.A4: 297 - 30, Paper.LETTER: 279.4 - 30}
NAMES = ["W" * 60, "Longwinded " * 5, "Непобедимый Щит " * 3, "宇宙戦艦" * 15, "سفينة الفضاء " * 4, "Ξ" * 60, "😀" * 30]


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("classes", [["Destroyer"] * 7, ["Carrier", "Archer", *["Destroyer"] * 3, "Scout", "Scout"]])
def test_a_seventh_ship_takes_no_sheet_of_its_own(paper, classes):
    (page,) = pages(forces_pdf([unit(f"Ship {number}", each) for number, each in enumerate(classes)], paper))
    assert page.count("Ship ") == 7


def giant():
    return ship("Giant", "Red", hull=1100, more=[Track("system", 1, id=f"X{n}", label="gun") for n in range(300)])


def awkward_fleet():
    drawn = [unit(name, "Destroyer", name, hull_lost=3) for name in NAMES]
    drawn[0].notes.append("A long story. " * 20)
    return [*drawn, giant(), *(ship(name, "Red") for name in NAMES), carrier("Aerie", "Red")]


def holds(outer, inner):
    across = outer.x <= inner.x and inner.x + inner.width <= outer.x + outer.width
    return across and outer.y <= inner.y and inner.y + inner.height <= outer.y + outer.height


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    return min(across, min(one.y + one.height, other.y + other.height) - max(one.y, other.y)) > 0.001


@pytest.mark.parametrize("paper", Paper)
def test_every_card_is_on_its_page_and_nothing_overlaps(paper):
    fleet = awkward_fleet() + [unit(f"Ship {number}", list(FLEET)[number % 10]) for number in range(240)]
    laid = laid_out(fleet, paper)
    assert {card.name for page in laid for card in page.cards} == {each.name for each in fleet}
    for page in laid:
        assert not any(overlap(*pair) for pair in combinations([*page.headings, *page.cards], 2))
        for card in page.cards:
            assert card.x + card.width <= 182
            assert card.y + card.height <= page.height <= ROOM[paper]
            assert all(holds(card, mark) for mark in card.marks)
            assert not any(overlap(*pair) for pair in combinations(card.marks, 2))


def test_every_letter_is_printed_within_a_line_of_the_layout():
    laid, printed = laid_out(awkward_fleet()), pypdfium2.PdfDocument(forces_pdf(awkward_fleet()))
    for page, sheet in zip(laid, printed, strict=True):
        marks = [*page.headings, *(mark for card in page.cards for mark in card.marks)]
        lines, text = [mark for mark in marks if isinstance(mark, Line)], sheet.get_textpage()
        for index in range(text.count_chars()):
            left, bottom, right, top = (edge * MM for edge in text.get_charbox(index))
            y = 297 - 13 - (top + bottom) / 2
            if text.get_text_range(index, 1).strip() and y < ROOM[Paper.A4]:  # below that is the footer
                level = [line for line in lines if line.y <= y <= line.y + line.height]
                assert any(line.x - 0.3 <= left - 14 and right - 14 <= line.x + line.width + 0.3 for line in level)


def test_a_card_taller_than_a_page_runs_on_under_its_name_with_every_box():
    first, *rest = pages(forces_pdf([giant()]))
    assert "Giant" in first
    assert rest
    assert all("Giant (continued)" in page for page in rest)
    boxes = [each for plan in page_plans(pack_of([giant()]), Paper.A4) for each in plan.boxes if each.kind == "track"]
    assert len(boxes) == 1100 + 3 + 4 + 300
    assert [each.number for each in boxes if each.key == "hull"] == list(range(1100))

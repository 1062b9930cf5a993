"""The displays as they come out on paper."""

import pypdfium2
import pytest

from fleetthrust.core.battle.model import Track
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.reports.design_sheet import design_html
from ftbridge.sheets.ssd import lay_out
from tests.sheets.printing import as_pdf
from tests.sheets.ssd.ssd_fleet import FLEET, forces_pdf, unit

PIXELS_PER_MM = 12
POINTS_PER_MM = 72 / 25.4


def texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def diagrams(page, display):
    """The top left of each diagram on the page, in mm, found as the paths that are just its size."""
    corners = []
    for each in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = (edge / POINTS_PER_MM for edge in each.get_bounds())
        if abs(right - left - display.drawing.width) < 0.8 and abs(top - bottom - display.drawing.height) < 0.8:
            x, y = (left + right) / 2, page.get_height() / POINTS_PER_MM - (top + bottom) / 2
            corners.append((x - display.drawing.width / 2, y - display.drawing.height / 2))
    return sorted(corners)


def inked(picture, corner, display, least, most, share):
    """The numbers of each track's boxes that have over that share of their middle in those tones."""
    found = {}
    for key, boxes in display.boxes.items():
        for number, box in enumerate(boxes, 1):
            x, y = corner[0] + box.x, corner[1] + box.y
            edges = x + 0.6, y + 0.6, x + box.width - 0.6, y + box.height - 0.6
            tones = picture.crop([round(edge * PIXELS_PER_MM) for edge in edges]).histogram()
            if sum(tones[least:most]) > share * sum(tones):
                found.setdefault(key, []).append(number)
    return found


def test_earlier_damage_is_on_the_right_boxes_of_the_right_one_of_two_ships_side_by_side():
    damage = {"hull_lost": 9, "armour_lost": 2, "systems_out": ["W2", "D1"], "spent": {"M1": 2, "W3": 1}}
    page = pypdfium2.PdfDocument(forces_pdf([unit("Whole", "Archer"), unit("Hurt", "Archer", **damage)]))[0]
    text, display = page.get_textpage(), lay_out(FLEET["Archer"])
    left, right = diagrams(page, display)
    for name, corner in (("Whole", left), ("Hurt", right)):
        assert text.get_charbox(text.search(name).get_next()[0])[0] / POINTS_PER_MM == pytest.approx(corner[0], abs=2)
    picture = page.render(scale=PIXELS_PER_MM / POINTS_PER_MM).to_pil().convert("L")
    grey = 184, 191, 0.08
    assert inked(picture, left, display, *grey) == {}
    assert inked(picture, right, display, *grey) == {
        "hull": [1, 2, 3, 4, 5, 6, 7, 8, 9],
        "armour": [1, 2],
        "system:W2": [1],
        "system:D1": [1],
        "ordnance:M1": [1, 2],
        "ordnance:W3": [1],
    }
    assert inked(picture, left, display, 0, 60, 0.1)["hull"] == [6, 12, 18, 24, 27]  # its crew stars


@pytest.mark.parametrize("paper", Paper)
def test_a_page_holds_six_destroyers_whatever_their_squadrons_and_damage(paper):
    damage = {"hull_lost": 5, "systems_out": ["W1", "W2", "P1", "D1"]}
    ships = [unit(f"{number} " + "Longwinded " * 5, "Destroyer", f"Patrol {number}", **damage) for number in range(6)]
    assert len(texts(forces_pdf(ships, paper))) == 1


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("of", ["Titan", "Carrier"])
def test_a_page_holds_two_of_the_largest_ships_with_the_longest_names(paper, of):
    ships = [unit(letter * 60, of, hull_lost=20, systems_out=["W1", "D1"]) for letter in "WM"]
    ships[0].tracks.append(Track("leader", 1, label="Admiral +2"))
    ships[0].notes.append("Out of <supply>.")
    (page,) = texts(forces_pdf(ships, paper))
    assert "W" * 60 in page.replace(" ", "")
    assert "Out of <supply>." in page


def test_no_diagram_is_split_across_pages():
    pdf = forces_pdf([unit(f"Ship {number}", "Destroyer") for number in range(14)], Paper.LETTER)
    whole = [len(diagrams(page, lay_out(FLEET["Destroyer"]))) for page in pypdfium2.PdfDocument(pdf)]
    assert len(whole) > 1
    assert sum(whole) == 14
    assert whole == [page.count("Ship ") for page in texts(pdf)]


def test_the_largest_ship_that_can_be_designed_stays_within_one_page():
    (page,) = pypdfium2.PdfDocument(forces_pdf([unit("Moon", "Moon")], Paper.LETTER))
    picture = page.render(scale=1 / POINTS_PER_MM).to_pil().convert("L")
    gutters = [picture.crop((x, 13, x + 1, 260)) for x in (12, 198)]  # between the cards and the marks
    assert [each.getextrema() for each in gutters] == [(255, 255)] * 2
    assert "threshold roll" in page.get_textpage().get_text_range()  # it is a display, not a plain card


def test_a_track_that_the_design_lacks_is_still_printed():
    odd = unit("Odd", "Scout")
    odd.tracks.append(Track("system", 1, id="Z9", label="prize crew"))
    assert "Z9 prize crew" in texts(forces_pdf([odd]))[0]


def test_a_designs_page_has_its_display_its_ids_and_its_price():
    pdf = as_pdf(design_html(FLEET["Destroyer"], Paper.LETTER))
    (page,) = texts(pdf)
    assert "W3, W4 beam-1" in page
    assert "thrust-6 9 18" in page
    assert "Total 30 100" in page
    assert len(diagrams(pypdfium2.PdfDocument(pdf)[0], lay_out(FLEET["Destroyer"]))) == 1


def test_later_systems_and_lost_layers_are_named_under_the_diagram():
    (page,) = texts(forces_pdf([unit("Hive", "Swarm", armour_lost=5)]))
    for words in ("W1 to W3 k-gun", "W6 short-pulser", "P1 to P6 scattergun", "2 armour L2 lost", "L1 is the inner"):
        assert words in page
    assert "L1" not in texts(forces_pdf([unit("Plain", "Archer")]))[0]

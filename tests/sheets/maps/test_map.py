import math
import random
from itertools import combinations
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageFont

from fleetthrust.core.output.chart import Chart, Link, Marker, Place
from ftbridge.bundled_files import bundled
from ftbridge.sheets.maps.drawing import draw
from ftbridge.sheets.maps.key import entries
from ftbridge.sheets.maps.page import map_block, map_html, map_lines, map_svg
from ftbridge.sheets.maps.space import text_width
from ftbridge.sheets.maps.symbols import liveries
from ftbridge.sheets.paper import Paper
from tests.sheets.printing import as_pdf

OWNERS = ["Green", "Gold", "Grey", "Red", "Blue", "Fire & Fury <II>", "帝国", "=1+1"]


def busy(grid, columns, rows, worlds, forces):
    """A grid is whole if it is small; otherwise only the places with something at them are listed."""
    dice = random.Random(1)
    spots = [(dice.randrange(columns), dice.randrange(rows)) for _ in range(worlds + forces // 3)]
    whole = grid != "plane" and columns * rows < 2000
    cells = [(x, y) for x in range(columns) for y in range(rows)] if whole else dict.fromkeys(spots)
    names = {spot: f"World {number}" for number, spot in enumerate(spots[:worlds])}
    ids = {(x, y): f"{x:02}{y:02}" if whole else f"{x},{y}" for x, y in cells}
    places = [Place(id, names.get(at, id), *at, names.get(at, "")) for at, id in ids.items()]
    markers = [Marker("world", ids[at], name, dice.choice(OWNERS), ["size 2", "yard"]) for at, name in names.items()]
    markers += [Marker("force", ids[dice.choice(spots)], f"Fleet {n}.", dice.choice(OWNERS)) for n in range(forces)]
    links = [Link("lane", [ids[spots[n]], ids[spots[n + 1]]], label="6 ly") for n in range(min(worlds - 1, 8))]
    return Chart("Trial", grid, places, links, markers, OWNERS, unit="light years" * (grid == "plane"))


CHARTS = {
    "small hexes": busy("hex", 6, 6, 4, 40),
    "eight players": busy("hex", 33, 32, 40, 120),
    "huge": busy("hex", 999, 999, 100, 300),
    "squares": busy("square", 12, 12, 10, 40),
    "51 planets": busy("plane", 300, 200, 51, 30),
    "a line": busy("plane", 50, 1, 5, 2),
    "one place": busy("plane", 1, 1, 1, 30),
}
every_chart = pytest.mark.parametrize("chart", CHARTS.values(), ids=CHARTS)


def overlap(a, b):
    across = min(a.x + a.width, b.x + b.width) - max(a.x, b.x)
    return min(across, min(a.y + a.height, b.y + b.height) - max(a.y, b.y)) > 1e-6


def inside(point, polygon):
    turns = [
        (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
        for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True)
    ]
    return min(turns) > 0 or max(turns) < 0


def middle(polygon):
    return tuple(sum(each) / len(polygon) for each in zip(*polygon, strict=True))


@every_chart
def test_nothing_overlaps_or_leaves_the_page(chart):
    layout = draw(chart).layout
    boxes = [each.box for each in (*layout.tokens, *layout.labels)] + [*layout.keys.values(), *layout.ids.values()]
    assert layout.tokens and layout.labels
    assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
    assert all(0 <= x <= 182 - width and 0 <= y <= layout.frame.height - height for x, y, width, height in boxes)
    assert layout.frame.height < 190.01


@every_chart
def test_every_name_is_on_the_map_or_in_its_key(chart):
    layout = draw(chart).layout
    said = [text for label in layout.labels for text, _ in label.lines]
    numbered = [each for each in entries(chart, layout.keyed) if each.number]
    keyed = " ".join(words for each in numbered for words in (each.place, *each.things))
    assert not [each.name for each in chart.markers if each.name not in said and each.name not in keyed]


@every_chart
def test_the_picture_file_is_xml_and_names_stay_text(chart):
    words = " ".join(ElementTree.fromstring(map_svg(chart)).itertext())
    assert all(marker.owner in words for marker in chart.markers)
    assert "<II>" not in map_block(chart)


@pytest.mark.parametrize("text", ["WWW MMM", "Fire & Fury <II>", "illicit fjord", "Ørsted 1908", "Щит Империи", "QUOD"])
def test_a_label_has_room_for_its_words_in_bold(text):
    font = ImageFont.truetype(str(bundled("templates") / "fonts/SourceSans3-Bold.ttf"), 1000)
    assert font.getlength(text) <= text_width(text, 1000)


def test_eight_owners_differ_in_shape_and_in_letter():
    given = [liveries(CHARTS["squares"])[owner] for owner in OWNERS]
    assert len({each.shape for each in given}) == len({each.letter for each in given}) == 8
    assert [each.letter for each in given[:5]] == ["G", "O", "E", "R", "B"]


@pytest.mark.parametrize("name", ["small hexes", "squares"])
def test_a_tap_on_a_symbol_falls_in_its_own_cell_and_no_other(name):
    picture = draw(CHARTS[name])
    for symbol in picture.symbols:
        assert [cell.id for cell in picture.cells if inside(middle(symbol.polygon), cell.polygon)] == [symbol.id]


def test_even_columns_are_half_a_hex_lower():
    at = {cell.id: middle(cell.polygon) for cell in draw(CHARTS["small hexes"]).cells}
    assert at["0201"][1] == pytest.approx((at["0101"][1] + at["0102"][1]) / 2, abs=1)
    assert math.dist(at["0101"], at["0201"]) == pytest.approx(math.dist(at["0101"], at["0102"]), abs=2)


def test_a_plane_is_to_scale():
    places = [Place("a", "A", 0, 0), Place("b", "B", 3, 0), Place("c", "C", 3, 4)]
    chart = Chart("Near stars", "plane", places, [Link("lane", ["a", "c"], label="5 ly")], unit="light years")
    a, b, c = (middle(cell.polygon) for cell in draw(chart).cells)
    assert math.dist(a, c) / math.dist(a, b) == pytest.approx(5 / 3, abs=0.001)
    assert "light years" in map_svg(chart)
    assert "Lane: A - C, 5 ly" in map_lines(chart)


def test_a_chart_with_no_places_is_still_a_picture():
    assert "Void" in ElementTree.fromstring(map_svg(Chart("Void", "hex", []))).itertext()


def test_the_map_and_its_key_share_the_first_page_of_letter_paper():
    pdf = as_pdf(map_html(CHARTS["squares"], "Fire & Fury <II>", Paper.LETTER))
    first = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert all(words in first for words in ("Fire & Fury <II>", "World 1", "lane"))


def test_the_list_says_a_places_name_once_and_keeps_its_number_apart_from_its_id():
    places = [Place("1", "Tallow", 0, 0, "Tallow"), Place("2", "Gap 1", 1, 0, "Gap 1")]
    chart = Chart("Line", "square", places, markers=[Marker("world", "1", "Tallow", "Red")])
    assert [(each.place, each.things) for each in entries(chart)] == [("Tallow 1", ["Red world"]), ("Gap 1 (2)", [])]

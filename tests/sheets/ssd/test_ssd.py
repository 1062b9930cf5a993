from itertools import combinations
from xml.etree import ElementTree

import pytest

from fleetthrust.core.battle.model import Track
from ftbridge.sheets.ssd import lay_out, svg
from ftbridge.sheets.ssd.hull import crew_stars, threshold
from tests.sheets.ssd.ssd_fleet import FLEET, unit
from tests.ships.fleet import design


def summary(**keys):
    return design(points=100, **keys)


@pytest.mark.parametrize(
    ("keys", "stars"),
    [
        ({"mass": 90, "hull": 27}, [6, 12, 18, 24, 27]),
        ({"mass": 60, "hull": 24}, [8, 16, 24]),
        ({"mass": 6, "hull": 2}, [2]),
        ({"mass": 120, "hull": 24, "merchant": True}, [8, 16, 24]),
        ({"mass": 101, "hull": 13}, [3, 6, 9, 12, 13, 13]),
    ],
)
def test_crew_stars_are_evenly_spaced_and_end_on_the_last_box(keys, stars):
    assert crew_stars(summary(**keys)) == stars


@pytest.mark.parametrize(("hull", "rows"), [(19, [5, 5, 5, 4]), (2, [1, 1]), (150, [38, 38, 37, 37])])
def test_hull_rows_are_marked_left_to_right_and_top_down(hull, rows):
    boxes = lay_out(summary(mass=hull * 2, hull=hull)).boxes["hull"]
    tops = [box.y for box in boxes]
    assert [tops.count(top) for top in dict.fromkeys(tops)] == rows
    assert boxes == sorted(boxes, key=lambda box: (box.y, box.x))


def test_systems_fail_on_six_then_five_then_four():
    assert [threshold(row) for row in (1, 2, 3)] == ["6", "5+", "4+"]


@pytest.mark.parametrize("name", FLEET)
def test_every_box_that_a_result_can_name_has_a_place_of_its_own(name):
    display = lay_out(FLEET[name], "Admiral +1")
    tracks = [*unit("Any", name).tracks, Track("leader", 1)]
    assert {key: len(boxes) for key, boxes in display.boxes.items()} == {track.key: track.size for track in tracks}
    boxes = [box for boxes in display.boxes.values() for box in boxes[:60]]
    for box in boxes:
        assert -0.01 < box.x < display.drawing.width - box.width + 0.01
        assert -0.01 < box.y < display.drawing.height - box.height + 0.01
    for one, other in combinations(boxes, 2):
        across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
        down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
        assert min(across, down) < 0.01


@pytest.mark.parametrize(
    ("name", "port", "starboard"),
    [("Destroyer", "W1", "W2"), ("Archer", "W1", "W2"), ("Titan", "W4", "W5"), ("Alien", "W1", "W2")],
)
def test_a_weapon_is_on_the_side_that_it_covers(name, port, starboard):
    display = lay_out(FLEET[name])
    (left,), (right,) = display.boxes[f"system:{port}"], display.boxes[f"system:{starboard}"]
    assert left.centre[0] < display.drawing.width / 2 < right.centre[0]


def test_an_aft_weapon_is_drawn_below_a_fore_one():
    boxes = lay_out(design(systems=["beam-3 A", "beam-3 F"])).boxes
    assert boxes["system:W1"][0].y > boxes["system:W2"][0].y


def test_a_system_from_other_rules_keeps_its_label_as_text():
    drawn = ElementTree.fromstring(svg(lay_out(FLEET["Alien"])))
    assert [each.text for each in drawn if each.text] == ["Rail & <gun>", "Rail & <gun>", "WOMB OF MANY", "SWARMS"]


def test_even_a_damaged_giant_is_a_few_paths_at_full_size():
    display = lay_out(FLEET["Titan"])
    assert len(ElementTree.fromstring(svg(display, {"hull": 50, "system:W1": 1}))) <= 6
    assert display.scale == 1

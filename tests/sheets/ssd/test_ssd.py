from itertools import combinations
from unittest.mock import patch
from xml.etree import ElementTree

import pytest

from fleetthrust.core.battle.model import Track
from fleetthrust.ships.tables import ship_tables
from ftbridge.sheets.ssd import artwork, lay_out, lay_out_for_screen, svg
from ftbridge.sheets.ssd.hull import crew_stars, damage_track
from ftbridge.sheets.ssd.lettering import write
from ftbridge.sheets.ssd.symbols import symbol
from tests.sheets.ssd.ssd_fleet import FLEET, unit
from tests.ships.fleet import TABLES, design
from tests.support import table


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


def lettered(design):
    """All that is written on its diagram."""
    with (
        patch("ftbridge.sheets.ssd.hull.write", wraps=write) as on_hull,
        patch("ftbridge.sheets.ssd.symbols.write", wraps=write) as on_symbols,
    ):
        damage_track(design, 177)
        for system in design.systems:
            symbol(system)
    return [call.args[1] for call in on_hull.call_args_list + on_symbols.call_args_list]


@pytest.mark.parametrize(
    ("rows", "margin"),
    [
        (3, "11 6 22 5+ 32"),
        (4, "8 6 16 5+ 24 4+ 32"),
        (5, "7 6 14 5+ 20 4+ 26 3+ 32"),
        (6, "6 6 12 5+ 17 4+ 22 3+ 27 2+ 32"),
    ],
)
def test_each_row_but_the_last_has_its_count_and_its_threshold(rows, margin):
    assert lettered(summary(mass=80, hull=32, hull_rows=rows)) == margin.split()


@pytest.mark.parametrize(("level", "margin"), [(1, "1 / 8 6 16 5+ 0 24 4+ 32"), (2, "2 / 8 6 1 16 5+ 24 4+ 0 32")])
def test_a_stealth_hull_shows_what_is_left_after_each_row_that_costs_a_level(level, margin):
    assert lettered(summary(mass=80, hull=32, stealth=level)) == margin.replace("/", "").split()


def test_the_outer_layer_of_armour_is_on_top():
    boxes = lay_out(FLEET["Swarm"]).boxes
    assert boxes["armour:3"][0].y < boxes["armour:2"][0].y < boxes["armour:1"][0].y < boxes["hull"][0].y


def test_every_later_system_has_artwork_and_no_two_weapons_share_it():
    drawn = artwork.IN_A_RING | artwork.LARGE | artwork.SMALL
    kinds = {each.variant_of or name for name, each in TABLES.systems.items() if not each.magazine}
    assert kinds - drawn.keys() == {"hangar", "craft-bay"}  # which are drawn round what they hold
    assert len({tuple(strokes) for strokes in artwork.IN_A_RING.values()}) == len(artwork.IN_A_RING)


def test_class_arcs_and_variant_each_change_the_picture():
    lines = ["k-gun-2 F", "k-gun-3 F", "k-gun-2 F/FS", "long-k-gun-2 F", "short-k-gun-2 F", "plasma-bolt-2 F"]
    pictures = [svg(lay_out(design(systems=[line]))) for line in lines]
    pictures += [svg(lay_out(summary(thrust=4, advanced_drive=each))) for each in (True, False)]
    assert len(set(pictures)) == len(pictures)
    assert not any("<text" in each for each in pictures)


def test_a_turret_has_its_weapons_beside_it():
    boxes = lay_out(design(systems=["turret AP/FP/F: 2 x beam-2", "beam-3 FP", "beam-3 F"])).boxes
    (turret,), (first,), (second,) = (boxes[f"system:{id}"] for id in ("U1", "W1", "W2"))
    assert 0 < first.x - turret.x - turret.width < 2
    assert 0 < second.x - first.x - first.width < 2


def test_a_groups_own_system_shows_its_initials_and_class():
    own = {"ion-lance": {"weapon": True, "classes": {"2": {"1": 3}}, "points_per_mass": 3}, "jammer": {"mass": 1}}
    tables = ship_tables(table("full-thrust") | {"systems": own})
    made = design(tables=tables, systems=["ion-lance-2 F", "jammer"])
    assert lettered(made)[-2:] == ["IL2", "JA"]
    assert "<text" not in svg(lay_out(made))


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


@pytest.mark.parametrize("name", [each for each in FLEET if each != "Moon"])
def test_a_sheet_for_the_screen_is_narrow_and_keeps_every_box(name):
    screen, card = lay_out_for_screen(FLEET[name]), lay_out(FLEET[name])
    assert screen.drawing.width <= 85, "life size on a phone of 360 px"
    assert {key: len(each) for key, each in screen.boxes.items()} == {
        key: len(each) for key, each in card.boxes.items()
    }
    engines = max(box.y + box.height for boxes in screen.boxes.values() for box in boxes)
    assert screen.drawing.height - engines < 6, "a grid for orders is 12 mm deep"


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

"""Other people's files, against the readings recorded beside them."""

import csv

import pytest

from ftbridge.intake import read_source
from tests.intake.designs.samples import ships
from tests.support import SHARED, needs_shared

pytestmark = needs_shared
DATA = SHARED / "data"
PRESETS = ["ship-builder/preset-fleets.json", "ship-builder/presets-old.json"]


def read(name):
    return ships(read_source(DATA / name).text)


def figures(ship):
    design = ship.design
    return design.mass, design.points, design.hull, design.armour, design.thrust


@pytest.mark.parametrize(("name", "count"), [(PRESETS[0], 64), (PRESETS[1], 64), ("fleet-book-1.csv", 65)])
def test_the_human_ships_match_fleet_book_1(name, count):
    rows = csv.DictReader((DATA / "fleet-book-1.csv").read_text(encoding="utf-8").splitlines())
    book = {
        row["class"]: tuple(int(row[key]) for key in ("mass", "points", "hull", "armour", "thrust")) for row in rows
    }
    human = [ship for ship in read(name) if ship.design.name in book]
    assert len(human) == count
    for ship in human:
        assert (figures(ship), ship.design.as_stated) == (book[ship.design.name], False)
        assert not any("file says" in note for note in ship.notes)


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_is_priced_from_its_parts_and_agrees_with_its_file(name):
    found = read(name)
    assert len(found) == 91
    # The older file's points leave out the fighters, as a design's do.
    assert [ship.design.points for ship in found] == [ship.stated_points for ship in read(PRESETS[1])]
    assert [ship.design.name for ship in found if not ship.design.priced or ship.design.of_kind("other")] == []
    assert [(ship.design.name, note) for ship in found for note in ship.notes if "standard group" not in note] == []


@pytest.mark.parametrize(
    ("name", "readings"),
    [
        ("players/ship-builder-cruiser.json", [(89, 300, 26, 5, 4, True)]),
        ("players/ship-builder-corvette.json", [(16, 55, 5, 0, 6, False)]),
        ("players/ftjava-hydra.xml", [(31, 104, 9, 0, 6, True)]),
        ("players/ftjava-lundgren.xml", [(150, 505, 46, 7, 4, True)]),
        ("players/ftjava-tirpitz.xml", [(125, 437, 40, 10, 2, True)]),
        ("players/ftjava-fleet-federation.xml", [(44, 149, 13, 0, 6, True), (26, 92, 10, 0, 0, False)]),
        ("players/ftjava-game-184.xml", [(80, 266, 24, 0, 6, True)] * 6),
        ("players/list-orbital-weapon-platform.txt", [(60, 211, 24, 6, 1, False)]),
        ("../seeds/004_48eeb35e36c8af4c.txt", [(60, 214, 24, 6, 0, False)]),
    ],
)
def test_players_files(name, readings):
    found = read(name)
    assert [(*figures(ship), ship.design.ftl) for ship in found] == readings
    assert "example.com" not in repr(found)


def test_a_magazine_holds_what_its_mass_allows():
    [ship] = read("players/ftjava-tirpitz.xml")
    assert [(each.rating, each.extended) for each in ship.design.of_kind("magazine")] == [(2, 2)]
    assert (len(ship.design.of_kind("k-gun")), ship.design.priced) == (2, True)

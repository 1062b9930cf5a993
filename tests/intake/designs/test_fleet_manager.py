import json

import pytest

from fleetthrust.core.problems import Refused
from tests.intake.designs.samples import ships
from tests.intake.designs.test_faults import FAULTS

[WREN] = json.loads((FAULTS / "fleet-manager.json").read_text(encoding="utf-8"))["designs"]


def fleet(*members):
    fleet = {"ships": list(members), "admiral": "SECRET"}
    return json.dumps({"schema_version": 2, "kind": "FTFleet", "fleet": fleet, "designs": [WREN | {"id": "w"}]})


@pytest.mark.parametrize("file", [WREN, {"schema_version": 2, "kind": "FTDesign", "design": WREN}])
def test_a_design_by_itself(file):
    assert [(ship.design.points, ship.notes) for ship in ships(json.dumps(file))] == [(61, [])]


def test_a_fleet_names_its_ships_and_leaves_out_the_destroyed():
    [ship] = ships(fleet({"design_id": "w", "name": "Ada"}, {"design_id": "w", "name": "Bea", "status": "destroyed"}))
    assert (ship.design.name, ship.ship) == ("Wren", "Ada")
    assert "Bea" in ship.file_notes[0]
    assert "SECRET" not in repr(ship)


def test_a_design_that_the_file_lacks_is_named():
    with pytest.raises(Refused, match="fb:fb1:lark"):
        ships(fleet({"design_id": "w"}, {"design_id": "fb:fb1:lark"}))


def test_loads_layers_and_an_alien_drive():
    systems = [
        {"uid": "h", "type": "hangar", "bays": 2},
        {"uid": "m", "type": "sm_magazine", "capacity": 7, "feeds": ["l"]},
        {"uid": "l", "type": "sm_launcher", "arcs": ["FP", "F", "FS"]},
        {"uid": "k", "type": "kgun", "class": 3, "arcs": ["F"]},
    ]
    loadout = {
        "fighters": [{"hangar": "h", "type": "long_range"}],
        "magazines": [{"magazine": "m", "salvos": ["std", "std", "er"]}],
    }
    keys = {"tmf": 100, "hull_boxes": 20, "thrust": 2, "race": "kravak", "armour": 5, "armour_layers": [3, 2]}
    [ship] = ships(json.dumps(WREN | keys | {"systems": systems, "default_loadout": loadout, "sails": 2}))
    assert (ship.design.fighters, ship.design.armour_layers) == (["long-range", "standard"], [3, 2])
    # Mass, hull, two layers, drive, FTL, hangars, magazine, launcher and gun.
    assert ship.design.points == 100 + 40 + 6 + 8 + 30 + 20 + 54 + 21 + 9 + 20
    assert "sails" in ship.notes[0]


def test_a_second_edition_ship_is_refused_for_that_alone():
    with pytest.raises(Refused, match="second edition") as refusal:
        ships(json.dumps(WREN | {"ruleset": "ft2"}))
    assert len(refusal.value.problems) == 1

import json

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.intake import Source
from ftbridge.intake.designs.collection import read_fleet
from tests.intake.designs.samples import HERON
from tests.ships.fleet import TABLES


def fleet(text):
    return read_fleet(Source("file", text), TABLES)


def test_repeats_in_a_fleet_file_are_ships_of_one_design():
    heron = json.loads(HERON["json"])
    found = fleet(json.dumps({"ships": [heron, heron, heron | {"mass": 40, "class": "Leader"}]}))
    assert list(found.designs) == ["Heron", "Heron (Leader)"]
    assert [ship.design for ship in found.ships] == ["Heron", "Heron", "Heron (Leader)"]


def test_a_roster_counts_and_names_its_ships():
    found = fleet("name,design,count,mass,points,hull,thrust\nAda,Heron,,30,100,9,6\n,Kite,2,12,41,2,6\n")
    assert [(ship.design, ship.name) for ship in found.ships] == [("Heron", "Ada"), ("Kite", None), ("Kite", None)]


def test_every_problem_in_a_fleet_is_placed():
    with pytest.raises(Refused) as refusal:
        fleet("name,count,mass,points,hull,thrust\nHeron,few,30,100,9,6\nKite,2,x,41,2,6\n")
    assert [(each.file, each.line) for each in refusal.value.problems] == [("file", 2), ("file", 3)]

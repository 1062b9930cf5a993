import json

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.intake import Source
from ftbridge.intake.designs.collection import read_army, read_fleet
from tests.ground.test_element_designs import TABLES as GROUND_TABLES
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


def test_an_army_counts_its_brigades_and_its_models():
    text = """
    [[teams]]
    name = "Rifles"
    type = "line"

    [[teams]]
    name = "Spares"
    type = "line"
    count = 7

    [[brigade_types]]
    name = "Levy"
    type = "militia"
    count = 2
    platoons = [{ name = "Company", count = 4, elements = ["25 x Rifles"] }]
    """
    army = read_army(Source("file", text), GROUND_TABLES, {})
    assert (army.brigades, army.models) == ({"Levy": 2}, {"Rifles": 200, "Spares": 7})
    with pytest.raises(Refused) as refusal:
        read_army(Source("file", text.replace("7", '"some"').replace("25 x Rifles", "Rfles")), GROUND_TABLES, {})
    assert [each.line for each in refusal.value.problems] == [9, 15]

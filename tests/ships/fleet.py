"""Designs, ships and squadrons for the tests of this folder."""

from fleetthrust.core.problems import Problems
from fleetthrust.ships.drafting import DesignForm, make_design
from fleetthrust.ships.ship import Ship
from fleetthrust.ships.squadron import Squadron, organise
from fleetthrust.ships.tables import ship_tables
from tests.support import table

TABLES = ship_tables(table("full-thrust"))


def attempt(tables=TABLES, **keys):
    problems = Problems()
    form = DesignForm.model_validate({"name": "Trial", "mass": 200, "hull": 20, "thrust": 0} | keys)
    return make_design(form, tables, problems, book=True), problems.found


def design(**keys):
    made, problems = attempt(**keys)
    assert problems == []
    return made


DESIGNS = {
    each.name: each
    for each in (
        design(name="Line", mass=30, hull=10, thrust=4, points=100),
        design(name="Swift", mass=30, hull=10, thrust=6, points=100),
        design(name="Titan", mass=300, hull=100, thrust=4, points=1000),
        design(name="Scout", mass=6, hull=2, thrust=4, systems=["beam-1", "firecon"]),
        design(name="Barge", mass=50, hull=10, thrust=4, systems=["troops 24"]),  # 100 points
        design(name="Fort", mass=60, hull=24, thrust=1, base=True, points=200),
        design(
            name="Arsenal",
            mass=100,
            hull=20,
            armour=4,
            thrust=5,
            fighters=["heavy"],
            systems=["sml", "magazine 2 + 1 er", "smr er", "submunition", "minelayer 2", "hangar", "troops 8"],
        ),
    )
}


def squadron(id, ships=("Line",) * 10, **keys):
    made = Squadron(id, id, id, "0307", [Ship(f"{id}{n}", f"{id} {n}", name) for n, name in enumerate(ships)], **keys)
    organise(made, DESIGNS)
    return made


def halved(id, **keys):
    """A full squadron that has lost half its ships."""
    made = squadron(id, **keys)
    del made.ships[5:]
    return made

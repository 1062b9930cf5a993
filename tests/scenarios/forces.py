"""Sides to plan battles for."""

from fleetthrust.core.battle.model import Element, Platoon, Side, Track, Unit
from fleetthrust.core.dice import Dice
from fleetthrust.core.forms.checked import checked
from fleetthrust.scenarios.planning import make_plan
from fleetthrust.scenarios.situation import Force, Situation
from fleetthrust.scenarios.tables import ScenarioTables
from ftbridge.bundled_files import read_tables

TABLES = checked(ScenarioTables, read_tables(["scenarios"])["scenarios"])


def fleet(empire, *ships, **facts):
    """A ship is its points, or its points and thrust. Red's are Red1, Red2..."""
    units = []
    for number, ship in enumerate(ships, 1):
        points, thrust = ship if isinstance(ship, tuple) else (ship, 4)
        id = f"{empire}{number}"
        units.append(
            Unit(id, "ship", f"Ship {id}", empire, "", "Class", points, [Track("hull", 12)], {"thrust": thrust})
        )
    return Force(Side([empire], units), **facts)


def army(empire, *platoons, **facts):
    """A platoon is its points, base move and the turn on which it lands. Red's are Red/A, Red/B..."""
    made = [
        Platoon(letter, "Platoon", "regular", 2, [Element(f"{letter}1", "Tank", points)], arrives=arrives)
        for letter, (points, _, arrives) in zip("ABCDEFGHIJKLMNOP", platoons, strict=False)
    ]
    points = sum(each.points for each in made)
    unit = Unit(empire, "brigade", f"{empire} Guard", empire, "", "Brigade", points, [Track("points", points)])
    unit.platoons = made
    moves = {f"{empire}/{each.id}": move for each, (_, move, _) in zip(made, platoons, strict=True)}
    return Force(Side([empire], [unit]), moves=moves, **facts)


def battle(*forces, planet="", character=""):
    kind = "naval" if forces[0].side.units[0].kind == "ship" else "ground"
    return Situation("T1-1", kind, "Cinder.N", list(forces), planet, character)


def plan(situation, id):
    made = make_plan(situation, id, TABLES, Dice("seed", 1))
    assert made.scenario == id
    return made

"""The names and figures that go into a scenario's texts."""

from fractions import Fraction

from fleetthrust.core.output.wording import listed
from fleetthrust.scenarios.casting import Cast, Party
from fleetthrust.scenarios.situation import Situation
from fleetthrust.scenarios.tables import Weighing
from fleetthrust.scenarios.weighing import opening

_FEWEST_BOXES = 4


def battle_words(situation: Situation, cast: Cast, figures: Weighing) -> dict[str, object]:
    words: dict[str, object] = {
        "place": situation.place,
        "planet": situation.planet or situation.place,
        "turns": cast.turn_limit,
        "half_time": cast.turn_limit // 2,
        "target_boxes": max(_FEWEST_BOXES, round(opening(cast.timetables[0]) / figures.points_a_target_box)),
    }
    for name, party, role in zip(("attacker", "defender"), cast.parties, cast.scenario.roles, strict=False):
        words[name] = name_of(party)
        words[f"{name}_marked"] = listed(each.name for each in party.marked(role.marks))
    return words


def side_words(cast: Cast, party: Party) -> dict[str, object]:
    """Its price is a third of its own points or of its enemies', whichever is less, as a round figure."""
    enemies = [each for each in cast.parties if each is not party]
    third = min(_points(party), sum(map(_points, enemies), Fraction(0))) / 3
    step = 50 if third >= 500 else 5
    price = max(1, int(third) // step * step)
    return {"us": name_of(party), "enemy": listed(map(name_of, enemies)), "price": f"{price:,}"}


def name_of(party: Party) -> str:
    return listed(party.force.side.empires)


def _points(party: Party) -> Fraction:
    return sum((unit.fielded for unit in party.force.side.units), Fraction(0))

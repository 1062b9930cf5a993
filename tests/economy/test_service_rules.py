from fractions import Fraction

import pytest
from pydantic import TypeAdapter, ValidationError

from fleetthrust.economy import crews, morale, officers, raiding
from fleetthrust.economy.crews import Crew
from fleetthrust.economy.tables.service import ServiceTables
from tests.support import table

TABLES = TypeAdapter(ServiceTables).validate_python(table("lightyear-service"))


def trained(crew, weeks):
    for _ in range(weeks):
        crew = crews.after_training(crew, TABLES)
    return crew


@pytest.mark.parametrize(
    ("start", "weeks", "end"),
    [
        ("raw", 2, "green"),
        ("green", 3, "green"),
        ("green", 4, "trained"),
        ("green", 8, "veteran"),
        ("veteran", 99, "veteran"),
    ],
)
def test_training(start, weeks, end):
    assert trained(Crew(start), weeks).quality == end


def test_a_green_crew_is_elite_after_seventeen_battles():
    crew, seen = Crew("green"), []
    for _ in range(18):
        crew = crews.after_battle(crew, Fraction(0), TABLES)
        seen.append(crew.quality)
    assert seen == ["trained"] + ["veteran"] * 5 + ["crack"] * 10 + ["elite"] * 2


@pytest.mark.parametrize(
    ("start", "percent", "end"),
    [
        ("trained", 49, "veteran"),
        ("trained", 50, "trained"),
        ("crack", 74, "crack"),
        ("crack", 75, "veteran"),
        ("trained", 75, "trained"),
        ("green", 75, "green"),
    ],
)
def test_heavy_losses(start, percent, end):
    assert crews.after_battle(Crew(start), Fraction(percent, 100), TABLES).quality == end


def test_two_weeks_undo_any_number_of_refits():
    crew = crews.after_refit(crews.after_refit(Crew("crack")))
    assert [trained(crew, weeks).quality for weeks in (1, 2)] == ["green", "crack"]


def test_tied_crews_count_as_the_lower():
    assert crews.most_common(["elite", "trained", "veteran", "elite", "veteran"]) == "veteran"


def test_pirates_roll_ten_against_size_twenty_at_tech_three():
    raid = raiding.Raid("Forge", "Red", 12, raiding.modifiers(["trained"] * 4, [6] * 4, None, TABLES))
    share = raiding.percentage(raid, 10, TABLES)
    assert share == 12
    assert [raiding.damage(Fraction(output), [share]) for output in ("274.74", "2747.4")] == [33, 330]
    assert raiding.debt(33, TABLES) == 37


def test_raiders_take_from_nothing_to_everything():
    assert raiding.percentage(raiding.Raid("Forge", "Red", 12, {"admiral": -4}), 3, TABLES) == 0
    assert raiding.damage(Fraction(200), [Fraction(70), Fraction(70)]) == 200
    assert raiding.damage(Fraction(50), [Fraction(1)]) == 1


def test_kills_and_losses_carry_over_apart():
    spirit = morale.Spirit()
    morale.count_kills(spirit, 400, TABLES)
    morale.count_losses(spirit, 400, TABLES)
    morale.count_kills(spirit, 700, TABLES)
    assert spirit == morale.Spirit(morale=2, kills=100, losses=400)
    assert [morale.bonus(each, TABLES) for each in (-19, -9, 9, 20)] == [-1, 0, 0, 2]


def test_officers_rise_after_three_five_ten_and_fifteen_battles():
    officer = officers.Officer(1, "mediocre")
    assert [battle for battle in range(1, 60) if officers.survive_battle(officer, TABLES)] == [3, 8, 18, 33]


def test_capitals_allow_officers():
    assert [officers.allotment(*held, TABLES) for held in ((True, 0), (True, 2), (False, 1), (False, 0))] == [
        4,
        8,
        2,
        1,
    ]


def test_a_table_must_have_every_quality():
    with pytest.raises(ValidationError, match="it must list exactly raw, green"):
        TypeAdapter(ServiceTables).validate_python(table("lightyear-service") | {"crews": {}})

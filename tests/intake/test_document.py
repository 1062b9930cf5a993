import tomllib

import pytest
from pydantic import Field

from fleetthrust.core.forms.base import Count, Form, Name
from fleetthrust.core.problems import Problem, Problems, Refused
from ftbridge.intake import Source, parse_toml, read_form, read_source
from tests.support import SHARED, needs_shared

SETUP = '''\
name = """
[[squadrons]]"""
Settings.Turn-Limit = 3
empires = [
  { name = "Red" },  # { name = "Green" },
  { name = "Blue", models = [
    { design = "Lance" },
    { design = "Warden" },
  ] },
]
[[squadrons]]
name = "First"
[[squadrons.ships]]
name = "Vigil"
[[squadrons]]
[[squadrons.ships]]
name = "Dart"
[[squadrons.ships]]
systems = [
  "pds",
  "pds", "firecon",
]
[squadrons.admiral]
rating = 1
[move]
unit = "First"
'''


@pytest.mark.parametrize(
    ("path", "line"),
    [
        (("name",), 1),
        (("settings", "turn_limit"), 3),
        (("empires",), 4),
        (("empires", 1, "name"), 6),
        (("empires", 1, "models", 1, "design"), 8),
        (("empires", 0, "treasury"), 5),
        (("empires", 7), 4),
        (("squadrons", 0, "ships", 0, "name"), 14),
        (("squadrons", 1, "name"), 15),
        (("squadrons", 1, "ships", 0, "name"), 17),
        (("squadrons", 1, "ships", 1, "systems", 2), 21),
        (("squadrons", 1, "admiral", "rating"), 24),
        (("move", 0, "unit"), 26),
        (("seed",), None),
        ((), None),
    ],
)
def test_a_problem_is_placed_at_its_value_or_the_nearest_entry_round_it(path, line):
    [placed] = parse_toml(Source("setup.toml", SETUP)).place([Problem("No.", path)])
    assert (placed.file, placed.line) == ("setup.toml", line)


def test_a_problem_in_another_file_keeps_its_place():
    problem = Problem("No.", ("name",), file="designs.toml", line=9)
    assert parse_toml(Source("setup.toml", SETUP)).place([problem]) == [problem]


class Ship(Form):
    name: Name
    hull_lost: Count = 0


class Result(Form):
    battle: Name
    ships: list[Ship] = Field(default_factory=list)


def check(result):
    problems = Problems()
    for ship, here in problems.each("ships", result.ships):
        here.at("name").name(ship.name, ["Vigil", "Pike"], "ship")
        if ship.hull_lost > 24:
            here.at("hull_lost").add(f"{ship.name} has only 24 hull boxes.")
    return problems.found


def check_by_refusing(result):
    Problems(check(result)).refuse()
    return []


def read(text, check=check):
    return read_form(parse_toml(Source("result.toml", text)), Result, check)


def test_a_good_file_gives_its_form():
    form = read('Battle = "T1-1"\nships = [{ name = "Vigil", hull lost = 07 }]')
    assert form == Result(battle="T1-1", ships=[Ship(name="Vigil", hull_lost=7)])


@pytest.mark.parametrize("check", [check, check_by_refusing])
def test_the_forms_problems_and_the_rules_come_together_in_the_files_order(check):
    text = """\
batle = "T1-1"
ships = [
  { hull_lost = 1 },
  { name = "Pyke", hull_lost = -1 },
  { name = "Vigil", hul_lost = 99 },
]"""
    with pytest.raises(Refused) as refused:
        read(text, check)
    assert str(refused.value).splitlines() == [
        'result.toml, line 1: The file cannot have a key called "batle". Did you mean "battle"?',
        'result.toml, line 3: Entry 1 of "ships" has no "name", and needs one.',
        'result.toml, line 4: "hull_lost" is -1, but it must be at least 0.',
        'result.toml, line 4: There is no ship called "Pyke". Did you mean "Pike"?',
        'result.toml, line 5: Entry 3 of "ships" cannot have a key called "hul_lost". Did you mean "hull_lost"?',
        "result.toml, line 5: Vigil has only 24 hull boxes.",
    ]


def test_an_empty_file_is_told_what_it_lacks():
    with pytest.raises(Refused, match='has no "battle"'):
        read("")


def test_a_thousand_written_with_a_point_is_not_taken_for_one():
    with pytest.raises(Refused, match=r'"1\.000", but it must be a whole number, written in digits alone'):
        read('battle = "T1-1"\nships = [{ name = "Vigil", hull_lost = 1.000 }]')


@needs_shared
@pytest.mark.parametrize("name", ["setup", "orders-red", "result-naval", "result-ground"])
def test_the_acceptance_files_read_as_strict_toml_does(name):
    file = SHARED / "acceptance" / f"{name}.toml"
    assert parse_toml(read_source(file)).data == tomllib.loads(file.read_text(encoding="utf-8"))

import copy
from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, model_validator

from fleetthrust.core.forms.base import AnyCase, Count, Form, Name, OneOrMore, Positive
from fleetthrust.core.forms.errors import explain, fill
from fleetthrust.core.problems import Problem


class Ship(Form):
    name: Name
    mass: Positive
    hull_lost: Count = 0
    ftl: bool = True
    status: Annotated[Literal["destroyed", "withdrew"], AnyCase] | None = None

    @model_validator(mode="after")
    def _fits(self):
        if self.hull_lost > self.mass:
            raise ValueError("it has lost more than its mass")
        return self


class Scan(Form):
    kind: Literal["scan"]
    range: Count


class Hide(Form):
    kind: Literal["hide"]


class Fleet(Form):
    empire: Name = "Red"
    ships: Annotated[list[Ship], OneOrMore] = Field(default_factory=list)
    lanes: list[tuple[Name, Name]] = Field(default_factory=list)
    spend: Count | Literal["all"] = 0
    flagship: Name | Ship | None = None
    yards: dict[str, Ship] = Field(default_factory=dict)
    action: Annotated[Scan | Hide, Field(discriminator="kind")] | None = None
    start: Name | None = Field(None, alias="from")


def ship(name="Dart", **keys):
    return {"name": name, "mass": 30, **keys}


def problems_in(data, model=Fleet):
    with pytest.raises(ValidationError) as error:
        TypeAdapter(model).validate_python(data)
    return explain(error.value, model)


@pytest.mark.parametrize(
    ("data", "path", "sentence"),
    [
        ({"ships": [ship(mass="big")]}, ("ships", 0, "mass"), '"mass" is "big", but it must be a whole number.'),
        ({"ships": [ship(mass=0)]}, ("ships", 0, "mass"), '"mass" is 0, but it must be at least 1.'),
        ({"ships": [ship(ftl=7)]}, ("ships", 0, "ftl"), '"ftl" is 7, but it must be true or false.'),
        (
            {"ships": [ship(mass=10**5000)]},
            ("ships", 0, "mass"),
            '"mass" is a huge number, but it must be at most 1,000,000,000.',
        ),
        (
            {"ships": [ship(), {"name": "Pike"}]},
            ("ships", 1, "mass"),
            'Entry 2 of "ships" ("Pike") has no "mass", and needs one.',
        ),
        (
            {"ships": [ship(hull_lost=31)]},
            ("ships", 0),
            'Entry 1 of "ships" ("Dart") cannot be used: it has lost more than its mass.',
        ),
        (
            {"ships": [ship(status="Destoyed")]},
            ("ships", 0, "status"),
            '"status" is "destoyed", but it must be "destroyed" or "withdrew". Did you mean "destroyed"?',
        ),
        (
            {"ships": [{"name": "Dart", "mas": 30}]},
            ("ships", 0, "mas"),
            'Entry 1 of "ships" cannot have a key called "mas". Did you mean "mass"?',
        ),
        ({"fromm": "Aster"}, ("fromm",), 'The file cannot have a key called "fromm". Did you mean "from"?'),
        ({"empire": "Red", "Empire": "Blue"}, ("Empire",), 'The file has "empire" twice. Keep one.'),
        ({"empire": "x" * 99}, ("empire",), f'"empire" is "{"x" * 37}...", but it must be at most 80 characters long.'),
        ({"empire": "R\x1bed"}, ("empire",), '"empire" is "R\\u001bed", but it holds a control character.'),
        ({"empire": ["Red"]}, ("empire",), '"empire" is a list of 1, but it must be text in quotes.'),
        ({"lanes": [["0303"]]}, ("lanes", 0), 'Entry 1 of "lanes" is a list of 1, but it must hold more.'),
        ({"spend": "al"}, ("spend",), '"spend" is "al", but it must be a whole number or "all". Did you mean "all"?'),
        ({"flagship": ship(mass=0)}, ("flagship", "mass"), '"mass" is 0, but it must be at least 1.'),
        (
            {"flagship": ship(flt=True)},
            ("flagship", "flt"),
            '"flagship" cannot have a key called "flt". Did you mean "ftl"?',
        ),
        (
            {"yards": {"Haven": ship(staus="withdrew")}},
            ("yards", "Haven", "staus"),
            '"Haven" cannot have a key called "staus". Did you mean "status"?',
        ),
        (
            {"action": {"kind": "scna"}},
            ("action", "kind"),
            '"kind" is "scna", but it must be "scan" or "hide". Did you mean "scan"?',
        ),
        ({"action": {"range": 1}}, ("action", "kind"), '"action" has no "kind", and needs one.'),
        (
            {"action": {"kind": "scan", "rang": 1}},
            ("action", "rang"),
            '"action" cannot have a key called "rang". Did you mean "range"?',
        ),
    ],
)
def test_one_fault_is_one_sentence(data, path, sentence):
    assert [(each.path, str(each)) for each in problems_in(data)] == [(path, sentence)]


def test_a_key_like_no_other_gets_the_list_of_keys():
    [problem] = problems_in({"ships": [ship(colour="red")]})
    assert "It can have name, mass, hull_lost, ftl and status." in problem.message


@dataclass
class Weapon:
    __pydantic_config__ = ConfigDict(extra="forbid")
    mass: int
    cost: int = 0


@dataclass
class Tables:
    weapons: dict[str, Weapon]


def test_a_dataclass_is_explained_like_a_form():
    found = problems_in({"weapons": {"beam": {"mass": 1, "cots": 3}, "pds": {}}}, Tables)
    assert [(each.path, str(each)) for each in found] == [
        (("weapons", "beam", "cots"), '"beam" cannot have a key called "cots". Did you mean "cost"?'),
        (("weapons", "pds", "mass"), '"pds" has no "mass", and needs one.'),
    ]


def test_good_data_fills_the_whole_form():
    filled = fill(Fleet, {"Ships": [ship()]})
    assert (filled.form, filled.problems) == (Fleet(ships=[Ship(name="Dart", mass=30)]), [])


@pytest.fixture
def pruned():
    ships = [ship("Vigil", mass=0), ship("Dart", **{"Hull Lost": "some"}), {"name": "Pike", "mas": 12}]
    return fill(Fleet, {"SHIPS": ships})


def test_what_is_bad_is_left_out_and_the_rest_stands(pruned):
    assert pruned.form.ships == [Ship(name="Dart", mass=30), Ship(name="Pike", mass=12)]
    assert [each.path for each in pruned.problems] == [
        ("SHIPS", 0, "mass"),
        ("SHIPS", 1, "Hull Lost"),
        ("SHIPS", 2, "mas"),
    ]


def test_paths_in_the_pruned_form_lead_back_to_the_data(pruned):
    assert pruned.original_path(("ships", 0, "name")) == ("SHIPS", 1, "name")
    assert pruned.original_path(("ships", 1, "mass")) == ("SHIPS", 2, "mas")
    assert pruned.original_path(("ships", 1, "status")) == ("SHIPS", 2, "status")


@pytest.mark.parametrize(
    "noise",
    [
        Problem('There is no ship called "vigil".', ("flagship",), typed="vigil"),
        Problem('There is no ship called "Red/Vigil".', ("flagship",), typed="Red/Vigil"),
        Problem("It must be more than 0.", ("ships", 0, "hull_lost")),
        Problem("Give either status or hull_lost.", ("ships", 0), lacks=("status", "hull_lost")),
        Problem("Give either status or hull_lost.", ("ships", 0, "status"), lacks=("hull_lost",)),
        Problem("A fleet needs three.", ("ships",)),
        Problem("A fleet needs three ships.", lacks=("ships",)),
    ],
)
def test_a_problem_that_pruning_caused_is_not_told(pruned, noise):
    assert pruned.merge([noise]) == pruned.problems


@pytest.mark.parametrize(
    ("problem", "path"),
    [
        (Problem('There is no ship called "Dart".', ("ships", 0), typed="Dart"), ("SHIPS", 1)),
        (Problem("Dart is listed twice.", ("ships", 0)), ("SHIPS", 1)),
        (Problem("Give either status or hull_lost.", ("ships", 1), lacks=("status", "hull_lost")), ("SHIPS", 2)),
        (Problem("Red has no yard.", ("empire",)), ("empire",)),
    ],
)
def test_the_rules_own_problems_are_told_at_their_true_place(pruned, problem, path):
    *own, later = pruned.merge([problem])
    assert (own, later.message, later.path) == (pruned.problems, problem.message, path)


def test_the_entries_under_a_misspelt_heading_are_checked_too():
    filled = fill(Fleet, {"shps": [ship(mass=0), ship("Pike")]})
    assert [each.path for each in filled.problems] == [("shps",), ("shps", 0, "mass")]
    assert [each.name for each in filled.form.ships] == ["Pike"]


def test_a_misspelt_key_never_replaces_the_right_one():
    filled = fill(Fleet, {"empire": "Blue", "empir": "Green"})
    assert (filled.form.empire, [each.path for each in filled.problems]) == ("Blue", [("empir",)])


def test_a_lone_entry_without_brackets_is_pruned_as_in_a_list():
    filled = fill(Fleet, {"ships": ship(ftl="maybe")})
    assert (filled.form.ships[0].name, [each.path for each in filled.problems]) == ("Dart", [("ships", "ftl")])


def test_there_is_no_form_without_a_key_that_it_needs():
    filled = fill(Ship, {"name": "Dart", "mass": "big", "ftl": 7})
    assert (filled.form, [each.path for each in filled.problems]) == (None, [("mass",), ("ftl",)])


WORDS = [
    "name",
    "Name",
    "mass",
    "mas",
    "ships",
    "shps",
    "lanes",
    "spend",
    "flagship",
    "yards",
    "action",
    "kind",
    "scan",
]
KEYS = st.sampled_from(WORDS) | st.text(max_size=3)
VALUES = st.recursive(
    KEYS | st.integers(-1, 40) | st.booleans() | st.floats(allow_nan=False) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.dictionaries(KEYS, VALUES, max_size=4))
def test_any_data_gives_a_form_and_has_problems_only_if_it_is_wrong(data):
    before = copy.deepcopy(data)
    filled = fill(Fleet, data)
    assert filled.form is not None
    assert data == before
    try:
        assert (filled.form, filled.problems) == (Fleet.model_validate(data), [])
    except ValidationError:
        assert filled.problems

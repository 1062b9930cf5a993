from typing import Annotated, Literal

import pytest
from pydantic import Field, ValidationError

from fleetthrust.core.forms.base import AnyCase, Count, Form, Name, OneOrMore, Positive, Whole


class Order(Form):
    unit: Name = "Vigil"
    hull_lost: Count = 0
    count: Positive = 1
    change: Whole = 0
    start: Name | None = Field(None, alias="from")
    posture: Annotated[Literal["normal", "hit-and-run"], AnyCase] = "normal"
    via: Annotated[list[Name], OneOrMore] = Field(default_factory=list)


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ({"Hull Lost": 3}, "hull_lost", 3),
        ({"HULL-LOST": 3}, "hull_lost", 3),
        ({"From": "Aster"}, "start", "Aster"),
        ({"count": " 1,500 "}, "count", 1500),
        ({"change": "-1,000,000"}, "change", -1_000_000),
        ({"unit": "  Fire  &\tFury <II> "}, "unit", "Fire & Fury <II>"),
        ({"unit": 303}, "unit", "303"),
        ({"posture": "Hit and_Run"}, "posture", "hit-and-run"),
        ({"via": "Aster"}, "via", ["Aster"]),
    ],
)
def test_a_value_is_read_as_it_was_meant(typed, key, value):
    assert getattr(Order.model_validate(typed), key) == value


@pytest.mark.parametrize(
    "typed",
    [
        {"hul_lost": 3},
        {"hull_lost": 3, "Hull Lost": 4},
        {"hull_lost": -1},
        {"count": 0},
        {"count": True},
        {"count": 1.5},
        {"count": "1.000"},
        {"count": "1,5"},
        {"count": float("nan")},
        {"change": 1_000_000_001},
        {"unit": " "},
        {"unit": "x" * 81},
        {"unit": "Vigil\x1b[2J"},
        {"unit": True},
    ],
)
def test_a_wrong_or_doubtful_value_is_an_error(typed):
    with pytest.raises(ValidationError):
        Order.model_validate(typed)


def test_a_form_gives_back_only_what_was_typed():
    order = Order.model_validate({"FROM": "Aster", "Count": "1,500"})
    assert order.as_typed() == {"from": "Aster", "count": 1500}
    assert Order.model_validate(order.as_typed()) == order

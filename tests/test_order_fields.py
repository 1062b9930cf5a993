from fleetthrust.core.problems import Problem
from fleetthrust.core.ruleset import Choice
from fleetthrust.rulesets.fleet_thrust.orders.form import WeeklyOrders
from ftbridge.order_fields import orders_of, problem_words
from tests.toy import DuelOrders


def test_an_order_is_described_from_its_model_and_its_choices():
    choices = [
        Choice("move", "", {"unit": "First", "to": "Haven"}, {"to": ["Cinder"]}),
        Choice("move", "", {"unit": "Second", "to": "Cinder"}),
    ]
    (move,) = orders_of(WeeklyOrders, choices)
    fields = {each.key: each for each in move.fields}
    assert (move.title, move.shape, move.single) == ("Move", "list", False)
    assert move.about.startswith("Sends a squadron")
    assert [fields[key].kind for key in ("with", "via", "posture", "rounds")] == ["text", "several", "choice", "number"]
    assert [each.key for each in move.fields if each.required] == ["unit"]
    assert (fields["unit"].options, fields["to"].options) == (["First", "Second"], ["Cinder", "Haven"])


def test_every_takes_in_the_orders_that_no_choice_offers():
    orders = orders_of(DuelOrders, [Choice("challenge", "", "Blue")], every=True)
    assert [(each.key, each.shape, each.fields[0].kind) for each in orders] == [
        ("challenge", "value", "text"),
        ("mend", "value", "number"),
    ]


def test_a_problem_is_told_without_its_file():
    assert problem_words(Problem("No.", nearest="Red", file="orders", line=3)) == 'No. Did you mean "Red"?'

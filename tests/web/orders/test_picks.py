"""Each kind of pick, from its control to the order, and back to its control for an edit."""

import pytest
from werkzeug.datastructures import MultiDict

from fleetthrust.core.output.cards import Action, Option, Pick
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.conquest.orders.form import MonthlyOrders
from fleetthrust.rulesets.galactic.orders.form import TeamOrders
from ftbridge import Campaign
from ftbridge.drafts.entries import Entry, as_orders, worded
from ftbridge.web.app import create_app
from ftbridge.web.orders.decision import Decision
from ftbridge.web.orders.filling import filled_in, recipe_of, with_values

CENTRES = Pick("centres", "Centres", "tally", [Option("factory"), Option("market"), Option("arsenal")])


def filled(form, action, **fields):
    posted = MultiDict({key.replace("_", "-"): value for key, value in fields.items()})
    posted["recipe"] = recipe_of(action)
    return filled_in(form, posted, "id").value


@pytest.mark.parametrize(
    ("boxes", "order"),
    [(["40", "", "25", ""], {"pay": [40, 0, 25]}), (["", ""], {}), (["0"], {"pay": [0]})],
)
def test_instalments_keep_their_turns(boxes, order):
    action = Action("instalment", "Pay", {"unit": "Hull"}, [Pick("pay", "Pay", "numbers", required=False)])
    assert filled(MonthlyOrders, action, field_pay=boxes) == {"unit": "Hull"} | order


@pytest.mark.parametrize(("box", "order"), [("", {}), ("0", {"marines": 0})])
def test_an_empty_number_is_not_a_nought(box, order):
    action = Action("land", "Land", {"fleet": "First"}, [Pick("marines", "Marines", "number", required=False)])
    assert filled(MonthlyOrders, action, field_marines=box) == {"fleet": "First"} | order


def test_a_tick_that_is_taken_off_says_no():
    action = Action("land", "Land", {"fleet": "First"}, [Pick("vehicles", "Vehicles", "tick", default=True)])
    assert filled(TeamOrders, action) == {"fleet": "First", "vehicles": False}


def test_a_tally_goes_to_a_list_and_back():
    action, names = Action("centres", "Centres", {"planet": "Fen"}, [CENTRES]), ["factory", "market", "arsenal"]
    order = filled(TeamOrders, action, field_centres=["2", "0", "1"], of_field_centres=names)
    assert order == {"planet": "Fen", "centres": ["factory", "factory", "arsenal"]}
    assert with_values(action, order).picks[0].default == {"factory": 2, "arsenal": 1}
    assert "factory x 2 and arsenal" in worded(Entry("id", "centres", order, True))
    for count in ("-1", "lots", "9999999999"):
        with pytest.raises(Refused):
            filled(TeamOrders, action, field_centres=[count], of_field_centres=names)


def test_an_order_that_is_a_list_of_names_adds_up_from_card_to_card(tmp_path):
    war = Campaign.create(tmp_path, sample="broken-diadem", seed="names", settings={"muster": "ready-made"})
    ships = next(each.units for each in war.cards("Dominion") if len(each.units) > 2)[-2:]
    with create_app(tmp_path).test_request_context():
        decision = Decision(war, war.ask("Dominion"))
        for ship in [*ships, ships[1]]:
            decision.add(Entry(ship, "lay_up", [ship], False))
        assert as_orders(decision.list.entries) == {"lay_up": ships}

"""Whatever Red may not know can change, and nothing that Red is shown changes with it."""

from copy import deepcopy
from dataclasses import replace

import pytest
import tomli_w
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fleetthrust.core.problems import Refused
from fleetthrust.economy.build_queue import Slip
from fleetthrust.rulesets.fleet_thrust.state import Course, Engagement
from fleetthrust.ships.squadron import Posture
from ftbridge.campaign import Campaign
from ftbridge.intake import Source
from ftbridge.sheets.maps.page import map_svg
from ftbridge.sheets.to_fill_in.orders_template import orders_template
from tests.rulesets.fleet_thrust.playing import brigade, setup_of, squadron

SETUP = {
    "empires": [{"name": "Red"}, {"name": "Blue", "treasury": 900}, {"name": "Green"}],
    "designs": [{"name": "Wraith", "mass": 80, "hull": 31, "thrust": 4, "points": 333, "book": False}],
    "squadrons": [
        squadron("Red", "Lance", "Marl.N"),
        squadron("Blue", "Seen", "Marl.S", "Wraith", "Scout"),
        squadron("Blue", "Pike", "1512", "Cruiser", "Wraith"),
        squadron("Blue", "Keep", "Tarn", "Fort"),
        squadron("Green", "Oak", "2020"),
    ],
    "brigades": [brigade("Blue", "Guard", "Haven/1")],
}
SOUND = {"move": [{"unit": "Lance", "to": "1812"}], "sabotage": [{"on": "Blue", "unit": "Keep"}]}
FISHING = {
    "move": [{"unit": "Lance", "chase": "Pik", "target": "Blue/Pike"}],
    "build": [{"design": "Wraithe", "at": "Forge"}, {"design": "Wraith", "at": "Haven"}],
    "sabotage": [{"on": "Blue", "unit": "Seen 1"}],
    "repair": [{"unit": "Blue/Pike 1"}],
}


def orders(empire, keys):
    return [Source("orders.toml", tomli_w.dumps({"empire": empire, **keys}))]


def start(folder, fog):
    return Campaign.create(folder, setup=Source("setup.toml", tomli_w.dumps(setup_of(fog=fog, **SETUP))))


def shown_to_red(campaign):
    with pytest.raises(Refused) as refusal:
        campaign.check_orders(orders("Red", FISHING))
    view = campaign.view("Red")
    return {
        "view": repr(view),
        "template": orders_template(campaign.name, view.turn, campaign.ask("Red"), campaign.choices("Red")),
        "check": campaign.check_orders(orders("Red", SOUND)),
        "cards": [(card, campaign.actions(campaign.ask("Red"), card)) for card in campaign.cards("Red")],
        "errors": str(refusal.value),
        "status": campaign.status("Red"),
        "report": campaign.report("Red").data,
        "map": map_svg(campaign.rule_set.reports.chart(view)),
    }


def meddle(campaign, what, n):
    """On the referee's view, which is the campaign's own state, and never saved."""
    whole = campaign.view()
    state, blue = whole.state, whole.state.empires["Blue"]
    seen, pike, keep = (state.squadrons[f"Blue/{name}@0"] for name in ("Seen", "Pike", "Keep"))
    match what:
        case "place":
            pike.hex = f"14{10 + n}"
        case "ships":
            pike.ships += [replace(pike.ships[0], id=f"new {n}", name=f"New {n}")]
            state.squadrons["new"] = replace(pike, id="new", name="Pik")
        case "names":
            pike.name = f"Pik{n}"
            for ship in seen.ships + keep.ships:
                ship.name, ship.id = f"{ship.name} {n}", f"{ship.id} {n}"
        case "damage":
            seen.ships[0].hull_lost = keep.ships[0].hull_lost = state.brigades["Blue/Guard@0"].points = n
            seen.ships[0].systems_out, seen.ships[0].crew, seen.in_supply = ["D2"], "elite", False
        case "orders":
            seen.posture, seen.rounds, seen.admiral = Posture.RAID, n, 2
            state.courses[seen.id] = Course([f"05{10 + n}"])
            state.trails[pike.id] = ["1511", pike.hex]
        case "money":
            whole.balances["Blue"]["treasury"] += n
            blue.owed[pike.ships[0].id] = n
        case "slips":
            state.colonies["Haven"].slips.append(Slip(f"slip {n}", f"Slip {n}", "Wraith", 333, 333))
            state.colonies["Haven"].works.sensors, blue.classes = True, ["Wraith"]
        case "research":
            blue.tech, blue.government.research, blue.service.morale = 3 + n, n, n
        case "design":
            state.designs["Wraith"] = replace(state.designs["Wraith"], points=333 + n, hull=31 + n, thrust=n)
        case "offers":
            blue.offers["Green"] = "peace"
        case "battle":
            state.squadrons["Green/Oak@0"].hex = pike.hex
            state.engagements["T1-1"] = Engagement("T1-1", 1, pike.hex, [["Blue"], ["Green"]], "meeting", ["", ""])
            campaign._now.game.carried["T1-1"] = 1


SECRETS = ["place", "ships", "names", "damage", "orders", "money", "slips", "research", "design", "offers", "battle"]
EVERYTHING = [(what, 3) for what in SECRETS]


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    campaign = start(tmp_path_factory.mktemp("fog") / "war", fog=True)
    return campaign.folder, shown_to_red(campaign)


@settings(max_examples=8, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(SECRETS), st.integers(1, 8)), min_size=1))
@example(EVERYTHING)
def test_nothing_shown_depends_on_what_is_hidden(before, changes):
    folder, shown = before
    campaign = Campaign.open(folder)
    for change in changes:
        meddle(campaign, *change)
    # A check starts from the store, so it is given the changed game in its place.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ftbridge.commands.change.load", lambda *_: deepcopy(campaign._now))
        assert shown_to_red(campaign) == shown


def test_in_an_open_game_the_same_changes_show_everywhere(tmp_path, monkeypatch):
    campaign = start(tmp_path / "war", fog=False)
    shown = shown_to_red(campaign)
    for change in EVERYTHING:
        meddle(campaign, *change)
    monkeypatch.setattr("ftbridge.commands.change.load", lambda *_: deepcopy(campaign._now))
    assert [part for part, now in shown_to_red(campaign).items() if now == shown[part]] == []


@pytest.mark.parametrize("fog", [True, False])
def test_a_month_of_hidden_orders_leaves_no_trace(tmp_path, fog):
    busy = {
        "move": [{"unit": "Pike", "to": "2020"}],
        "build": [{"design": "Wraith", "at": "Haven"}],
        "rename": [{"unit": "Seen 1", "name": "Ghost"}],
        "treaty": [{"with": "Green", "terms": "peace"}],
    }

    def month(name, given):
        campaign = start(tmp_path / name, fog)
        campaign.submit_orders(orders("Blue", given))
        for _ in range(4):
            campaign.turn()
        return shown_to_red(campaign), campaign.events(viewer="Red")

    assert (month("busy", busy) == month("idle", {})) is fog

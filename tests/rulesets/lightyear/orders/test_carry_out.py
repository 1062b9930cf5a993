"""Troops under an enemy fleet, gifts, warnings of waste, and calling a battle off."""

from copy import deepcopy

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.lightyear.orders.form import WeeklyOrders
from tests.rulesets.lightyear.support import begin, play_week, sample
from tests.rulesets.lightyear.test_phases import OCHRE, TERN, told, unit

EMBARK = {"embark": {"grunts": ["Rifles 1"], "force": "Train"}}
INTO_BASE = {"garrison": {"grunts": ["Rifles 1"], "base": "Citadel 1"}}
ONTO_PLANET = {"garrison": {"grunts": ["Rifles 1"]}}


def game(*visitors, first=TERN, **settings):
    """With these designs of the Ochre Crown at Lantern."""
    setup = {**sample(), "settings": {"politics": False, "budget_lock": False, **settings}}
    setup["empire"].sort(key=lambda each: each["name"] != first)
    for each in setup["empire"]:
        each |= {"treasury": 2000, "tech": 6}
    for design in visitors:
        force = {} if design == "Rifles" else {"force": "Visitors"}
        setup["units"].append({"empire": OCHRE, "at": "Lantern", "design": design, **force})
    return begin(setup)


def review(runner, **orders):
    return runner.review(Ask(TERN), checked(WeeklyOrders, {"empire": TERN, **orders}))


def refusals(runner, **orders):
    return " ".join(each.message for each in review(runner, **orders).problems)


@pytest.mark.parametrize(
    ("aboard", "orders", "way"),
    [(False, EMBARK, "retreat"), (False, INTO_BASE, "retreat"), (True, ONTO_PLANET, "land")],
)
def test_grunts_reach_or_leave_a_planet_only_if_the_enemy_in_orbit_evades(aboard, orders, way):
    runner = game("Lancer")
    if aboard:
        unit(runner, "Rifles 1").force = unit(runner, "Ferry 1").force
    assert way in refusals(runner, **orders)
    unit(runner, "Lancer 5", OCHRE).posture = "raid"
    assert refusals(runner, **orders) == ""
    seen = runner.rules.status(runner.view(TERN)).data["units"]
    assert [each["posture"] for each in seen if each["owner"] == OCHRE] == [None, "evade"]


def test_no_order_is_offered_that_the_enemy_in_orbit_forbids():
    runner = game("Lancer")
    assert not {"embark", "garrison"} & {
        each.order for each in runner.rules.orders.choices(runner.view(TERN), Ask(TERN))
    }


def test_grunts_cannot_slip_into_a_base_past_an_enemy_army():
    assert "retreat" in refusals(game("Rifles"), **INTO_BASE)


@pytest.mark.parametrize("first", [TERN, OCHRE])
def test_a_posture_taken_this_week_stops_no_embarking(first):
    runner = game("Picket", first=first)
    unit(runner, "Picket 3", OCHRE).posture = "evade"
    runner.play(journal.Orders({"empire": OCHRE, "posture": {"unit": "Visitors", "posture": "attack"}}))
    runner.play(journal.Orders({"empire": TERN, **EMBARK}))
    runner.play(journal.Turn())
    assert unit(runner, "Rifles 1").force == unit(runner, "Ferry 1").force


def refit(*numbers):
    return {"empire": TERN, "upgrade": [{"unit": f"Rifles {each}", "design": "Rifles"} for each in numbers]}


def outdated(runner):
    for each in runner.game.state.units.values():
        each.tech = 3
    return runner


def test_grunts_in_refit_stay_out_of_the_battle():
    runner = outdated(game("Rifles"))
    runner.play(journal.Orders(refit(1, 2)))
    runner.play(journal.Turn())
    (battle,) = map(runner.battle, runner.pending)
    assert [each.name for side in battle.sides if TERN in side.empires for each in side.units] == ["Rifles 3"]


def test_grunts_in_refit_hold_no_colony():
    runner = outdated(game("Rifles"))
    play_week(runner, refit(1, 2, 3))
    war = runner.rules.war(runner.game.state)
    assert (war.state.systems["Lantern"].colony.owner, war.units_of(TERN, "grunt")) == (OCHRE, [])
    assert (war.state.empires[TERN].projects, runner.rules.referee.faults(war.state)) == ([], [])


def test_a_refitted_base_has_a_green_crew():
    runner = outdated(game())
    unit(runner, "Mason 1").design.devices["construction"] = 500
    play_week(runner, {"empire": TERN, "upgrade": [{"unit": "Citadel 1", "design": "Citadel"}]})
    play_week(runner)
    assert (unit(runner, "Citadel 1").crew.quality, unit(runner, "Citadel 1").tech) == ("green", 6)


def test_two_gifts_to_one_empire_are_refused_and_a_later_offer_says_what_it_replaces():
    runner = game()
    assert "two gifts" in refusals(runner, gift=[{"to": OCHRE, "money": 10}, {"to": OCHRE, "tech": True}])
    play_week(runner, {"empire": OCHRE, "accept": [{"from": TERN}]})
    assert "no gift to accept" in told(runner, OCHRE)
    play_week(runner, {"empire": TERN, "gift": [{"to": OCHRE, "money": 10}]})
    play_week(
        runner, {"empire": TERN, "gift": [{"to": OCHRE, "money": 30}]}, {"empire": OCHRE, "accept": [{"from": TERN}]}
    )
    assert "30, in place of 10" in told(runner, OCHRE)
    assert [each.amount for each in runner.record.postings if each.kind == "gift"] == [30]


def new(**ratings):
    design = {"name": "New", "attack": 1, "defence": 1, "endurance": 1, "movement": 4, "range": 8, **ratings}
    return {"design": [design], "build": [{"design": "New", "at": "Lantern", "count": 2}]}


def build(design, **more):
    return {"build": [{"design": design, "at": "Lantern", **more}]}


@pytest.mark.parametrize(
    ("orders", "warning"),
    [
        (new(), None),
        (new(movement=0), "movement 0"),
        (new(range=0), "range 0"),
        (new(range=3), "is 4 away"),
        (new(range=4), None),
        (new(devices=["flag-bridge", "advanced-flag-bridge"]), "both flag bridges"),
        ({"design": new(kind="base", movement=0, range=0, devices=["sensors 2"])["design"]}, "2 ratings of sensors"),
        (build("Bulwark", pay=4), "16 a month"),  # 10% of 172 is 18
        (build("Bulwark", pay=5), None),
        (build("Rifles"), None),
    ],
)
def test_waste_is_warned_of_once_and_not_refused(orders, warning):
    found = review(game(), **orders)
    assert (found.problems, [warning in each for each in found.warnings]) == ([], [True] * bool(warning))


@pytest.mark.parametrize(
    "orders", [build("Rifles"), {"upgrade": refit(1)["upgrade"]}, {"colonise": [{"at": "Lantern"}]}]
)
def test_work_at_an_invaded_colony_is_warned_of(orders):
    found = review(outdated(game("Rifles", colony_limit=30)), **orders)
    assert (found.problems, ["Enemy grunts" in each for each in found.warnings]) == ([], [True])


def test_mending_an_unpaid_ship_and_building_past_the_last_week_are_warned_of():
    runner = game(turn_limit=2)
    unit(runner, "Bulwark 1").lost, unit(runner, "Bulwark 1").unpaid = 2, True
    mending, building = review(runner, repair=[{"unit": "Bulwark 1"}], **build("Picket")).warnings
    assert ("unpaid" in mending, "week 3" in building) == (True, True)


def test_a_battle_called_off_leaves_no_mark_and_gives_no_command():
    runner = game("Bulwark")
    runner.play(journal.Orders({"empire": OCHRE, "action": {"force": "Visitors", "action": "bombard"}}))
    runner.play(journal.Turn())
    before = deepcopy(runner.game.state.units)
    runner.play(journal.CallOff(runner.pending[0], "a test"))
    assert runner.pending == []
    play_week(runner)
    marks = [
        [(e.lost, e.fought, e.crew.quality) for e in units.values()] for units in (before, runner.game.state.units)
    ]
    assert (marks[1], runner.game.state.systems["Lantern"].colony.size) == (marks[0], 20)

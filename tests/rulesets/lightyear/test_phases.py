import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.lightyear.orders.form import WeeklyOrders
from tests.rulesets.lightyear.support import begin, close_quarters, play_week

TERN, OCHRE = "Tern League", "Ochre Crown"


def unit(runner, name, owner=TERN):
    return next(each for each in runner.game.state.units.values() if (each.name, each.owner) == (name, owner))


def move(force, to, **more):
    return {"empire": TERN, "move": [{"force": force, "to": to, **more}]}


def quiet(**settings):
    return {**close_quarters(), "settings": {"politics": False, **settings}}


def told(runner, empire):
    return " ".join(each.text for each in runner.record.events if empire in each.empires)


def test_a_trip_spans_weeks_and_a_week_at_home_refuels():
    runner = begin(quiet())
    play_week(runner, move("Vanguard", "Eddy"))  # 5 light years at movement 4
    assert (unit(runner, "Lancer 1").at, unit(runner, "Lancer 1").range_left) == (None, 8)
    play_week(runner)
    play_week(runner)
    assert (unit(runner, "Lancer 1").at, unit(runner, "Lancer 1").range_left) == ("Eddy", 7)
    with pytest.raises(Refused, match="Gannet is 8 light years from Eddy, and Lancer 1 has range 7 left"):
        play_week(runner, move("Vanguard", "Gannet"))
    play_week(runner, move("Vanguard", "Lantern"))
    play_week(runner)
    assert unit(runner, "Lancer 1").range_left == 2
    play_week(runner)
    assert unit(runner, "Lancer 1").range_left == 12


@pytest.mark.parametrize(("ruling", "left"), [("base-or-colony", 24), ("base-only", 19)])
def test_a_colony_refuels_unless_the_ruling_is_changed(ruling, left):
    setup = quiet(refuel=ruling)
    setup["system"][2] |= {"owner": TERN, "size": 1}
    runner = begin(setup)
    play_week(runner, move("Scouts", "Eddy"))
    play_week(runner)
    assert unit(runner, "Picket 1").range_left == left


def test_a_gate_passes_the_lower_of_its_two_capacities():
    setup = quiet()
    for at, rating in (("Lantern", 9), ("Gannet", 4)):
        gate = {"name": at, "kind": "base", "attack": 1, "defence": 1, "endurance": 1, "devices": {"gate": rating}}
        setup["design"].append(gate)
        setup["units"].append({"empire": TERN, "design": at, "at": at})
    runner = begin(setup)
    both = [{"force": force, "to": "Gannet", "gate": True} for force in ("Scouts", "Train")]
    with pytest.raises(Refused, match="endurance 4 in all, and the gate at Gannet can pass 1 more"):
        play_week(runner, {"empire": TERN, "move": both})
    play_week(runner, move("Train", "Gannet", gate=True))
    assert (unit(runner, "Ferry 1").at, unit(runner, "Ferry 1").range_left) == ("Gannet", 24)


def test_sensors_show_sizes_and_being_there_shows_classes():
    runner = begin(quiet())
    assert [each.name for each in runner.view(OCHRE).state.units.values() if each.owner == TERN] == ["Citadel 1"]
    meeting = [{"empire": each, "move": [{"force": "Scouts", "to": "Eddy"}]} for each in (TERN, OCHRE)]
    play_week(runner, *({**each, "posture": [{"unit": "Scouts", "posture": "evade"}]} for each in meeting))
    assert "3 scouts entered Eddy" in told(runner, OCHRE).lower().replace("eddy", "Eddy")
    assert "left Lantern" not in told(runner, OCHRE)  # 10 light years off, and the capital sees 9
    view = runner.view(OCHRE)
    seen = [each.design for each in view.state.units.values() if each.owner == TERN and each.kind == "ship"]
    assert [(each.name, each.attack, each.endurance) for each in seen] == [("Picket", 0, 1)] * 3
    assert list(view.balances) == [OCHRE]


@pytest.mark.parametrize(
    ("orders", "refusal"),
    [
        ({"embark": {"grunts": ["Rifles 1", "Rifles 2"], "force": "Train"}}, "size 14 aboard Train, which lifts 10"),
        (
            {"garrison": {"grunts": ["Rifles 1", "Rifles 2"], "base": "Citadel 1"}},
            "size 14 in Citadel 1, which holds 12",
        ),
        ({"posture": {"unit": "Lancer 1", "posture": "escort", "target": "Picket 1"}}, "its own task force"),
        ({"posture": {"unit": "Lancer 1", "posture": "target", "target": f"{OCHRE}/Citadel 1"}}, "anti-big-ship"),
        ({"action": {"force": "Scouts", "action": "land"}}, "no grunts aboard"),
        ({"move": {"force": "Scouts", "to": "Eddy", "gate": True}}, "no working friendly gate at Lantern"),
    ],
)
def test_bad_orders_are_refused_with_the_cause(orders, refusal):
    with pytest.raises(Refused, match=refusal):
        play_week(begin(quiet()), {"empire": TERN, **orders})


def test_a_peace_needs_both_and_war_needs_one():
    runner = begin(quiet())
    war = runner.rules.war(runner.game.state)
    for empire, other, offer, terms in [
        (TERN, OCHRE, "peace", "war"),
        (OCHRE, TERN, "alliance", "peace"),
        (TERN, OCHRE, "war", "war"),
        (TERN, OCHRE, "peace", "war"),
    ]:
        play_week(runner, {"empire": empire, "treaty": [{"with": other, "terms": offer}]})
        assert war.terms(TERN, OCHRE) == terms


def test_the_last_imperial_capital_wins():
    runner = begin(quiet())
    runner.play(journal.Adjust("unit", {"empire": OCHRE, "unit": "Citadel 1", "endurance": 0}, "a test"))
    play_week(runner)
    assert runner.winners == [TERN]


def test_every_choice_is_an_order_that_the_form_takes():
    runner = begin(quiet())
    choices = runner.rules.orders.choices(runner.view(TERN), Ask(TERN))
    for choice in choices:
        if choice.order in ("move", "organise", "embark", "garrison", "posture", "action", "treaty"):
            orders = checked(WeeklyOrders, {"empire": TERN, choice.order: [choice.example]})
            assert runner.review(Ask(TERN), orders).problems == []
    assert {"move", "organise", "embark", "garrison", "posture", "action", "treaty"} <= {each.order for each in choices}


def test_grunts_embark_travel_and_take_an_undefended_colony():
    setup = quiet()
    setup["system"][2] |= {"owner": OCHRE, "size": 2}
    runner = begin(setup)
    play_week(runner, {**move("Train", "Eddy"), "embark": [{"grunts": ["Rifles 1"], "force": "Train"}]})
    play_week(runner, {"empire": TERN, "action": [{"force": "Train", "action": "land"}]})
    assert runner.game.state.systems["Eddy"].colony.owner == TERN
    assert (unit(runner, "Rifles 1").at, unit(runner, "Rifles 1").force) == ("Eddy", None)


def test_a_setup_hears_of_all_its_faults_at_once():
    setup = close_quarters()
    setup["system"][3] |= {"x": 7, "y": 6}
    setup["units"][1]["at"] = "Lanturn"
    with pytest.raises(Refused, match=r'(?s)Dunlin and Eddy are both at 7, 6.*Did you mean "Lantern"'):
        begin(setup)

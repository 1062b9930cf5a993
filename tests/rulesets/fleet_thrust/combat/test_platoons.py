"""Brigades as platoons of elements: their markers, their losses, and a group's own designs."""

from collections import Counter
from fractions import Fraction
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.battle.model import Fate
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine.context import Context
from fleetthrust.core.engine.journal import HouseRule
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.fleet_thrust.combat.losses import take_brigade_losses
from ftbridge import Campaign
from tests.rulesets.fleet_thrust.playing import brigade, play

# The fact sheet's medium tank, 172 points, and a line team, 20: 32 and 5 of them come to 5,604.
TANK = {
    "name": "Badger",
    "size": 3,
    "armour": 3,
    "power": "HMT",
    "mobility": "fast tracked",
    "weapons": ["HKP/3 turret", "RFAC/1 turret"],
    "systems": ["fire control superior", "ECM enhanced", "PDS enhanced"],
}
TEAM = {"name": "Foot", "type": "line"}
LANCERS = {
    "name": "Lancers",
    "type": "regular",
    "platoons": [{"name": "Troop", "count": 8, "elements": "4 x Badger"}, {"name": "Escort", "elements": "5 x Foot"}],
}
OWN = {"vehicles": [TANK], "teams": [TEAM], "brigade_types": [LANCERS]}
# The ruling: how much counts as lost, for the side that holds the field and for the other.
QUARTERS = {"fit": (0, 0), "destroyed": (4, 4), "knocked-out": (2, 4), "immobilised": (1, 4), "damaged": (1, 1)}


def lancers(**keys):
    return play(brigades=[brigade("Red", "Horse", "Forge/1", "lancers")], **OWN, **keys)


def unit(game, name="Horse"):
    return game.war.brigade_unit(game.brigade(name))


def markers(game, name="Horse"):
    return [(platoon.quality, platoon.leadership) for platoon in unit(game, name).platoons]


def lose(game, fate, **keys):
    horse = game.brigade("Horse")
    keys = {key: {horse.id: value} for key, value in keys.items()}
    take_brigade_losses(game.war, [horse], {horse.id: fate}, Context(1, Dice("seed", 1), None, [], str), **keys)
    return horse.lost


def test_nine_regular_platoons_are_as_near_20_60_20_as_can_be():
    assert Counter(quality for quality, _ in markers(lancers())) == {"green": 2, "regular": 5, "veteran": 2}


def test_leadership_is_drawn_from_the_tables_markers():
    game = lancers().step(HouseRule(tables={"dirtside": {"leadership": {"green": [0, 0, 1], "veteran": [1, 0, 0]}}}))
    game.adjust("new-brigade", brigade("Red", "New", "Forge/1", "Lancers"))
    assert {each for each in markers(game, "New") if each[0] != "regular"} == {("green", 3), ("veteran", 1)}


def test_a_generated_start_gives_every_seat_the_same_markers(tmp_path):
    state = Campaign.create(tmp_path / "war", players=["Red", "Blue"], seed="fair").view().state
    red, blue = ([each.markers for each in state.brigades.values() if each.owner == owner] for owner in ("Red", "Blue"))
    assert red == blue
    assert red[0] != red[1]


def test_a_groups_own_brigade_costs_its_points_and_has_its_own_lift():
    game = lancers().orders("Red", build=[{"design": "lancers", "at": "Forge", "name": "More"}]).turn(2)
    assert (game.postings("Red", "construction")[0].amount, game.brigade("More").points) == (ceil(5604 / 60), 5604)
    assert game.war.lift(game.brigade("More")) == game.state.brigade_types["Lancers"].lift != 24


def test_a_referee_adds_designs():
    game = play().adjust("new-vehicle", TANK).adjust("new-team", TEAM).adjust("new-brigade-type", LANCERS)
    assert "5,604 DSII points" in game.news
    with pytest.raises(Refused, match="already taken"):
        game.adjust("new-team", TEAM)


def test_a_faulty_vehicle_is_the_only_problem_reported():
    with pytest.raises(Refused) as refusal:
        play(brigades=[brigade("Red", "Horse", "Forge/1", "Lancers")], **OWN | {"vehicles": [TANK | {"power": "oat"}]})
    assert [problem.path for problem in refusal.value.problems] == [("vehicles", 0, "power")]


def test_a_groups_own_militia_counts_against_the_colonys_size():
    levy = {"name": "Levy", "type": "militia", "platoons": [{"name": "Troop", "count": 3, "elements": "4 x Badger"}]}
    game = play(vehicles=[TANK], brigade_types=[levy], empires=[{"name": "Red", "treasury": 999}, {"name": "Blue"}])
    builds = [{"design": "Levy", "at": "Forge", "count": 4}, {"design": "militia", "at": "Forge", "count": 3}]
    assert "room for 2 more" in game.refused("Red", build=builds)


def test_what_is_not_salvaged_falls_on_the_elements_that_were_hit():
    hit = dict.fromkeys(["B1", "B2", "B3", "B4"], "knocked-out")
    lost = lose(lancers(), Fate(marks={"points": 344}, elements=hit), shares=dict.fromkeys(hit, Fraction(1, 2)))
    assert len(lost) == 2
    assert set(lost) < set(hit)


@pytest.mark.parametrize(("marks", "among"), [({"platoon:C": 200}, []), ({}, ["C"])])
def test_points_fall_where_they_were_lost_and_the_reserve_takes_the_change(marks, among):
    game = lancers()
    assert [id[0] for id in lose(game, Fate(marks={"points": 200} | marks), among=among)] == ["C", "C"]
    assert unit(game).reserve == 2 * 172 - 200


def test_an_element_wholly_lost_goes_though_the_reserve_could_pay():
    game = lancers()
    lose(game, Fate(marks={"points": 1}), among=["A"])
    assert "I2" in lose(game, Fate(marks={"points": 21}, elements={"I2": "destroyed"}))
    assert unit(game).reserve == 171


def test_replacements_restore_the_elements_under_the_same_markers():
    game = lancers()
    whole = unit(game).platoons
    assert "Horse strikes off " in game.adjust("brigade", name="Horse", points=500).news
    assert len(unit(game).platoons) < len(whole)
    assert unit(game.orders("Red", repair=[{"unit": "Horse"}]).turn()).platoons == whole


def test_a_referee_who_gives_points_back_gives_elements_back():
    game = lancers().adjust("brigade", name="Horse", points=500).adjust("brigade", name="Horse", points=5000)
    assert unit(game).reserve < 172
    with pytest.raises(Refused, match="cheapest element"):
        game.adjust("brigade", name="Horse", points=19)


def test_a_house_rule_prices_a_brigade_again():
    game = lancers()
    before = markers(game)
    game.step(HouseRule(tables={"dirtside": {"teams": {"line": {"points": 30}}}}))
    assert (game.brigade("Horse").full, game.brigade("Horse").points, markers(game)) == (5654, 5654, before)


@pytest.mark.parametrize("points", [1000, 3000, 12000])
def test_a_mauled_brigade_keeps_its_share_when_its_type_changes(points):
    game = play(brigades=[brigade("Red", "Horse", "Forge/1")]).adjust("brigade", name="Horse", points=3000)
    game.step(HouseRule(tables={"dirtside": {"brigades": {"regular": {"points": points}}}}))
    assert points / 2 <= game.brigade("Horse").points <= game.brigade("Horse").full == points


def test_verify_finds_a_reserve_below_0():
    game = lancers()
    game.brigade("Horse").points -= 1
    assert game.runner.rules.referee.faults(game.state) == ["Horse has 5,603 points, but its elements are worth 5,604."]


@pytest.mark.parametrize("typed", ["Horse/I", "horse / escort", "Red/Horse/i", "Escort"])
def test_a_platoon_may_be_named_to_go_first(typed):
    game = lancers().orders("Red", first=[{"unit": typed}]).turn()
    assert game.state.empires["Red"].first == [f"{game.brigade('Horse').id}/I"]


def test_a_platoon_named_to_go_first_must_be_one_platoon():
    game = lancers().adjust("new-brigade", brigade("Red", "More", "Forge/1", "Lancers"))
    assert "More than one platoon" in game.refused("Red", first=[{"unit": "Escort"}])
    assert "no platoon of Red" in game.refused("Red", first=[{"unit": "Horse/Z"}])


def a_result(data, unit, holds):
    """Any entry for this brigade, and what the ruling says that it costs."""
    if data.draw(st.booleans()):
        lost = data.draw(st.integers(0, int(unit.value)))
        return {"points_lost": lost}, lost, set()
    entries, lost, gone = [], Fraction(0), set()
    for platoon in unit.platoons:
        count = len(platoon.elements)
        any_states = st.lists(st.sampled_from(list(QUARTERS)), min_size=count, max_size=count)
        typed = data.draw(st.integers(0, platoon.points) | any_states)
        entries.append({"name": platoon.id, "points_lost" if isinstance(typed, int) else "elements": typed})
        if isinstance(typed, int):
            lost += typed
            gone |= {element.id for element in platoon.elements if typed == platoon.points}
            continue
        for element, state in zip(platoon.elements, typed, strict=True):
            lost += Fraction(element.points * QUARTERS[state][not holds], 4)
            gone |= {element.id} if QUARTERS[state][not holds] == 4 else set()
    return {"platoons": entries}, ceil(lost), gone


FORCES = st.lists(
    st.tuples(st.sampled_from(["militia", "regular", "elite", "Lancers"]), st.integers(20, 100)), min_size=1, max_size=2
)


@settings(max_examples=40, deadline=None)
@given(FORCES, FORCES, st.integers(1, 10_000), st.sampled_from(["Red", "Blue", "nobody"]), st.data())
def test_points_before_are_points_after_and_points_lost(red, blue, rate, held_by, data):
    forces = {f"{owner} {n}": each for owner, side in (("Red", red), ("Blue", blue)) for n, each in enumerate(side)}
    troops = [brigade(name.split()[0], name, "Haven/1", type) for name, (type, _) in forces.items()]
    troops += [brigade(held_by, "Unhurt", "Haven/1")] * (held_by != "nobody")
    empires = [{"name": name, "treasury": 10_000} for name in ("Red", "Blue")]
    game = play(brigades=troops, empires=empires, settings={"table-limit": 0}, ds_per_ft=rate, **OWN)
    for name, (_, percent) in forces.items():
        game.adjust("brigade", name=name, points=game.brigade(name).full * percent // 100)
    before = {each.name: each for each in game.turn().battle().units if each.name in forces}
    results = {name: a_result(data, each, each.empire == held_by) for name, each in before.items()}
    game.result(held_by=held_by, brigades=[{"name": name, **typed} for name, (typed, _, _) in results.items()])
    for name, (_, lost, gone) in results.items():
        spared = [each.points for p in before[name].platoons for each in p.elements if each.id not in gone]
        if not any(points <= before[name].value - lost for points in spared):
            assert game.brigade(name) is None
            continue
        after = unit(game, name)
        assert before[name].value == sum(platoon.points for platoon in after.platoons) + after.reserve + lost
        assert after.reserve >= 0
        assert gone <= set(game.brigade(name).lost)

"""Orders that take several weeks, and what the check says of them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rulesets.fleet_thrust.playing import brigade, colony, play, squadron

# Forge, at 0505, is 4 hexes from Brand and 10 from Haven. A Trooper or a Cruiser sails 2 a week.
MAP = {
    "systems": [{"name": "Cinder", "hex": "0505"}, {"name": "Tarn", "hex": "1505"}, {"name": "Ember", "hex": "0509"}],
    "colonies": [
        colony("Red", "Forge", "Cinder", 6, yard=1000),
        colony("Blue", "Haven", "Tarn", 6, yard=1000),
        colony(None, "Brand", "Ember"),
    ],
}
EMBARK = {"unit": "Foot", "aboard": "Lift"}


def ferry(at="Cinder", *others, **keys):
    forces = [squadron("Red", "Lift", at, "Trooper"), *others]
    return play(MAP, squadrons=forces, brigades=[brigade("Red", "Foot", "Forge/1")], **keys)


def weeks_given(review):
    assert review.problems == []
    found = (re.fullmatch(r"(\w+) .*: (\d+) weeks?( in all)?\.", line) for line in review.effects)
    return {each[1]: int(each[2]) for each in found if each}


def test_the_estimate_counts_the_week_spent_embarking():
    review = ferry().check("Red", embark=[EMBARK], move=[{"unit": "Lift", "to": "Ember"}])
    assert weeks_given(review) == {"Foot": 1, "Lift": 1 + 2}


@pytest.mark.parametrize("fog", [False, True])
def test_the_check_tells_of_standing_orders_and_holds_only_without_them(fog):
    game = ferry(fog=fog).orders("Red", move=[{"unit": "Lift", "to": "Ember"}]).turn()
    review = game.check("Red")
    assert weeks_given(review) == {"Lift": 1}
    assert [route.places[-1] for route in review.routes] == ["0509"]
    assert "Red holds." not in review.effects
    assert "Red holds." in game.turn().check("Red").effects


@pytest.mark.parametrize(
    "orders",
    [
        {"embark": [EMBARK | {"land": "Brand/2"}]},
        {"embark": [EMBARK], "move": [{"unit": "Lift", "to": "Ember"}], "land": [{"unit": "Foot", "at": "Brand/2"}]},
    ],
)
def test_embark_sail_and_land(orders):
    game = ferry()
    review = game.check("Red", orders)
    assert (weeks_given(review), review.warnings) == ({"Lift": 3, "Foot": 3}, [])
    game.orders("Red", orders)
    assert [(game.turn().where("Lift"), game.where("Foot")) for _ in range(3)] == [
        ("Cinder", "aboard Lift"),
        ("0507", "aboard Lift"),
        ("Ember", "Brand/2"),
    ]


def test_ships_fetch_their_troops_and_stop_for_them():
    game = ferry("Cinder.N").orders("Red", embark=[EMBARK | {"land": "Brand"}]).turn()
    assert (game.where("Lift"), game.where("Foot")) == ("Cinder", "aboard Lift")
    assert game.turn(2).where("Foot") == "Brand/1"


def test_ships_with_an_order_of_their_own_keep_it():
    review = ferry().check("Red", embark=[EMBARK | {"land": "Brand"}], move=[{"unit": "Lift", "to": "0502"}])
    assert [route.places[-1] for route in review.routes] == ["0502"]
    assert any("Ember, which it is not bound for" in line for line in review.warnings)


def test_embarking_and_landing_take_a_week_each_even_after_a_battle_in_orbit():
    game = ferry("Cinder", squadron("Red", "Lance", "Cinder"), squadron("Blue", "Spy", "Cinder", "Scout"))
    game.orders("Red", embark=[EMBARK | {"land": "Forge/4"}]).turn().result(held_by="Red").turn()
    assert game.where("Foot") == "aboard Lift"
    assert game.turn().where("Foot") == "Forge/4"


HEXES = st.builds("{:02}{:02}".format, st.integers(3, 8), st.integers(3, 9))
SHIPS = st.sampled_from(["Scout", "Cruiser", "Battleship", "Monitor"])


@settings(max_examples=30, deadline=None, derandomize=True)
@given(
    start=st.just("0505") | HEXES,
    consort=st.tuples(st.just("0505") | HEXES, SHIPS, st.booleans()),
    troops=st.sampled_from([None, EMBARK, EMBARK | {"land": "Brand"}]),
    via=st.lists(st.just("0505") | HEXES, max_size=1),
    goals=st.tuples(HEXES, HEXES),
)
def test_a_unit_arrives_in_the_week_given(start, consort, troops, via, goals):
    at, design, escorts = consort
    game = ferry(start, squadron("Red", "Lance", at, design))
    move = [{"unit": "Lance", "with": "Lift"} if escorts else {"unit": "Lance", "to": goals[1]}]
    ends = {"Lift": goals[0], "Lance": goals[1], "Foot": "aboard Lift"}
    if troops and "land" in troops:
        ends |= {"Lift": "0509", "Foot": "Brand/1"}
    else:
        move.append({"unit": "Lift", "to": goals[0], "via": via})
    orders = {"move": move, "embark": [troops] if troops else []}
    promised, arrived = weeks_given(game.check("Red", orders)), {}
    assert "Lift" in promised or start == ends["Lift"]
    game.orders("Red", orders)
    for week in range(1, max(promised.values(), default=0) + 1):
        game.turn()
        for name in promised:
            unit = game.squadron(name) or game.brigade(name)
            if unit.id not in game.state.courses | game.state.marches:
                assert (game.where(name) if name == "Foot" else unit.hex) == ends[name]
                arrived.setdefault(name, week)
    assert arrived == promised

import pytest

from fleetthrust.core.problems import Refused
from tests.rulesets.fleet_thrust.playing import brigade, colony, play, setup_of, squadron

SYSTEMS = setup_of()["systems"]


def faults(**keys):
    with pytest.raises(Refused) as refusal:
        play(**keys)
    return [(each.path, each.message) for each in refusal.value.problems]


def test_the_first_colony_is_the_capital_and_one_with_no_owner_is_neutral():
    game = play(colonies=[colony(None, "Ash", "Marl"), colony("red", "Bay", "Tarn"), colony("Red", "Cove", "Cinder")])
    assert (game.state.empires["Red"].capital, game.colony("Ash").owner) == ("Bay", None)


def test_counted_ships_pass_over_names_given_later():
    ships = [{"design": "Scout", "count": 2}, {"design": "Scout", "name": "Scout 1"}]
    game = play(squadrons=[squadron("Red", "A", "Forge") | {"ships": ships}])
    assert [ship.name for ship in game.squadron("A").ships] == ["Scout 2", "Scout 3", "Scout 1"]


def test_a_numbered_ship_of_a_long_name_can_still_be_typed():
    game = play(
        squadrons=[squadron("Red", "A", "Forge") | {"ships": [{"design": "Scout", "name": "x" * 80, "count": 2}]}]
    )
    assert game.check("Red", rename=[{"unit": game.squadron("A").ships[0].name, "name": "Eye"}]).problems == []


def test_a_dearer_ship_sails_alone():
    assert (
        play(squadrons=[squadron("Red", "A", "Forge", "Battleship")], squadron_points=400).squadron("A").strength == 500
    )


@pytest.mark.parametrize(
    ("keys", "path", "words"),
    [
        ({"colonies": [colony("Red", "Ash", "Ash")]}, ("colonies", 0, "at"), 'no place called "Ash"'),
        ({"colonies": [colony("Ash", "Ash", "Marl")]}, ("colonies", 0, "owner"), 'no empire called "Ash"'),
        ({"colonies": [colony("Red", "Ash", "0101")]}, ("colonies", 0, "at"), "deep space"),
        ({"colonies": [colony("Red", "Ash", "Marl", hexes=1, ocean=1)]}, ("colonies", 0, "ocean"), "all ocean"),
        ({"systems": [*SYSTEMS, {"name": "Ash", "hex": "0507"}]}, ("systems", 3, "hex"), "overlaps Cinder"),
        ({"travel": "lanes"}, ("lanes",), "lists no lanes"),
        ({"lanes": [["Cinder", "Tarn.N"]]}, ("lanes", 0, 0), "outer hex"),
        ({"peace": [["Red", "Blew"]]}, ("peace", 0, 1), "no empire"),
        ({"squadrons": [squadron("Red", "Axe", "Forge", "Axe")]}, ("squadrons", 0, "ships", 0, "design"), "no design"),
        ({"squadrons": [squadron("Red", "A", "Forge", "5 x Cruiser")]}, ("squadrons", 0, "ships"), "worth 1,250"),
        ({"brigades": [brigade("Red", "Foot", "Forge/8")]}, ("brigades", 0, "at"), "does not exist"),
        ({"brigades": [brigade("Red", "Foot", "Cinder/1")]}, ("brigades", 0, "at"), "needs the name of a colony"),
        (
            {"squadrons": [squadron("Red", "A", "Forge", "Trooper")], "brigades": [brigade("Red", "B", "A", "elite")]},
            ("brigades", 0, "aboard"),
            "needs 32 mass",
        ),
    ],
)
def test_one_fault_is_one_problem(keys, path, words):
    [(where, message)] = faults(**keys)
    assert where == path
    assert words in message


def test_what_stands_on_a_faulty_system_is_not_reported_too():
    told = faults(
        systems=[{"name": "Cinder", "hex": "north"}, *SYSTEMS[1:]],
        squadrons=[squadron("Red", "A", "Cinder.N", "Trooper"), squadron("Red", "B", "Forge/1")],
        brigades=[brigade("Red", "Foot", "A"), brigade("Red", "Home", "Forge/1")],
    )
    assert [path for path, _ in told] == [("systems", 0, "hex")]


def test_a_misspelt_transport_does_not_leave_its_troops_reported_too():
    told = faults(squadrons=[squadron("Red", "A", "Forge", "Scout", "Troper")], brigades=[brigade("Red", "Foot", "A")])
    assert [message for _, message in told] == ['There is no design called "Troper".']

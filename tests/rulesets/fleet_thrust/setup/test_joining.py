"""Newcomers, and empires that are disbanded."""

import json

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.fleet_thrust.state import Galaxy
from fleetthrust.space.hexes import distance
from ftbridge import Campaign
from ftbridge.sheets.reports.report_page import report_html
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, brigade, colony, play, squadron, tables

THREE = {
    "empires": [
        {"name": "Red", "tech": 2, "treasury": 100},
        {"name": "Blue", "tech": 4, "treasury": 5000},
        {"name": "Green", "tech": 9, "treasury": 9000},
    ],
    "colonies": [
        colony("Red", "Forge", "Cinder", 4),
        colony("Blue", "Haven", "Tarn", 12, yard=900),
        colony("Green", "Dell", "Marl", 40, yard=3000),
    ],
}
LANES = {"travel": "lanes", "lanes": [["Cinder.SE", "Marl.NW"], ["Marl.NE", "Tarn.SW"]]}


def join(game, name="Gold", at=None):
    return game.step(journal.Join(name, at))


def disband(game, name="Red"):
    return game.step(journal.Leave(name, True))


def capital(game, empire):
    return game.colony(game.state.empires[empire].capital)


def mentions(game, name):
    return name in json.dumps(adapter(Galaxy).dump_python(game.state, mode="json"))


def test_a_newcomer_is_as_strong_as_the_middle_player():
    fleets = [squadron("Blue", "Van", "Tarn", "4 x Cruiser"), squadron("Blue", "Rear", "Tarn", "Battleship")]
    fleets += [squadron("Green", f"Host {n}", "Marl", "2 x Battleship") for n in range(3)]
    troops = [brigade("Blue", "Foot", "Haven/1"), brigade("Green", "Horse", "Dell/1")]
    game = play(**THREE, squadrons=fleets, brigades=troops)
    blue = game.money("Blue")
    war = join(game).war
    assert (war.empires["Gold"].tech, game.money("Gold")) == (4, blue)
    assert [(each.size, each.yard) for each in war.colonies_of("Gold")] == [(9, 600), (3, 300)]
    assert 1500 - 21 < war.value(war.squadrons_of("Gold")) <= 1500  # to within the cheapest ship
    assert len(game.state.sites) == 2
    assert [each.type for each in war.brigades_of("Gold") if each.aboard] == ["regular"]
    assert sum(each.type == "militia" for each in war.brigades_of("Gold")) == 12
    assert set(game.state.designs) == {each["name"] for each in SMALL_MAP["designs"]}


def test_a_newcomers_crews_are_trained_and_its_officers_appointed():
    game = join(play(squadrons=[squadron("Red", "Van", "Cinder"), squadron("Blue", "Rear", "Tarn")])).turn()
    assert {ship.crew for ship, _ in game.war.ships_of("Gold")} == {"trained"}
    assert len(game.state.empires["Gold"].service.officers) == len(game.state.empires["Red"].service.officers) > 0


@pytest.mark.parametrize("more", [{}, LANES])
def test_each_of_many_newcomers_starts_at_a_fair_distance_and_can_reach_the_war(more):
    game = play(**THREE, **more)
    for number in range(12):  # which uses up the table's names for systems
        others = [capital(game, each).hex for each in game.state.empires]
        home = capital(join(game, f"Gold {number}"), f"Gold {number}").hex
        assert 8 <= min(distance(home, each) for each in others) <= 15
        assert all(game.state.starmap.steps(home, each) for each in others)
    systems = game.state.starmap.systems
    assert len({hex for each in systems for hex in each.hexes}) == 7 * len(systems) == 7 * (3 + 4 * 12)
    assert len({each.name for each in systems}) == len(systems)


@pytest.mark.parametrize("more", [{}, LANES])
def test_the_referee_may_name_the_hex(more):
    game = join(play(**more), at="3030")
    assert capital(game, "Gold").hex == "3030"
    assert game.state.starmap.steps("3030", "0505")


def test_a_start_too_near_is_allowed_with_a_word():
    assert "only 5 hexes from another capital" in join(play(), at="0510").news


def test_a_neutral_colony_can_become_the_capital():
    game = join(play(colonies=[*SMALL_MAP["colonies"], colony(None, "Dell", "Marl.N", 1, ocean=[1])]), at="Marl")
    assert (capital(game, "Gold").name, capital(game, "Gold").size) == ("Dell", 5)


@pytest.mark.parametrize(
    ("name", "at", "why"),
    [
        ("Gold", "Tarn.N", "cannot start in Tarn"),
        ("Gold", "0507", "in no other system"),
        ("Gold", "2020", "clear of ships"),
        ("Gold", "9090", "start within 30"),
        ("Gold", "0000", "on the grid"),
        ("Gold", "Nowhere", 'no place called "Nowhere"'),
        ("Gold/Grey", None, "cannot be called"),
    ],
)
def test_a_bad_start_is_refused(name, at, why):
    with pytest.raises(Refused, match=why):
        join(play(squadrons=[squadron("Red", "Van", "2021")]), name, at)


def test_a_newcomer_is_given_no_secret_design():
    secret = [each | {"book": False} for each in SMALL_MAP["designs"]] + [SMALL_MAP["designs"][0] | {"name": "Sabre"}]
    secret[-1]["book"] = False
    fleets = [squadron("Red", "Van", "Cinder", "4 x Cruiser"), squadron("Blue", "Rear", "Tarn", "3 x Raptor", "Sabre")]
    game = join(play(designs=secret, squadrons=fleets, fog=True))
    classes = {ship.design for ship, _ in game.war.ships_of("Gold")}
    assert classes
    assert classes <= {each["name"] for each in tables()["fleet-thrust"]["start"]["designs"]} - {"Sabre"} | {"Sabre 2"}
    assert {"Cruiser", "Raptor", "Sabre"}.isdisjoint(game.runner.view("Gold").state.designs)
    assert {each.owner for each in game.runner.view("Blue").state.squadrons.values()} == {"Blue"}


def test_disbanding_leaves_neutral_colonies_and_closes_the_books():
    game = play(**THREE, squadrons=[squadron("Blue", "Van", "Tarn")], brigades=[brigade("Blue", "Foot", "Haven/1")])
    game.orders("Blue", build=[{"design": "Battleship", "at": "Haven"}], stockpile=[{"to": "repair", "amount": 50}])
    disband(game.turn(), "Blue")
    assert (game.colony("Haven").owner, game.colony("Haven").yard, game.colony("Haven").slips) == (None, 900, [])
    assert game.money("Blue") == sum(each.amount_for("Blue") for each in game.postings("Blue")) == 0
    assert not mentions(game, "Blue")
    assert game.turn(4).winners is None


def test_nothing_refers_to_a_disbanded_empire():
    fleets = [squadron("Red", "Fox", "Tarn.N", "Scout", posture="raid"), squadron("Blue", "Hound", "Tarn.S")]
    fleets += [squadron("Red", "Keep", "Cinder", "Fort"), squadron("Blue", "Lift", "Tarn", "Trooper")]
    troops = [brigade("Blue", "Foot", "Lift"), brigade("Red", "Horse", "Dell/2")]
    game = play(**THREE, squadrons=fleets, brigades=troops, fog=True, peace=[["Red", "Green"]])
    stay = {"hold": [{"unit": "Hound"}]}
    game.orders("Blue", stay, policy=[{"declare": "war", "enemy": "Red"}], board=[{"unit": "Foot", "base": "Keep"}])
    game.orders("Red", gift=[{"to": "Green", "money": 5}], move=[{"unit": "Fox", "to": "Tarn.NE"}]).turn()
    game.orders(
        "Green",
        gift=[{"to": "Red", "money": 5}],
        research=[{"dice": 1, "team": ["Green", "Red"]}],
        spy=[{"on": "Red", "dice": 1}],
        policy=[{"declare": "war", "enemy": "Red"}],
    )
    game.orders("Blue", move=[{"unit": "Hound", "target": "Fox"}, {"unit": "Lift", "chase": "Keep"}]).turn()
    disband(game)
    assert not mentions(game, "Red")
    assert game.state.empires["Blue"].government.policy == "none"
    assert game.turn(4).week == 7


def test_an_empire_can_go_while_its_planet_waits_on_others_battle():
    fleets = [squadron("Blue", "Lift", "Cinder", "Trooper", "Cruiser"), squadron("Green", "Picket", "Cinder", "Scout")]
    troops = [brigade("Blue", "Foot", "Lift"), brigade("Red", "Guard", "Forge/1", "militia")]
    game = play(**THREE, squadrons=fleets, brigades=troops)
    game.orders("Blue", land=[{"unit": "Foot", "at": "Forge/1"}]).turn().turn(carry=True)
    assert list(game.state.engagements) == ["T1-1", "T1-2"]
    disband(game).result(held_by="Blue").turn()
    assert game.colony("Forge").owner == "Blue"


def test_its_prizes_stay_and_can_be_taken_again():
    fleets = [squadron("Red", "Van", "0909"), squadron("Blue", "Rear", "0909"), squadron("Green", "Host", "0911")]
    game = play(**THREE, squadrons=fleets).turn()
    disband(game.result(held_by="Blue", ships=[{"name": "Van 1", "captured_by": "Blue"}]).turn())
    game.orders("Green", move=[{"unit": "Host", "to": "0909"}]).turn()
    game.result(held_by="Green", ships=[{"name": "Van 1", "captured_by": "Green"}])
    assert "Van 1" in game.war.names_of("Green")


def test_those_it_conquered_are_free_and_keep_its_treaties():
    game = play(**THREE, brigades=[brigade("Red", "Foot", "Haven/1")], capital_hold=0, peace=[["Red", "Green"]]).turn()
    assert game.state.empires["Blue"].overlord == "Red"
    disband(game)
    assert (game.state.empires["Blue"].overlord, game.war.terms("Blue", "Green")) == (None, "peace")


def test_the_last_empire_left_wins_at_the_end_of_the_week():
    game = disband(play())
    assert "Only Blue can now win" in game.news
    assert game.winners is None
    assert game.turn().winners == ["Blue"]


def test_a_newcomer_in_the_leavers_place_keeps_the_war_going():
    game = join(disband(play()), "Gold", "Forge").turn()
    assert (game.winners, capital(game, "Gold").name) == (None, "Forge")


@pytest.mark.parametrize("travel", ["open", "lanes"])
def test_the_campaign_goes_on_whole(tmp_path, travel):
    campaign = Campaign.create(tmp_path, players=["Red", "Blue", "Green"], seed="joining", settings={"travel": travel})
    campaign.autoplay(2)
    campaign.join("Gold", new=True)
    campaign.leave("Red", disband=True)
    campaign.autoplay(3)
    assert campaign.players == ["Blue", "Green", "Gold"]
    assert campaign.verify() == []
    assert "Gold Fleet 1" in report_html(campaign.report("Gold"))

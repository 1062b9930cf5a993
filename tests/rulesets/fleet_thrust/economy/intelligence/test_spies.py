import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.ruleset import Ask
from tests.rulesets.fleet_thrust.playing import play, squadron

WRAITH = {"name": "Wraith", "mass": 80, "hull": 31, "thrust": 4, "points": 333, "book": False}
SPY = {"spy": [{"on": "Blue", "dice": 3}]}


@pytest.fixture
def load(monkeypatch):
    """Fixes the dice whose purposes end in these words. Three dice bought show 18, 12 and 10."""
    faces, fair = {"chance/1": 18, "chance/2": 12, "chance/3": 10}, Dice._face

    def face(dice, purpose, sides):
        return faces.get(purpose.removeprefix("espionage/Red/Blue/")) or fair(dice, purpose, sides)

    monkeypatch.setattr(Dice, "_face", face)
    return faces.update


def start(**keys):
    fleets = [squadron("Blue", "Keep", "Tarn", "Fort"), squadron("Blue", "Pike", "Tarn", "Wraith")]
    empires = [{"name": "Red"}, {"name": "Blue", "tech": 5}, {"name": "Green"}]
    return play(squadrons=fleets, designs=[WRAITH], empires=empires, fog=True, **keys)


def heard(game, empire):
    return "\n".join(each.text for each in game.runner.record.events if each.is_heard_by(empire))


@pytest.mark.parametrize(
    ("roll", "news", "caught"), [(40, "succeeds", 0), (55, "not noticed", 0), (56, "is noticed", 1)]
)
def test_the_target_hears_only_of_a_bad_miss(load, roll, news, caught):
    load({"attempt": roll})
    game = start().orders("Red", SPY).turn()
    assert [each.amount for each in game.postings("Red", "espionage")] == [75]
    assert f"18 + 12 + 10, so a chance of 40%; d100 {roll}" in heard(game, "Red")
    assert news in heard(game, "Red")
    assert heard(game, "Blue").count("Spies sent by Red") == caught
    assert "Spies" not in heard(game, "Green")


@pytest.mark.parametrize(
    ("face", "found"),
    [
        (1, "Blue is at tech level 5, with research of 0 of 41. With its plans, Red can now build sensors."),
        (2, "income +1,013"),  # 6 x 100 x 1.690
        (3, "The Wraith class is mass 80, hull 31, thrust 4, 333 points."),
        (4, "Around Haven, Blue has Keep: 1 x Fort; Pike: 1 x unidentified"),
        (5, "Blue offers peace to Green."),
    ],
)
def test_what_spies_find(load, face, found):
    load({"attempt": 6, "table/1": 6, "table/2": face})
    game = start().orders("Red", SPY).orders("Blue", treaty=[{"with": "Green", "terms": "peace"}]).turn()
    view = game.runner.view("Red").state
    assert found in view.empires["Red"].intelligence.findings[0].what
    assert ("Wraith" in view.designs) == (face == 3)


def test_an_order_in_mid_month_waits_for_the_monthly_week_and_can_be_called_off():
    game = start().turn().orders("Red", spy=[{"on": "Blue", "dice": 2}, {"on": "Green"}]).turn()
    game.orders("Red", spy=[{"on": "Green", "dice": 0}]).turn(3)
    assert [(each.turn, each.amount) for each in game.postings("Red", "espionage")] == [(5, 50)]
    assert [each.turn for each in game.runner.record.events if "d100" in each.text] == [6]


@pytest.mark.parametrize(("harm", "hull_lost", "out"), [("hull", 4, 0), ("system", 0, 1)])
def test_sabotage_of_a_squadron_in_sight(load, harm, hull_lost, out):
    load({"attempt": 30, "damage": 4})
    game = play(squadrons=[squadron("Blue", "Pike", "Cinder.N")], fog=True)
    game.orders("Red", sabotage=[{"on": "Blue", "unit": "Pike", "dice": 3, "harm": harm}]).turn()
    assert (game.ship("Pike 1").hull_lost, len(game.ship("Pike 1").systems_out)) == (hull_lost, out)
    assert "Unknown saboteurs have struck Pike 1" in heard(game, "Blue")
    assert "Pike 1" not in heard(game, "Red")


def test_saboteurs_leave_a_carried_battle_as_its_pack_shows_it(load):
    load({"attempt": 30})
    game = play(squadrons=[squadron("Blue", "Pike", "1010"), squadron("Red", "Lance", "1010")], fog=True)
    game.orders("Red", sabotage=[{"on": "Blue", "unit": "Pike", "dice": 3}]).turn().turn(carry=True)
    assert "cannot get at it" in game.news
    assert game.ship("Pike 1").hull_lost == 0


def test_faulty_orders():
    game = start(peace=[["Red", "Green"]])
    assert "no base or squadron of Blue in sight" in game.refused("Red", sabotage=[{"on": "Blue", "unit": "Pike"}])
    assert "only one attempt" in game.refused("Red", SPY, sabotage=[{"on": "Blue", "unit": "Keep"}])
    assert "has a treaty" in game.refused("Red", sabotage=[{"on": "Green", "unit": "Keep"}])
    assert "costs 500" in game.refused("Red", spy=[{"on": "Blue", "dice": 20}, {"on": "Green", "dice": 20}])


def test_sabotage_is_offered_only_with_something_to_aim_at():
    def offered(game):
        choices = game.runner.rules.orders.choices(game.runner.view("Red"), Ask("Red"))
        return [each.options["unit"] for each in choices if each.order == "sabotage"]

    assert (offered(start()), offered(play(fog=True))) == ([["Keep"]], [])

"""Service records, honours and battles' names, from battles made by hand."""

import pytest

from fleetthrust.core.battle.model import Battle, Fate, Outcome, Side, Track, Unit
from fleetthrust.story.battle_names import battle_name
from fleetthrust.story.battles import Aftermath, as_fought
from fleetthrust.story.records import Honour
from fleetthrust.story.story import Story

HONOURS = [Honour("Star", "kills", 1), Honour("Ace", "kills", 2), Honour("Giant Killer", "greater_kills", 1)]


def ship(id, empire, points=100, name=None, lost=0, **more):
    return Unit(id, "ship", name or id, empire, "", "Heron", points, [Track("hull", 10, lost)], **more)


def fight(id, *units, held_by=None, fates=None, kind="naval", killed=()):
    empires = dict.fromkeys(unit.empire for unit in units)
    sides = [Side([empire], [unit for unit in units if unit.empire == empire]) for empire in empires]
    battle = Battle(id, kind, int(id[1]), "0101", "Ember", "", sides)
    return as_fought(battle, Outcome(id, held_by, fates or {}), Aftermath(2, 1, killed), by_dice=False)


def story(*battles, public=True):
    return Story.of(battles, [], public=public, fog=True, honours=HONOURS)


def sunk(by=None):
    return Fate("destroyed", destroyed_by=by)


@pytest.mark.parametrize(
    ("kind", "place", "earlier", "name"),
    [
        ("naval", "Ember", 1, "the Second Battle of Ember"),
        ("naval", "Ember.NE", 0, "the Battle of Ember Northeast"),
        ("naval", "St.Neot", 11, "the Twelfth Battle of St.Neot"),
        ("naval", "0412", 12, "the 13th Battle of Hex 0412"),
        ("ground", "Forge/3", 21, "the 22nd Battle for Forge"),
    ],
)
def test_a_battle_s_name(kind, place, earlier, name):
    assert battle_name(kind, place, earlier) == name


def test_a_record_follows_a_ship_through_renaming_and_capture():
    war = story(
        fight("T1-1", ship("a", "Red"), ship("b", "Blue", 200), fates={"b": sunk("a"), "a": Fate(marks={"hull": 2})}),
        fight("T2-1", ship("a", "Red", name="Vigil"), ship("c", "Blue"), fates={"a": Fate(captured_by="Blue")}),
        fight("T3-1", ship("d", "Red"), ship("a", "Blue", name="Turncoat"), fates={"d": sunk("a")}),
    )
    record = war.records["a"]
    assert (record.name, record.empire, record.wounds, record.end) == ("Turncoat", "Blue", 1, None)
    assert ([each.name for each in record.kills], record.honours) == (["b", "d"], ["Ace", "Giant Killer"])
    assert [(each.name, each.end.battle.id) for each in war.roll_of_honour("Red")] == [("Vigil", "T2-1"), ("d", "T3-1")]


def test_an_officer_has_the_kills_of_the_command_and_may_fall():
    led = {"officer_id": "Red/1", "officer": "Admiral Ash"}
    ours = ship("a", "Red", **led), ship("b", "Red", **led)
    dead = [("Red", "Admiral Ash")]
    war = story(
        fight("T1-1", *ours, ship("c", "Blue"), ship("d", "Blue"), fates={"c": sunk("a"), "d": sunk("b")}, killed=dead),
        fight("T1-2", *ours, ship("e", "Blue"), fates={"a": Fate(marks={"leader": 1})}, killed=dead),
    )
    record = war.records["Red/1"]
    assert (len(record.battles), record.honours, record.end.battle.id) == (2, ["Ace"], "T1-2")
    assert [each.name for each in war.roll_of_honour("Red")] == ["Admiral Ash"]
    assert "Ash" not in repr(war.known_to(["Green"]))


def test_three_sides_share_out_every_point():
    fought = fight("T1-1", ship("a", "Red", 101), ship("b", "Blue"), ship("c", "Green"), fates={"a": sunk()})
    assert [fought.points_destroyed(each) for each in fought.empires] == [0, 51, 50]


def test_news_of_a_sinking_tells_nothing_of_earlier_damage_or_of_survivors():
    def news(lost, *others):
        units = ship("a", "Red", lost=lost), ship("b", "Blue"), *others
        return story(fight("T1-1", *units, held_by="Blue", fates={"a": sunk(units[-1].id)})).known_to([])

    assert news(0) == news(7, ship("c", "Blue"))
    assert [(each.victors, each.points_lost("Red")) for each in news(7).battles] == [(["Blue"], 100)]


@pytest.mark.parametrize(("public", "name"), [(True, "the Second Battle of Ember"), (False, "the Battle of Ember")])
def test_a_name_counts_no_battle_that_one_of_its_sides_has_not_heard_of(public, name):
    first = fight("T1-1", ship("a", "Red"), ship("b", "Blue"))
    war = story(first, fight("T2-1", ship("a", "Red"), ship("c", "Green")), public=public)
    assert war.known_to(["Green"]).by_id["T2-1"].name == name
    assert len(war.known_to(["Red", "Green"]).records["a"].battles) == 1


def test_a_side_game_is_news_but_in_no_record():
    war = story(fight("S1-1", ship("a", "Red"), ship("b", "Blue"), fates={"a": sunk("b")}, kind="side"))
    assert (len(war.news), war.battles, war.records) == (1, [], {})

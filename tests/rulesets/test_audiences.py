"""Who hears what: an event reaches those whom it names, and everybody only if it says so."""

import json
import lzma

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets import RULE_SETS
from fleetthrust.rulesets.simple_combat.sector_assault import movement
from fleetthrust.rulesets.simple_combat.sector_assault.state import Site
from ftbridge import Campaign, Source
from ftbridge.store import FILE_NAME
from ftbridge.store.upgrades import upgrades_for
from tests.cli.terminal import run
from tests.rulesets.conquest.war_games import Skirmish
from tests.rulesets.fleet_thrust.playing import colony, play, squadron
from tests.rulesets.lightyear.support import context
from tests.rulesets.simple_combat.sector_assault.test_rules import Game
from tests.stored.make import EXPORT, HERE, STORE

THREE = [{"name": name} for name in ("Red", "Blue", "Green")]


def audiences(events, words):
    return ["everybody" if each.public else set(each.empires) for each in events if words in each.text]


def news(report):
    return " ".join(line for section in report.news for line in section.lines)


@pytest.mark.parametrize(
    ("to", "hearers", "public"),
    [(EVERYBODY, ["Red", "Blue", "R"], True), ("Red", ["Red"], False), (["Blue"], ["Blue"], False), ([], [], False)],
)
def test_an_event_is_heard_by_those_named_and_naming_none_is_for_the_referee(to, hearers, public):
    ctx = context()
    ctx.tell("News.", to, News.MOVE)
    (event,) = ctx.events
    assert ([each for each in ("Red", "Blue", "R") if event.is_heard_by(each)], event.public) == (hearers, public)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_only_an_open_game_tells_others_who_sent_no_orders(rules, tmp_path):
    campaign = Campaign.create(tmp_path, players=["Red", "Blue"], rules=rules, seed="late")
    late = campaign.waiting[0].empire
    campaign.turn()
    readers = {"gazette": campaign.gazette(1), **{name: campaign.report(name, 1) for name in ("Red", "Blue")}}
    told = {name for name, report in readers.items() if f"{late} sent no orders" in news(report)}
    assert told == (set(readers) if rules == "galactic" else {late})


def test_others_do_not_learn_who_was_asked_for_a_decision(duelling):
    asked = {name: news(duelling.report(name, 1)).count("so the rules decide") for name in ("Red", "Blue", "Green")}
    assert (asked, news(duelling.gazette(1))) == ({"Red": 1, "Blue": 1, "Green": 0}, "")


@pytest.mark.parametrize(("fog", "audience"), [(True, {"Red", "Blue"}), (False, "everybody")])
def test_a_carried_battle_is_news_only_to_those_who_can_see_it(fog, audience):
    homes = [colony("Red", "Forge", "Cinder"), colony("Blue", "Haven", "Tarn"), colony("Green", "Moss", "Marl")]
    fleets = [squadron("Red", "Lance", "0510"), squadron("Blue", "Wall", "0510")]
    game = play(empires=THREE, colonies=homes, squadrons=fleets, fog=fog).turn().turn(3, carry=True)
    for words in ("T1-1 is carried", "T1-1 has waited"):
        assert audiences(game.runner.record.events, words) == [audience]


def test_a_refusal_does_not_say_who_has_met_an_enemy(gates):
    gates.submit_orders([Source("red.toml", 'empire = "Red"\nchallenge = "Blue"')])
    gates.turn()
    with pytest.raises(Refused) as refusal:
        gates.ask("Green")
    assert "Blue" not in str(refusal.value)


@pytest.mark.parametrize(
    ("change", "audience"),
    [
        ({"name": "Post", "marines": 50}, {"Blue"}),
        ({"name": "Waste", "marines": 50}, set()),
        ({"name": "Post", "production": 60}, "everybody"),
    ],
)
def test_a_referees_change_to_a_world_is_public_only_if_all_can_see_it(change, audience):
    runner = Skirmish().runner
    runner.play(journal.Adjust("world", change, "a test"))
    assert audiences(runner.record.events, "The referee changes") == [audience]


def test_an_officer_made_a_legend_is_the_empires_own_news():
    game = play(fog=True, squadrons=[squadron("Red", "Lance", "0510", admiral=1)])
    game.adjust("legend", empire="Red", officer="1")
    assert audiences(game.runner.record.events, "legend") == [{"Red"}]


@pytest.mark.parametrize(("fog", "audience"), [(True, {"Red"}), (False, "everybody")])
def test_a_secret_designs_new_price_is_told_to_those_who_know_it(fog, audience):
    game = play(fog=fog).adjust("new-design", name="Shade", mass=10, hull=3, thrust=4, points=30, owner="Red")
    game.war.designs["Shade"].points += 1  # so that pricing it again makes a difference
    game.step(journal.HouseRule())
    assert audiences(game.runner.record.events, "The Shade class now costs") == [audience]


def test_a_yard_scuttled_or_taken_over_out_of_sight_is_not_public(monkeypatch):
    game, ctx = Game(monkeypatch), context()
    home = game.red.home
    game.state.spaces[home].holder, game.state.spaces[home].site = None, Site("Red")
    movement.claim_systems(game.war, ctx)
    game.war.launch("yard", "Red", game.war.table.yard, home)
    movement.fall_back(game.war, "Red", home, ctx)
    assert audiences(ctx.events, "yard") == [{"Red"}, {"Red"}]


@pytest.mark.parametrize(("rules", "players"), [("fifty-points", ["Red", "Blue"]), ("sector-assault", ["Red"])])
def test_a_newcomers_strength_is_its_own_news(rules, players, tmp_path):
    campaign = Campaign.create(tmp_path, players=players, rules=rules, seed="new")
    before = len(campaign.events())
    campaign.join("Gold", new=True)
    assert audiences(campaign.events()[before:], " ships") == [{"Gold"}]


@pytest.mark.parametrize("kept", [STORE, EXPORT])
@pytest.mark.parametrize("rules", ["sector-assault", "galactic"])
def test_events_of_format_1_stay_public_if_they_named_nobody(rules, kept, tmp_path):
    data = lzma.decompress((HERE / "format-1" / rules / kept).read_bytes())
    if kept == STORE:
        (tmp_path / FILE_NAME).write_bytes(data)
    else:
        Campaign.create(tmp_path, export=Source("export.toml", data.decode()))
    events = Campaign.open(tmp_path).events()
    assert any(each.public for each in events)
    assert not any(each.public and each.empires for each in events)


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("Red and Blue sent no orders, and will hold.", False),
        ("Red sent no orders, so the rules decide.", False),
        ("T3-1 is carried. Dice settle it at the end of turn 5.", False),
        ("T3-12 has waited as long as it may, so dice settle it.", False),
        ("Red takes Haven from Blue.", True),
    ],
)
def test_what_format_1_let_slip_is_left_to_the_referee(text, public):
    for rules, expected in (("conquest", public), ("galactic", True)):
        events = [{"turn": 3, "text": text, "empires": []}, {"turn": 3, "text": text, "empires": ["Red"]}]
        for upgrade in upgrades_for("events", 1):
            upgrade(events, {"rules": rules})
        assert [each["public"] for each in events] == [expected, False]


def test_the_history_gives_each_events_audience(gates):
    gates.leave("Green")
    gates.turn()
    events = json.loads(run("-C", gates.folder, "history", "--turn", "1", "--json").stdout)["events"]
    assert [(each["turn"], each["empires"], each["public"]) for each in events[:2]] == [
        (1, [], True),
        (1, ["Red"], False),
    ]

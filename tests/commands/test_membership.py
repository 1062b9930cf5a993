"""Joining, leaving and the empires that the caretaker always plays, in the toy rule set."""

import re
import tomllib

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from ftbridge import Campaign, Source
from ftbridge.links import Links
from tests import toy
from tests.cli.terminal import run
from tests.core.engine.test_runner import game
from tests.web.visiting import Visit, words


def waited_for(campaign):
    return [ask.empire for ask in Campaign.open(campaign.folder).waiting]


def test_nobody_waits_for_a_leaver_and_the_caretaker_fights_on_for_them(gates):
    gates.leave("green")
    assert (waited_for(gates), gates.status().data["caretaker"]) == (["Red", "Blue"], ["Green"])
    gates.submit_orders([toy.orders("Red"), toy.orders("Blue")])
    gates.turn(absent="wait")
    gates.turn()
    assert ["Green" in battle.empires for battle in gates.battles()] == [True]


def test_a_leavers_unrun_orders_give_way_to_the_caretakers_own(gates):
    gates.submit_orders([toy.orders("Green"), toy.orders("Red", 'challenge = "Blue"')])  # the caretaker never holds
    gates.leave("Green")
    assert [gates.handed_in(gates.ask(name)) is None for name in ("Green", "Red")] == [True, False]
    assert [each.empires for each in gates.events() if "will not run" in each.text] == [("Green",)]
    gates.turn()
    gates.turn()
    assert sum("Green" in battle.empires for battle in gates.battles()) == 1


def test_a_leave_in_an_older_history_keeps_the_orders_that_then_ran():
    runner = game()
    runner.play(journal.Orders({"empire": "Green", "challenge": "Red"}))
    runner.play(checked(journal.Leave, {"empire": "Green", "disband": False, "kind": "leave"}))
    runner.play(journal.Turn())
    assert runner.waiting == [Ask("Red", "reply")]


def test_decisions_that_are_all_the_caretakers_do_not_stop_the_turn(toy_rules, tmp_path):
    solo = Campaign.create(tmp_path, players=["Red"], caretaker=["Blue"], rules="duels")
    solo.submit_orders([toy.orders("Red", 'challenge = "Blue"'), toy.orders("Blue")])
    solo.turn(absent="wait")
    assert (solo.stage, solo.pending) == ("battles", ["T1-1"])


def test_a_player_takes_an_empire_back(gates):
    gates.leave("Green")
    gates.join("GREEN")
    assert (waited_for(gates), gates.caretaken) == (["Red", "Blue", "Green"], [])


def test_a_newcomer_is_asked_for_orders_at_once_and_it_all_survives_an_export(gates, tmp_path):
    gates.join("Fire & Fury <II>", new=True)
    gates.leave("Blue")
    assert waited_for(gates) == ["Red", "Green", "Fire & Fury <II>"]
    gates.autoplay(2)
    copy = Campaign.create(tmp_path / "copy", export=Source("export", gates.export()))
    assert (copy.status().data, copy.verify()) == (gates.status().data, [])


def test_disbanding_sends_back_only_the_orders_that_named_the_empire(gates):
    gates.submit_orders([toy.orders("Red", 'challenge = "Green"'), toy.orders("Blue", 'challenge = "Red"')])
    assert "The orders of Red no longer fit, and must be sent again." in gates.leave("Green", disband=True).lines
    assert waited_for(gates) == ["Red"]
    gates.undo()
    assert waited_for(gates) == ["Green"]


def test_a_slip_in_a_name_founds_no_empire(gates):
    gates.leave("Green")
    assert '"Green"' in toy.refusal(gates.join, "Gren")
    assert "already an empire called Green" in toy.refusal(gates.join, "green", new=True)
    assert "Red already has a player" in toy.refusal(gates.join, "Red")
    assert "plays Green already" in toy.refusal(gates.leave, "Green")
    assert "cannot be called" in toy.refusal(gates.join, "Nobody", new=True)
    assert '"Blue"' in toy.refusal(gates.leave, "Blu")
    assert Campaign.open(gates.folder).empires == ["Red", "Blue", "Green"]


def test_the_map_changes_only_between_turns_but_a_player_may_go_at_any_time(duelling):
    assert "only while a turn waits for orders" in toy.refusal(duelling.join, "Gold", new=True)
    assert "only while a turn waits for orders" in toy.refusal(duelling.leave, "Green", disband=True)
    duelling.leave("Green")
    duelling.turn(carry=True)
    assert "until there is a result for T1-2" in toy.refusal(duelling.leave, "Green", disband=True)


def test_a_setup_names_the_caretakers_empires(toy_rules, tmp_path):
    wrong, right = (Source("setup.toml", f'{toy.SETUP}caretaker = "{name}"\n') for name in ("Gren", "green"))
    assert re.search(r'line 5.*"Green"', toy.refusal(Campaign.create, tmp_path, setup=wrong))
    assert Campaign.create(tmp_path, setup=right).people == ["Red", "Blue"]


def test_a_leavers_link_opens_nothing_then_or_after_the_seat_is_taken(gates):
    referee, leaver = Visit(gates.folder), Visit(gates.folder, Links(gates.folder).player("Green"))
    assert leaver.get("home").status_code == 200
    referee.act("leave", empire="Green")
    assert leaver.get("home").status_code == 404
    assert "Link for Green" not in referee.get("referee/links").text
    referee.act("join", empire="Green")
    assert leaver.get("home").status_code == 404
    assert Visit(gates.folder, Links(gates.folder).player("Green")).get("home").status_code == 200


def test_the_referees_page_founds_an_empire_and_keeps_a_refused_name(gates):
    referee = Visit(gates.folder)
    refused = referee.act("join", empire="red", new="yes")
    assert (refused.status_code, 'value="red"' in refused.text) == (409, True)
    referee.act("join", empire="<Gold>", new="yes")
    assert "Disband &lt;Gold&gt;" in referee.get("referee/players").text


def test_the_commands(gates):
    run("-C", gates.folder, "leave", "Red")
    assert "orders template Blue" in run("-C", gates.folder, "join", "Gold", "--new").stdout
    run("-C", gates.folder, "leave", "Green", "--disband")
    assert "The caretaker plays Red." in run("-C", gates.folder, "status").stdout
    assert waited_for(gates) == ["Blue", "Gold"]


def test_a_draft_changes_nothing_and_can_be_handed_in_as_it_is(gates):
    draft = run("-C", gates.folder, "orders", "auto", "red").stdout
    rival = tomllib.loads(draft)["challenge"]
    assert f"##   Red challenges {rival}." in draft
    assert waited_for(gates) == ["Red", "Blue", "Green"]
    assert gates.submit_orders([Source("draft.toml", draft)]).lines == [f"Red challenges {rival}."]


def test_a_draft_replaces_a_players_own_orders_only_by_force(gates):
    gates.submit_orders([toy.orders("Red")])
    auto = ("-C", gates.folder, "orders", "auto", "Red", "--submit")
    assert "--force" in run(*auto, exits=1).stderr
    run(*auto, "--force")
    assert "challenge" in Campaign.open(gates.folder).handed_in(gates.ask("Red"))


def test_the_orders_page_takes_a_draft_onto_an_empty_list_only(gates):
    red = Visit(gates.folder, Links(gates.folder).player("Red"))
    assert red.post("orders/draft", turn="1", showing="a").status_code == 303
    assert re.search(r"Red challenges (Blue|Green)", red.get("orders").text)
    assert "left it alone" in words(red.post("orders/draft", turn="1", showing="b"))
    assert waited_for(gates) == ["Red", "Blue", "Green"]


@pytest.mark.parametrize(
    ("query", "cause"), [("tables=x", 'not "x"'), ("tables=0", "at least 1"), ("hours=nan", "nan")]
)
def test_the_referees_page_names_what_is_wrong_with_a_booking(duelling, query, cause):
    assert cause in words(Visit(duelling.folder).get(f"referee?{query}"))


def test_a_slip_of_the_caretakers_is_told_and_stops_no_turn(gates, monkeypatch):
    monkeypatch.setattr(toy.DuelsCaretaker, "orders", lambda *_: {"mend": 99})
    gates.leave("Green")
    (warning,) = gates.turn().warnings
    assert "orders for Green were refused" in warning
    assert gates.turn_number == 2


def test_a_disbanded_empires_name_is_not_given_out_again(gates):
    gates.leave("Green", disband=True)
    assert "was disbanded" in toy.refusal(gates.join, "green", new=True)
    assert "disbanded already" in toy.refusal(gates.leave, "Green")


def test_a_battle_that_cannot_wait_is_never_advised_to_be_carried(gates):
    gates.set_rule("carry-turns", "0")
    gates.submit_orders([toy.orders("Red", 'challenge = "Blue"')])
    gates.turn()
    gates.turn()
    gates.resolve(["T1-1"])  # the raid that follows is large enough to play
    assert [each["advice"] for each in gates.tonight().data] == ["play"]
    assert [each["advice"] for each in gates.tonight(away=["Red", "Blue"]).data] == ["dice"]
    assert "carry" not in run("-C", gates.folder, "turn", exits=1).stderr
    assert 'name="carry"' not in Visit(gates.folder).get().text

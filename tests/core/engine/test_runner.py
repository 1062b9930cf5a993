import tomllib

import pytest

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from tests.support import table
from tests.toy import SETUP, Duels


def game(**settings):
    return Runner.start(
        Duels, journal.Start(tomllib.loads(SETUP) | {"settings": settings}, {"dirtside": table("dirtside")})
    )


def challenged(**settings):
    runner = game(**settings)
    runner.play(journal.Orders({"empire": "Red", "challenge": "Blue"}))
    runner.play(journal.Turn())
    return runner


def duel(**settings):
    runner = challenged(**settings)
    runner.play(journal.Turn())
    return runner


def test_a_game_opens_waiting_for_everyones_orders():
    runner = game()
    assert (runner.game.turn, runner.stage) == (1, "orders")
    assert runner.waiting == [Ask("Red"), Ask("Blue"), Ask("Green")]


def test_empires_without_orders_hold_and_only_they_are_told():
    runner = game()
    runner.play(journal.Orders({"empire": "blue"}))
    runner.play(journal.Turn())
    assert runner.game.turn == 2
    assert [(event.text, event.empires, event.public) for event in runner.record.events] == [
        (f"{name} sent no orders, so any standing orders go on.", (name,), False) for name in ("Red", "Green")
    ]


def test_the_turn_stops_for_a_decision_and_takes_its_answer():
    runner = challenged()
    assert (runner.game.turn, runner.stage, runner.waiting) == (1, "decisions", [Ask("Blue", "reply")])
    runner.play(journal.Orders({"empire": "Blue", "fight": False}))
    runner.play(journal.Turn())
    assert (runner.game.turn, runner.pending) == (2, [])
    assert runner.game.balances["Blue"] == {"treasury": 500 + 100 - 30 + 100}


def test_an_unanswered_decision_takes_its_default():
    runner = duel()
    assert (runner.stage, runner.pending) == ("battles", ["T1-1"])


def test_only_the_empire_that_was_asked_may_answer():
    with pytest.raises(Refused, match=r"Green has no orders to give now\. The turn waits for others"):
        challenged().play(journal.Orders({"empire": "Green"}))


def test_orders_for_another_turn_are_refused():
    with pytest.raises(Refused, match="for turn 2, but it is turn 1"):
        game().play(journal.Orders({"empire": "Red", "turn": 2}))


def test_a_pending_battle_holds_the_turn():
    with pytest.raises(Refused, match="T1-1"):
        duel().play(journal.Turn())


@pytest.mark.parametrize("limit", [0, 1, 3])
def test_dice_settle_a_carried_battle_at_its_deadline_and_no_sooner(limit):
    runner = duel(carry_turns=limit)
    runner.play(journal.Turn(carry=True))
    for turn in range(2, 2 + limit):
        assert (runner.game.turn, runner.pending, runner.dice_deadline("T1-1")) == (turn, ["T1-1"], 1 + limit)
        runner.play(journal.Turn())
    assert [(each.battle.id, each.by_dice) for each in runner.record.settled] == [("T1-1", True)]
    assert runner.game.turn == 1 + limit, "the raid that follows holds the turn in which it was raised"
    assert [runner.battle(each).kind for each in runner.holding_the_turn] == ["ground"]


def test_results_are_still_taken_after_victory():
    runner = game()
    runner.game.state.realms["Green"].out = True
    for empire, rival in (("Red", "Blue"), ("Blue", "Red")):
        runner.play(journal.Orders({"empire": empire, "challenge": rival}))
    for entry in (journal.Turn(), journal.Turn(), journal.Result(Outcome("T1-1", "Red"))):
        runner.play(entry)
    runner.play(journal.Result(Outcome("T1-3", "Red", {"Blue/guard": Fate("destroyed")})))
    assert (runner.stage, runner.winners, runner.pending) == ("over", ["Red"], ["T1-2"])
    runner.play(journal.Result(Outcome("T1-2", None, {"Red/ship": Fate(marks={"hull": 2})})))
    assert runner.game.state.realms["Red"].hull_lost == 2
    with pytest.raises(Refused, match="over: Red won"):
        runner.play(journal.Turn())


def test_an_outcome_for_other_forces_is_refused():
    with pytest.raises(Refused, match="not in that battle"):
        duel().play(journal.Result(Outcome("T1-1", "Red", {"Green/ship": Fate("destroyed")})))


def test_the_caretaker_rolls_none_of_the_campaigns_dice():
    runner = game()
    runner.play(runner.caretaker_orders(Ask("Red")))
    assert (runner.record.rolls, runner.waiting) == ([], [Ask("Blue"), Ask("Green")])

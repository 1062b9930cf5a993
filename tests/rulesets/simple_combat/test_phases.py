"""The events of whole games, held against the state that they tell of."""

import pytest

from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.output.events import News
from ftbridge.commands import new


@pytest.fixture(scope="module", params=["fifty-points", "sector-assault"])
def played(request):
    runner = new.started(new.Beginning(players=["Red", "Blue"], rules=request.param), "events")
    while runner.winners is None and runner.game.turn < 40:
        play_turn(runner)
    return runner


def of_kind(runner, kind):
    return [each for each in runner.record.events if each.kind is kind]


def test_every_event_has_a_kind(played):
    assert of_kind(played, News.OTHER) == []


def test_the_last_conquest_of_a_system_names_its_holder(played):
    state = played.game.state
    if hasattr(state, "spaces"):
        held = {each.name: each.holder for each in state.spaces if each.holder}
    else:
        held = {each.name: each.owner for each in state.systems if each.owner}
    taken = {each.about["place"]: each.about["empire"] for each in of_kind(played, News.CONQUEST)}
    assert held
    assert held.items() <= taken.items()


def test_a_loss_in_battle_is_one_sides_and_is_told_to_both(played):
    sides = {e.about["battle"]: {e.about["empire"], e.about["other"]} for e in of_kind(played, News.BATTLE)}
    losses = [each for each in of_kind(played, News.LOSS) if "battle" in each.about]
    assert losses
    for loss in losses:
        assert loss.about["empire"] in sides[loss.about["battle"]] == set(loss.empires)

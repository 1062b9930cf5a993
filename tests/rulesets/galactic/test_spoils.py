import pytest

from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    begin,
    order,
    run,
    sample,
    won,
)


@pytest.mark.parametrize("team", [RED, BLUE])
def test_every_spoil_offered_can_be_taken(team):
    for index in range(9):
        runner = begin(sample(campaigns=2))
        won(runner, team)
        order(runner, team, spoils=[runner.rules.orders.choices(runner.view(team), runner.waiting[0])[index].example])
        for _ in ("spoils", "bases", "targets"):
            run(runner)
        assert (runner.stage, runner.rules.referee.faults(runner.game.state)) == ("orders", [])

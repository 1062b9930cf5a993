import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.galactic.series import open_campaign
from fleetthrust.rulesets.galactic.state import Planet
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    Game,
    Position,
    adjust,
    allow_in_a_system,
    begin,
    order,
    run,
    sample,
    war_of,
    won,
)


def test_two_dead_leaders_lose_and_both_at_once_draw():
    for losers, winners in (([BLUE], [RED]), ([RED, BLUE], [])):
        runner = begin(sample())
        for leader in (each for team in losers for each in war_of(runner).leaders(team)[:2]):
            leader.alive, leader.aboard = False, None
        run(runner)
        assert runner.winners == winners


def test_a_series_carries_prestige_points_and_a_gamble_forward():
    runner = begin(sample(campaigns=3))
    war = war_of(runner)
    won(runner, RED)
    with pytest.raises(Refused, match="Only the insurgent side"):
        order(runner, spoils=[{"spoil": "uprising", "planet": "Gantry"}])
    order(runner, spoils=[{"spoil": "gamble"}])
    for _ in ("spoils", "bases", "targets"):
        run(runner)
    assert (war.state.campaign, war.state.stage, war.state.hour) == (2, "war", 0)
    assert [each.prestige for each in war.forces.leaders] == [3, 3, 3, 1, 1, 1]
    assert [(each.victory_points, each.build_points) for each in war.state.teams.values()] == [(1, 1), (1, 0)]
    won(runner, BLUE)
    order(runner, BLUE, spoils=[{"spoil": "uprising", "planet": name} for name in ("Rimefast", "Gantry")])
    run(runner)
    assert (war.state.planets["Rimefast"].owner, war.state.planets["Gantry"].level) == (BLUE, 3)


def test_taking_the_hq_wins_and_it_loses_its_bonus():
    runner = begin(sample())
    adjust(runner, "owner", planet="Aurelmark", team=BLUE)
    run(runner)
    assert runner.winners == [BLUE]
    assert war_of(runner).full_sv(runner.game.state.planets["Aurelmark"]) == 110 + 50


def test_a_target_held_leads_any_victory_points():
    position = Position("Aurelmark", "Diadem")
    position.capture(RED, "Wildacre")
    position.war.state.teams[BLUE].victory_points = 9
    assert position.runner.rules.reports.scores(position.war.state) == {RED: (0, 1, 0), BLUE: (0, 0, 9)}


@pytest.mark.parametrize("most", [1, 2, 3])
def test_a_campaign_opens_with_as_many_fleets_at_the_hq_as_the_table_allows(most):
    game = Game(muster="built")
    allow_in_a_system(game.war, most)
    game.war.state.planets["Depot"] = Planet(3, "Depot", 6, 2, "commercial", owner="Red")
    game.war.state.teams["Red"].support = "Depot"
    fleets = [game.fleet("Red", "Tern Cruiser")[0] for _ in range(3)]
    open_campaign(game.war, game.ctx)
    assert [fleet.planet for fleet in fleets] == ["Home"] * most + ["Depot"] * (3 - most)

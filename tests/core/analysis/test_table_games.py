from dataclasses import replace

from fleetthrust.core.analysis.table_games import TableGames, game_shares
from fleetthrust.core.battle.plan import Plan
from tests.core.analysis.test_game_night import CLUB, battle


def planned(scenario, opening_odds, **forces):
    return replace(battle(1, **forces), plan=Plan(scenario, "", 8, opening_odds, []))


def test_a_week_counts_once_for_each_player_who_is_advised_to_play():
    first, second = TableGames(), TableGames()
    twice = [battle(1, Red=900, Blue=900), battle(2, Red=900, Pirates=400)]
    first.add_week(twice, [battle(3, Green=500, Gold=500)], CLUB)
    one_sided, too_long = battle(1, Red=2000, Blue=100), battle(2, Green=3000, Gold=3000)
    second.add_week([one_sided, too_long], [], CLUB)
    shares = game_shares([first, second])
    assert (shares.weeks_with_a_game, shares.weeks_without_side_games) == (4 / 8, 2 / 8)
    assert (shares.on_the_map, shares.close, shares.between_players) == (2, 1 / 2, 1 / 2)


def test_closeness_goes_by_the_opening_and_scenarios_by_the_naval_games():
    war = TableGames()
    naval = [planned("ambush", 1.51, Red=900, Blue=900), *[planned("convoy", 1.5, Red=1500, Blue=600)] * 2]
    ground = replace(planned("landing", 1, Red=900, Blue=900), kind="ground")
    war.add_week([*naval, ground], [planned("convoy-raid", 1, Green=500, Gold=500)], CLUB)
    shares = game_shares([war])
    assert shares.close == 3 / 4
    assert list(shares.naval_scenarios.items()) == [("convoy", 2 / 3), ("ambush", 1 / 3)]


def test_a_war_with_no_games_has_no_shares_of_them():
    shares = game_shares([TableGames()])
    assert (shares.weeks_with_a_game, shares.close, shares.naval_scenarios) == (0, None, {})

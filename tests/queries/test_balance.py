"""Playing one start many times, from Python."""

from itertools import islice

import pytest

from ftbridge import Campaign, Refused, Source
from tests import toy


def test_a_campaigns_start_plays_as_its_setup_does_and_nothing_changes(gates):
    own = Campaign.balance(gates.folder, games=3, turns=2).data
    assert own == Campaign.balance(setup=Source("setup.toml", toy.SETUP), games=3, turns=2).data
    assert (own["games"], own["turns"], [each["name"] for each in own["seats"]]) == (3, 2, ["Red", "Blue", "Green"])
    assert Campaign.open(gates.folder).step == 1


def test_only_the_games_that_were_watched_count(gates):
    assert (
        Campaign.balance(gates.folder, games=5, turns=1, watch=lambda games: list(islice(games, 2))).data["games"] == 2
    )


@pytest.mark.parametrize("also", [{"sample": "ember-reach"}, {"players": ["A", "B"]}, {"rules": "duels"}])
def test_two_starts_are_refused(gates, also):
    with pytest.raises(Refused, match="just one"):
        Campaign.balance(gates.folder, games=1, turns=1, **also)


@pytest.mark.parametrize(("side_games", "with_a_game"), [(True, 1), (False, 0)])
def test_every_seat_counts_as_a_player_who_can_be_offered_a_side_game(side_games, with_a_game):
    start = {"players": ["A", "B"], "settings": {"side-games": side_games}}
    games = Campaign.balance(**start, idle=["A", "B"], games=1, turns=1).data["table_games"]
    assert (games["weeks_with_a_game"], games["weeks_without_side_games"]) == (with_a_game, 0)

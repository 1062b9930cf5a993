import pytest

from fleetthrust.core.analysis.fairness import fairness, likely_range
from fleetthrust.core.analysis.trial_games import Trial


def game(winners, leaders="RRRR", battles=0):
    """A letter for each turn's leader; `=` is level."""
    return Trial("", ["R", "B"], winners and list(winners), battles, [["R", "B"] if e == "=" else [e] for e in leaders])


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    # The score method's examples in Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_the_likely_range_is_wilsons(wins, games, low, high):
    assert likely_range(wins, games) == pytest.approx((low, high), abs=0.00005)


@pytest.mark.parametrize(("leaders", "turn"), [("RRRR", 1), ("RBRR", 3), ("R=RR", 3), ("BBBB", 4), ("B", 1)])
def test_the_winner_leads_from_the_turn_after_the_last_that_it_was_not_alone_ahead(leaders, turn):
    assert game("R", leaders).led_from == turn


def test_only_a_game_with_one_winner_is_decided():
    found = fairness([game("R"), game("R"), game("B", "RRBB", 6), game("RB"), game([]), game(None, "RRRRRRRRRB", 9)])
    assert (found.games, found.decided, found.shared, found.unfinished) == (6, 3, 2, 1)
    assert [(seat.wins, seat.share, seat.ahead) for seat in found.seats] == [(2, 2 / 3, 0), (1, 1 / 3, 1)]
    assert (found.lengths, found.median_length, found.battles_a_turn) == ({4: 5, 10: 1}, 4, 15 / 30)
    assert found.leader_wins == {10: 2 / 3, 25: 2 / 3, 50: 2 / 3, 75: 1, 90: 1}


@pytest.mark.parametrize(("red", "blue", "favoured"), [(7, 3, []), (59, 41, []), (61, 39, ["R"]), (30, 70, ["B"])])
def test_a_seat_is_favoured_only_beyond_two_standard_errors(red, blue, favoured):
    found = fairness([game("R")] * red + [game("B")] * blue)
    assert found.favoured == favoured
    assert len(found.handicapped) == len(favoured)


def test_games_that_never_end_give_no_verdict():
    found = fairness([game(None)] * 50)
    assert (found.favoured, found.handicapped, found.led_from, found.leader_wins) == ([], [], None, {})

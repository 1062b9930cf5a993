"""Landings, and the fall of a territory."""

import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.conquest.combat import invasion
from fleetthrust.rulesets.conquest.state import World
from tests.rulesets.conquest.war_games import Skirmish, rolling


@pytest.mark.parametrize(("marines", "roll"), [(24, None), (25, 6), (57, 5), (100, 4), (150, 3), (200, 2), (999, 2)])
def test_marines_against_an_outpost(game, marines, roll):
    assert invasion.roll_needed(marines, 50, game.war.tables.conquest.war) == roll


def test_too_few_marines_are_refused_with_the_figure(game):
    game.fleet("Red", "Van", "0109", "Trooper", marines=249)
    with pytest.raises(Refused, match="at least 250 mass of marines, not 249"):
        game.order("Red", land=[{"fleet": "Van"}])


@pytest.mark.parametrize(
    ("setting", "face", "after"),
    [("survive", 3, ("Blue", 0)), ("survive", 4, ("Red", 100)), ("used-up", 4, ("Red", 0))],
)
def test_a_landing_at_two_to_one(setting, face, after):
    game = Skirmish(marines_after_victory=setting)
    game.fleet("Red", "Van", "0105", "Trooper", marines=120).landing = 100
    invasion.land_marines(game.war, rolling(face))
    post = game.state.worlds["Post"]
    assert ((post.owner, post.marines), post.yard, game.state.marines) == (after, 6, {"Van 1": 20})


def test_a_neutral_world_is_claimed_without_a_roll_once_only_one_side_lands(game):
    fleets = [game.fleet(name, name, "0102", "Trooper", marines=1) for name in ("Red", "Blue")]
    for landers, owner in ((fleets, None), (fleets[:1], "Red")):
        for fleet in landers:
            fleet.landing = 0
        invasion.land_marines(game.war, rolling())
        assert game.state.worlds["Waste"].owner == owner


@pytest.mark.parametrize(("held", "home", "winners"), [(11, "Red", ["Red"]), (10, "Red", None), (14, "Blue", None)])
def test_a_territory_falls_to_twelve_worlds_with_the_homeworld(game, held, home, winners):
    for n in range(14):
        game.state.worlds[f"W{n}"] = World(f"W{n}", f"05{n:02}", "colony", 100, "Red" if n < held else "Blue", "Blue")
    game.state.worlds["Azure"].owner = home
    invasion.fell_territories(game.war, rolling())
    assert (game.state.winners, game.state.worlds["Post"].owner) == (winners, None if winners else "Blue")

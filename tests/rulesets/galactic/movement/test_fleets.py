import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.galactic.movement.fleets import barred
from tests.rulesets.galactic.support import (
    RED,
    Game,
    allow_in_a_system,
    begin,
    numbered,
    order,
    run,
    sample,
    war_of,
)


@pytest.mark.parametrize(
    ("start", "end", "hours"), [(1, 4, 26), (1, 8, 8), (30, 34, 52), (27, 1, 18), (None, 5, 40), (27, 26, 0)]
)
def test_hours_in_hyperspace(start, end, hours):
    war = war_of(begin(sample()))
    assert war.hours_between(numbered(war).get(start), numbered(war)[end]) == hours


def test_the_clock_stops_at_an_arrival_and_a_fleet_reroutes_from_empty_space():
    runner = begin(sample())
    fleet = war_of(runner).fleets(RED)[0]
    order(runner, travel=[{"fleet": fleet.name, "to": "Wildacre"}])
    assert run(runner, hours=5) == 5
    order(runner, travel=[{"fleet": fleet.name, "to": "Chancery"}])
    assert run(runner) == 5 + (12 + 5) * 2
    assert fleet.planet == "Chancery"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"to": "Rimefast"}, "not one of this campaign's systems"),
        ({"to": "Wandering Muster"}, "Only Free Worlds can find"),
        ({"to": "Chancery", "arrive": 13}, "not before hour 14"),
    ],
)
def test_an_illegal_voyage_is_refused(change, cause):
    runner = begin(sample())
    with pytest.raises(Refused, match=cause):
        order(runner, travel=[{"fleet": war_of(runner).fleets(RED)[0].name, **change}])


@pytest.mark.parametrize("most", [1, 2, 3])
def test_as_many_fleets_may_travel_to_a_system_as_the_table_allows(most):
    game = Game()
    allow_in_a_system(game.war, most)
    fleets = [game.fleet("Red", "Tern Cruiser")[0] for _ in range(4)]
    for fleet in fleets:
        if not barred(game.war, fleet, game.war.state.planets["Away"]):
            fleet.planet = "Away"
    assert [fleet.planet for fleet in fleets].count("Away") == most

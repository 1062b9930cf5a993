"""Fair seats, and players who join and leave."""

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.ledger import balances_of, unspent
from fleetthrust.core.problems import Refused
from tests.rulesets.lightyear.support import begin, generated, play_week, sample


def war_of(runner):
    return runner.rules.war(runner.game.state)


def distances(war, empire, *, to_homes):
    home = war.capital_of(empire).at
    places = (name for name, each in war.state.systems.items() if bool(each.colony) == to_homes and name != home)
    return sorted(war.distance(home, each) for each in places)


@pytest.mark.parametrize("seats", range(2, 9))
def test_every_generated_seat_has_the_same_neighbourhood(seats):
    runner = begin(generated(seats, politics=False))
    war, sides = war_of(runner), min(2, seats - 1)
    assert len({tuple(distances(war, each, to_homes=True)[:sides]) for each in war.state.empires}) == 1
    for empire in war.state.empires:
        assert distances(war, empire, to_homes=False)[: sides + 1] == [4] + [8] * sides
        assert 900 < sum(each.design.cost for each in war.units_of(empire) if each.kind != "base") <= 1000


def test_the_sample_looks_the_same_from_both_sides():
    war = war_of(begin(sample()))
    one, other = war.state.empires
    assert distances(war, one, to_homes=False) == distances(war, other, to_homes=False)
    assert [each.design for each in war.units_of(one)] == [each.design for each in war.units_of(other)]


def test_the_leader_has_a_capital_and_the_most_colony():
    runner = begin(generated(3))
    state = runner.game.state
    for name, size in (("P1", 30), ("P2", 25)):
        war_of(runner).colonies_of(name)[0].colony.size = size
    state.empires["P1"].out = True
    scores = runner.rules.reports.scores(state)
    assert sorted(scores, key=scores.get) == ["P1", "P3", "P2"]


def test_a_newcomer_matches_the_median_empire_at_the_usual_distance():
    runner = begin(generated(3, politics=False))
    war = war_of(runner)
    play_week(runner)
    for name, tech, size, ships in (("P1", 3, 12, 1), ("P2", 4, 24, 3), ("P3", 6, 40, 9)):
        war.state.empires[name].tech, war.colonies_of(name)[0].colony.size = tech, size
        for _ in range(ships):
            war.add_unit(name, war.state.empires[name].designs["Bulwark"], war.capital_of(name).at)
    runner.play(journal.Join("Late"))
    assert (war.state.empires["Late"].tech, war.size_of("Late"), len(war.state.empires["Late"].officers)) == (4, 24, 4)
    assert 0 <= war.fleet_value("P2") - war.fleet_value("Late") < war.state.empires["Late"].designs["Lancer"].cost
    assert unspent(runner.game.balances, "Late") == unspent(runner.game.balances, "P2")
    assert set(distances(war, "Late", to_homes=True)[:2]) <= {15, 16}
    assert distances(war, "Late", to_homes=False)[:3] == [4, 8, 8]
    play_turn(runner)
    assert runner.rules.referee.faults(war.state) == []


def test_a_newcomer_starts_where_the_referee_says_if_that_is_free():
    runner = begin(sample())
    with pytest.raises(Refused, match="Tern League has a colony at Lantern"):
        runner.play(journal.Join("Late", "Lantern"))
    runner.play(journal.Join("Late", "keel"))
    assert war_of(runner).capital_of("Late").at == "Keel"


def test_a_disbanded_empire_leaves_a_neutral_colony_and_no_other_trace():
    runner = begin(generated(3, politics=False))
    state, war = runner.game.state, war_of(runner)
    home = war.capital_of("P1").at
    dealings = {"treaty": {"with": "P1", "terms": "peace"}, "gift": [{"to": "P1", "money": 5}]}
    research = {"research": {"dice": 1, "team": ["P2", "P1"], "repeat": True}}
    hostile = {"policy": {"declare": "war", "enemy": "P1"}, "move": {"force": "Scouts", "to": home}}
    play_week(runner, {"empire": "P2", **dealings, **research}, {"empire": "P3", **hostile})
    for _ in range(3):
        play_week(runner, {"empire": "P3", "posture": {"unit": "Scouts", "posture": "evade"}})
    runner.play(journal.Leave("P1", disband=True))
    assert "P1" not in repr({**vars(state), "numbered": None})
    assert (state.systems[home].colony.owner, unspent(runner.game.balances, "P1")) == ("Neutrals", 0)
    assert runner.rules.players(state) == ["P2", "P3"]
    before = dict(state.units)
    runner.play(journal.Join("Late"))
    assert war.capital_of("Late").at == home
    assert all(state.units[id] is unit for id, unit in before.items())
    play_turn(runner)
    assert (runner.rules.referee.faults(state), balances_of(runner.record.postings)) == ([], runner.game.balances)


def test_the_last_empire_left_wins_at_the_end_of_the_week():
    runner = begin(generated(2))
    runner.play(journal.Leave("P1", disband=True))
    play_turn(runner)
    assert runner.winners == ["P2"]

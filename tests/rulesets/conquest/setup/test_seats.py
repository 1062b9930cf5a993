"""Fair seats, and players who join and leave."""

from collections import Counter

import pytest

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.ledger import balances_of, unspent
from fleetthrust.core.problems import Refused
from fleetthrust.space.hexes import distance
from tests.rulesets.conquest.war_games import Skirmish, generated, sample, started


def homes(state):
    return {world.founder: world.hex for world in state.worlds.values() if world.kind == "homeworld"}


@pytest.mark.parametrize("players", range(2, 9))
def test_every_seat_is_as_far_from_its_neighbours_as_any_other(players):
    at = homes(started(generated(players)).game.state).values()
    nearest = {tuple(sorted(distance(home, other) for other in at)[1:3]) for home in at}
    assert (len(at), len(nearest)) == (players, 1)


@pytest.mark.parametrize("start", [generated(2), generated(3), generated(6), sample()])
def test_the_worlds_lie_alike_as_seen_from_every_homeworld(start):
    state = started(start).game.state
    owned = [world for world in state.worlds.values() if world.owner]
    seen = [sorted((distance(home, world.hex), world.kind) for world in owned) for home in homes(state).values()]
    assert all(each == seen[0] for each in seen)


def test_neither_the_order_of_battle_nor_a_retreat_goes_by_name_or_compass():
    attackers, retreats = Counter(), Counter()
    for run in range(40):
        game = Skirmish(f"lot {run}")
        game.state.hexes += ["0203", "0204", "0304"]
        game.state.worlds["Post"].hex = "0304"  # two steps from 0104, by either of the other new hexes
        runner = game.fleet("Blue", "Runner", "0104", "Escort", on_contact="retreat")
        game.fleet("Red", "Watch", "0104", "Escort", on_contact="loiter")
        game.turn()
        retreats[runner.hex] += 1
        for name in ("Red", "Blue"):
            game.fleet(name, "Van", "0107", "Escort", on_contact="attack").ships[0].id = name
        game.turn()
        attackers[game.battle.sides[0].empires[0]] += 1
    assert min(attackers["Red"], attackers["Blue"], retreats["0203"], retreats["0204"]) >= 10


def test_a_newcomer_has_a_whole_territory_and_the_median_forces():
    runner = started(generated(3))
    for _ in range(5):
        play_turn(runner)
    state, war = runner.game.state, runner.rules.war(runner.game.state)
    fleets = sorted(each["Fleet value"] for each in runner.rules.reports.figures(runner.view()).values())
    money = sorted(unspent(runner.game.balances, name) for name in state.empires)
    runner.play(journal.Join("Late"))
    assert (len(war.worlds_of("Late")), war.production("Late")) == (16, 2000)
    assert (
        fleets[1] - 28 < runner.rules.reports.figures(runner.view())["Late"]["Fleet value"] <= fleets[1]
    )  # less one scout
    assert unspent(runner.game.balances, "Late") == max(2000, money[1])
    assert sorted(distance(homes(state)["Late"], home) for home in homes(state).values())[1:3] == [7, 7]
    play_turn(runner)
    assert runner.rules.referee.faults(state) == []


@pytest.mark.parametrize(
    ("at", "refusal"),
    [
        ("Garcombe", "would overlap that of Regency. The nearest room is at"),
        ("4040", "would not touch the map"),
        ("0101", "would run off the grid"),
        ("Nowhere", 'no world or hex called "Nowhere"'),
    ],
)
def test_a_place_without_room_is_refused(at, refusal):
    with pytest.raises(Refused, match=refusal):
        started(sample()).play(journal.Join("Late", at))


def test_a_newcomer_starts_where_the_referee_says():
    runner = started(sample())
    runner.play(journal.Join("Late", "1116"))
    assert homes(runner.game.state)["Late"] == "1116"


def test_a_disbanded_empire_leaves_neutral_worlds_for_the_next_newcomer():
    runner = started(sample())
    state = runner.game.state
    runner.play(journal.Leave("League", disband=True))
    assert "League" not in repr({**vars(state), "numbered": None})
    assert sum(world.owner is None for world in state.worlds.values()) == 16
    assert unspent(runner.game.balances, "League") == 0
    runner.play(journal.Join("Late"))
    assert (state.worlds["Thornholt"].owner, len(state.worlds)) == ("Late", 48)
    play_turn(runner)
    assert (runner.rules.referee.faults(state), balances_of(runner.record.postings)) == ([], runner.game.balances)


def test_the_last_empire_left_wins_at_the_end_of_the_turn():
    runner = started(generated(2))
    runner.play(journal.Leave("P1", disband=True))
    play_turn(runner)
    assert runner.winners == ["P2"]

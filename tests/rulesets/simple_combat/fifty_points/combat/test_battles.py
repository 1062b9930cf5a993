"""Who leaves a square, what a battle that is called off leaves behind, and warnings of waste."""

import pytest

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.engine import journal
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.simple_combat.fifty_points import economy, grid
from fleetthrust.rulesets.simple_combat.fifty_points.orders.form import TurnOrders
from fleetthrust.rulesets.simple_combat.fifty_points.state import Standing
from tests.rulesets.simple_combat.fifty_points.test_rules import FLEET, at_a_system, context, start, turn
from tests.support import Loaded


def two_powers():
    return start("military", "covert", settings={"combat": "table"})


def held_by(runner, side):
    """A result from the table in which every ship survives."""
    runner.play(journal.Result(Outcome(runner.pending[0], side, {})))
    runner.play(journal.Turn())
    assert runner.rules.referee.faults(runner.game.state) == []


def test_a_beaten_defender_leaves_so_that_one_victory_opens_the_way_to_the_planet():
    runner, war = two_powers()
    system, _ = at_a_system(war, owner="B", route="talks", teams_lost=99)
    (guard,) = war.fleets("B")
    guard.square = system.square
    turn(runner, move={"unit": FLEET, "task": "bombard"})
    held_by(runner, "A")
    entry = war.state.powers["B"].entry
    assert grid.distance(guard.square, system.square) == 1
    assert grid.distance(guard.square, entry) == grid.distance(system.square, entry) - 1
    assert (system.claimant, war.state.powers["A"].experience, len(guard.ships)) == ("A", 1, 6)


@pytest.mark.parametrize(("winner", "squares"), [("B", ["C2", "C3"]), ("A", ["C3", "D4"])])
def test_the_loser_goes_back_the_way_it_came_and_is_not_fought_again(winner, squares):
    runner, war = two_powers()
    ours, theirs = war.state.fleets
    ours.square, theirs.square, theirs.to = "C2", "D4", "A1"
    turn(runner, move={"unit": FLEET, "to": "C3", "task": "attack"})
    held_by(runner, winner)
    if winner == "A":
        turn(runner, 4)
    assert ([ours.square, theirs.square], runner.pending) == (squares, [])
    assert war.state.powers[winner].experience == 1


def test_a_fleet_beaten_in_its_entry_square_still_leaves_it():
    runner, war = two_powers()
    ours, theirs = war.state.fleets
    ours.square = theirs.square
    turn(runner, move={"unit": FLEET, "task": "attack"})
    held_by(runner, "A")
    assert grid.distance(ours.square, theirs.square) == 1


def test_beaten_locals_and_their_satellites_do_not_fight_twice():
    runner, war = two_powers()
    system, _ = at_a_system(war, guards=[war.unnamed("Locals", "DD")], installations=[war.unnamed("Locals", "DS")])
    turn(runner, move={"unit": FLEET, "task": "bombard"})
    held_by(runner, "A")
    held_by(runner, "A")
    assert (war.defences(system), war.state.powers["A"].experience) == ([], 2)
    assert system.teams_lost > 0


def test_a_beaten_escort_leaves_its_freighters_to_the_hijacker():
    runner, war = two_powers()
    ours, theirs = war.state.fleets
    ours.square = theirs.square = "C3"
    theirs.ships.append(prize := war.commission("B", "FR"))
    turn(runner, move={"unit": FLEET, "task": "hijack"})
    held_by(runner, "A")
    assert (prize.owner, len(theirs.ships), grid.distance(theirs.square, "C3")) == ("A", 6, 1)


def test_dice_capture_nothing_in_a_small_battle_that_was_meant_for_the_table():
    for seed in "abcdefgh":
        runner, war = start(seed=seed, settings={"combat": "table"})
        _, fleet = at_a_system(war, guards=[guard := war.unnamed("Locals", "DD")])
        fleet.ships, guard.damage = fleet.of_class("CA")[:1], 10
        turn(runner, move={"unit": FLEET, "task": "bombard"})
        runner.play(journal.Resolve("T1-1"))
        assert not any("board" in each.text for each in runner.record.events)


def test_calling_off_a_fight_that_both_ordered_changes_nothing_and_the_turn_ends():
    runner, war = two_powers()
    for fleet in war.state.fleets:
        fleet.square, fleet.task = "C3", "attack"
    turn(runner)
    runner.play(journal.CallOff("T1-1", "a truce"))
    runner.play(journal.Turn())
    turn(runner)
    assert (runner.game.turn, runner.pending) == (3, [])
    assert [(each.square, len(each.ships)) for each in war.state.fleets] == [("C3", 6)] * 2
    assert [(each.experience, each.heavy_wins) for each in war.state.powers.values()] == [(0, 0)] * 2


@pytest.mark.parametrize(
    ("entry", "closed"),
    [(journal.CallOff("T1-1", "a slip"), False), (journal.Result(Outcome("T1-1", "Locals", {})), True)],
)
def test_an_assault_closes_a_system_to_talks_unless_it_is_called_off(entry, closed):
    runner, war = two_powers()
    system, _ = at_a_system(war, guards=[war.unnamed("Locals", "DD")])
    turn(runner, move={"unit": FLEET, "task": "assault"})
    runner.play(entry)
    runner.play(journal.Turn())
    assert (system.standings["A"], len(system.guards), system.teams_lost) == (Standing(closed=closed), 1, 0)


def warnings(runner, **orders):
    return runner.review(Ask("A"), checked(TurnOrders, {"empire": "A", **orders})).warnings


@pytest.mark.parametrize(
    "orders", [{"move": {"unit": FLEET, "to": "C3"}}, {"transfer": {"ships": "CA 3", "into": "Scouts"}}]
)
def test_breaking_off_work_on_a_yard_is_warned_of(orders):
    runner, _ = start()
    turn(runner, 2, move={"unit": FLEET, "task": "yard"})
    assert warnings(runner, move={"unit": FLEET, "task": "yard"}) == []
    (warning,) = warnings(runner, **orders)
    assert "2 turns" in warning


@pytest.mark.parametrize(("teams", "hopeless"), [(24, True), (23, False)])
def test_a_landing_that_no_roll_can_win_is_warned_of(teams, hopeless):
    runner, war = start()
    _, fleet = at_a_system(war, teams_lost=100 - teams)
    fleet.ships = fleet.of_class("CA")[:1]  # 4 parties, so 24 at best
    found = warnings(runner, move={"unit": FLEET, "task": "board"})
    assert ["4 parties" in each and "24 teams" in each for each in found] == [True] * hopeless


def test_a_queue_that_must_wait_is_given_once_with_its_whole_cost():
    runner, war = start()
    economy.open_yard(war, war.state.fleets[0], context(Loaded()))
    runner.game.balances["A"] = {"Yard 1": 15}
    (warning,) = warnings(runner, build=[{"design": "CV", "at": "Yard 1"}, *[{"design": "CA", "at": "Yard 1"}] * 2])
    assert "25 units" in warning

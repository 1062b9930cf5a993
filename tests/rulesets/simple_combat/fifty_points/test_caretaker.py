"""Fifty Points' caretaker and its seats, in small positions."""

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.simple_combat.fifty_points import grid
from fleetthrust.rulesets.simple_combat.fifty_points.state import Run, Standing, System
from tests.rulesets.simple_combat.fifty_points.test_rules import FLEET, start, turn


class Position:
    """A has a yard at its entry and no more to come. Its fleet is at E13, and there are only the systems given."""

    def __init__(self, doctrine="diplomatic"):
        self.runner, war = start(doctrine, "military")
        self.state = war.state
        self.state.powers["A"].entry, self.state.powers["B"].entry = "A13", "AD13"
        self.fleet, self.rival = self.state.fleets
        self.fleet.square, self.rival.square, self.state.systems = "A13", "AD13", []
        turn(self.runner, 3, move={"unit": FLEET, "task": "yard"})
        self.fleet.square, self.state.powers["A"].yards_built = "E13", 3

    @property
    def war(self):
        return self.runner.rules.war(self.state)

    def system(self, name, square, guards=(), owner=None, **facts):
        ships = [self.war.unnamed("Locals", kind) for kind in guards]
        route = owner and "talks"
        system = System(name, square, "West", owner, route, 3, guards=ships, standings={"A": Standing()}, **facts)
        self.state.systems.append(system)
        return system

    def freighter(self, name, square):
        return self.war.form_fleet("A", square, [self.war.commission("A", "FR")], name)

    def moves(self):
        entry = self.runner.caretaker_orders(Ask("A"))
        self.runner.play(entry)
        return {each["unit"]: (each["to"], each["task"]) for each in entry.orders.get("move", [])}


def test_the_fleet_passes_over_bad_odds_and_the_envoy_leaves_it_the_good():
    position = Position("covert")
    position.state.powers["A"].off_doctrine = ["one", "two"]
    position.system("Hard", "F13", ["CV"] * 3)
    position.system("Soft", "H13", ["CA"] * 3)
    position.freighter("Tern", "H14")
    assert position.moves() == {FLEET: ("Soft", "bombard"), "Tern": ("Hard", "subterfuge")}


@pytest.mark.parametrize(("doctrine", "task"), [("diplomatic", "subterfuge"), ("covert", "talks")])
def test_envoys_make_the_gains_off_doctrine(doctrine, task):
    position = Position(doctrine)
    position.system("Open", "H13")
    position.freighter("Tern", "H14")
    assert position.moves()["Tern"] == ("Open", task)


@pytest.mark.parametrize("name", ["Envoy 1", "Hauler 1", "Tern"])
def test_a_freighter_that_has_made_port_goes_home_whatever_it_is_called(name):
    position = Position()
    position.system("Port", "C13", owner="A")
    position.system("Open", "D13")
    position.state.runs[position.freighter(name, "C13").ships[0].id] = Run("1/1", landed=True)
    assert position.moves()[name] == ("A13", "hold")


@pytest.mark.parametrize(("cargo", "order"), [(None, ("Mine", "load")), ("ore", ("A13", "unload"))])
def test_a_freighter_hauls_between_the_refineries_and_the_yard(cargo, order):
    position = Position()
    position.system("Port", "B13", owner="A")
    position.system("Mine", "D13", owner="A", rich=True, refineries={"ore": 1, "crystal": 1})
    freighter = position.freighter("Tern", "D13" if cargo else "A13")
    position.state.cargo = {freighter.ships[0].id: cargo} if cargo else {}
    assert position.moves()["Tern"] == order


def test_it_clears_pirates_from_a_system_of_its_own():
    position = Position()
    position.system("Ours", "H13", owner="A", pirates=True)
    assert position.moves() == {FLEET: ("Ours", "clear")}


def test_it_invades_a_rival():
    position = Position()
    position.system("Theirs", "H13", owner="B")
    assert position.moves() == {FLEET: ("Theirs", "bombard")}


@pytest.mark.parametrize(("raided", "meets"), [("F13", "Raided"), ("K13", "Next")])
def test_it_meets_a_weaker_raider_there_or_at_the_next_system(raided, meets):
    position = Position()
    position.system("Raided", raided, owner="A")
    position.system("Next", "H13", owner="A")
    position.rival.square = raided
    position.rival.ships.pop()
    assert position.moves() == {FLEET: (meets, "attack")}


def test_it_falls_back_on_its_yard_from_a_stronger_fleet():
    position = Position()
    position.system("Theirs", "H13", owner="B")
    position.rival.square = "E13"
    position.rival.ships.append(position.war.commission("B", "CV"))
    assert position.moves() == {FLEET: ("A13", "hold")}


def test_a_battered_fleet_is_repaired_before_it_attacks():
    position = Position()
    position.system("Theirs", "H13", owner="B")
    position.fleet.square = "C13"
    for ship in position.fleet.ships[:2]:
        ship.damage = 10
    assert position.moves() == {FLEET: ("A13", "hold")}


@pytest.mark.parametrize("idle", ["A", "B"])
def test_it_beats_an_idle_power(idle):
    runner, _ = start("diplomatic", "covert", settings={"logs-needed": 0})
    while runner.winners is None and runner.game.turn < 120:
        play_turn(runner, [idle])
    assert runner.winners == [name for name in "AB" if name != idle]


def test_seats_draw_for_entries_and_doctrines():
    rules = start()[0].rules
    assert {start("covert", "military", seed=str(n))[1].state.powers["A"].entry for n in range(12)} == {"A13", "AD13"}
    dealt = {rules.setup.generate(list("ABC"), Dice(str(n), 0))["empires"][0]["doctrine"] for n in range(20)}
    assert dealt == {"diplomatic", "military", "covert"}


def test_the_leader_is_nearest_to_every_condition():
    runner, war = start("covert", "military", settings={"logs-needed": 0})
    war.state.powers["A"].convoys, war.state.powers["B"].convoys = 24, 6
    for system in war.state.systems[:9]:
        system.owner, system.route = "B", "force"
    assert runner.rules.reports.scores(war.state) == {"A": (100, 0), "B": (50 + 75, 9)}


@pytest.fixture
def under_way():
    runner, war = start("covert", "military")
    for _ in range(25):
        play_turn(runner)
    return runner, war


def test_a_newcomer_is_level_with_the_last(under_way):
    runner, war = under_way
    runner.play(journal.Join("C", "c 25"))
    a, b, c = war.state.powers.values()
    assert (c.doctrine, c.entry, c.experience) == ("diplomatic", "C25", min(a.experience, b.experience))
    assert len(war.colonies("C")) == min(len(war.colonies(name)) for name in "AB") > 0
    strengths = [war.combat.strength(war.ships(name)) for name in "ABC"]
    assert strengths[2] == pytest.approx((strengths[0] + strengths[1]) / 2, abs=10)
    assert runner.game.balances["C"] == {"Yard 1": 15}
    play_turn(runner)
    assert runner.rules.referee.faults(war.state) == []
    with pytest.raises(Refused, match=r"3 powers.*take over"):
        runner.play(journal.Join("D"))


def test_a_newcomer_enters_at_a_free_edge_away_from_the_others():
    runner, war = start()
    for at, cause in (("B2", "no square on the edge"), ("A13", "is taken")):
        with pytest.raises(Refused, match=cause):
            runner.play(journal.Join("B", at))
    runner.play(journal.Join("B"))
    assert grid.distance(war.state.powers["B"].entry, "A13") == 29


def test_disbanding_leaves_nothing_of_a_power(under_way):
    runner, war = under_way
    held = war.colonies("B")
    runner.play(journal.Leave("B", disband=True))
    assert {each.owner for each in held} == {None}
    assert "'B'" not in repr(war.state)
    assert not any(runner.game.balances["B"].values())
    play_turn(runner)
    assert runner.rules.referee.faults(war.state) == []

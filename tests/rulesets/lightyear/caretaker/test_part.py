"""The caretaker in small positions on the sample's map, and in whole games."""

import pytest

from fleetthrust.core.analysis.trial_games import play_out
from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from fleetthrust.rulesets.lightyear.economy import unrest
from fleetthrust.rulesets.lightyear.rules import LightYear
from fleetthrust.rulesets.lightyear.state import Colony, Design
from tests.rulesets.lightyear.support import TABLES, begin, context, generated, play_week, sample

TERN, OCHRE = "Tern League", "Ochre Crown"


class Position:
    """Two capitals, Lantern and Halyard, each 8 light years from Eddy. Only the units named are on the map."""

    def __init__(self, *units, **settings):
        setup = sample() | {"settings": {"politics": False, **settings}}
        setup["units"] = [each for each in setup["units"] if each["design"] == "Citadel"]
        for empire, count, design, at in units:
            setup["units"].append({"empire": empire, "design": design, "at": at, "count": count})
        self.runner = begin(setup)
        self.state, self.war = self.runner.game.state, self.runner.rules.war(self.runner.game.state)

    def week(self, *others):
        """The caretaker plays the Tern League. It gives its orders."""
        orders = self.runner.caretaker_orders(Ask(TERN)).orders
        play_week(self.runner, orders, *others)
        assert self.runner.rules.referee.faults(self.state) == []
        return orders

    def unit(self, name, owner=TERN):
        return next(each for each in self.war.units_of(owner) if each.name == name)

    def bound(self, name="Bulwark 1"):
        force = self.state.forces[self.unit(name).force]
        return force.trip.to if force.trip else force.at


def test_scouts_go_first_and_the_fleet_waits_for_their_word():
    game = Position((TERN, 2, "Picket", "Lantern"), (TERN, 3, "Bulwark", "Lantern"))
    game.week()
    assert {game.bound("Picket 1"), game.bound("Picket 2")} == {"Halyard", "Eddy"}
    assert (game.bound(), game.unit("Picket 1").posture) == ("Lantern", "evade")


@pytest.mark.parametrize(("guards", "to"), [(1, "Halyard"), (4, "Eddy")])
def test_it_goes_for_a_capital_only_at_good_odds(guards, to):
    game = Position((TERN, 4, "Bulwark", "Eddy"), (TERN, 1, "Picket", "Halyard"), (OCHRE, guards, "Bulwark", "Halyard"))
    game.state.systems["Eddy"].colony = Colony(TERN, 1)
    game.week()
    assert game.bound() == to


def test_it_keeps_the_range_to_come_back():
    game = Position((TERN, 4, "Bulwark", "Lantern"), (TERN, 1, "Picket", "Halyard"), (TERN, 1, "Picket", "Eddy"))
    game.week()
    assert game.bound() == "Eddy"  # Halyard is in range and unguarded, but the trip would be one way


@pytest.mark.parametrize(("enemies", "to", "posture"), [(2, "Eddy", "attack"), (4, "Lantern", "defence")])
def test_it_presses_a_battle_that_it_is_winning_and_leaves_one_that_it_is_not(enemies, to, posture):
    game = Position((TERN, 3, "Bulwark", "Eddy"), (OCHRE, enemies, "Bulwark", "Eddy"))
    game.runner.play(game.runner.caretaker_orders(Ask(TERN)))
    game.runner.play(journal.Turn())
    assert (game.bound(), game.unit("Bulwark 1").posture) == (to, posture)


def test_it_is_home_in_time_when_a_fleet_that_it_was_watching_slips_past():
    game = Position((TERN, 4, "Bulwark", "Eddy"), (TERN, 1, "Picket", "Halyard"), (OCHRE, 4, "Bulwark", "Halyard"))
    game.state.systems["Eddy"].colony = Colony(TERN, 1)
    game.week({"empire": OCHRE, "posture": {"unit": "Halyard Reserve", "posture": "evade"}})
    game.week({"empire": OCHRE, "move": {"force": "Halyard Reserve", "to": "Lantern"}})
    report = game.runner.rules.reports.briefing(game.runner.view(TERN), TERN)
    assert [each.table.rows for each in report.sections if each.title == "Last seen"] == [
        [[OCHRE, "Bulwark", "Halyard", 1, 4]]
    ]
    for _ in range(3):  # 16 light years take four weeks
        game.week()
    assert (game.unit("Bulwark 1").at, game.unit("Bulwark 1", OCHRE).at) == ("Lantern", "Lantern")


def test_it_invades_with_the_grunts_that_home_can_spare():
    units = [(3, "Bulwark", "Lantern"), (1, "Ferry", "Lantern"), (3, "Rifles", "Lantern"), (1, "Picket", "Eddy")]
    game = Position(*((TERN, *each) for each in units))
    game.state.systems["Eddy"].colony = Colony(OCHRE, 3)
    game.week()
    game.week()
    assert game.state.systems["Eddy"].colony.owner == TERN
    assert [game.unit(f"Rifles {number}").at for number in (1, 2, 3)] == ["Lantern", "Lantern", "Eddy"]


def test_a_builder_settles_the_system_behind_home():
    game = Position((TERN, 1, "Mason", "Lantern"))
    game.week()
    game.week()
    assert game.state.systems["Dunlin"].colony.owner == TERN


def test_a_cripple_leaves_a_fleet_that_carries_grunts_and_is_mended_at_home():
    game = Position((TERN, 2, "Bulwark", "Dunlin"), (TERN, 1, "Ferry", "Dunlin"), (TERN, 1, "Rifles", "Dunlin"))
    game.unit("Rifles 1").force = game.unit("Ferry 1").force
    game.unit("Bulwark 1").lost = game.unit("Bulwark 2").lost = 4
    for _ in range(3):
        game.week()
    assert (game.unit("Bulwark 1").lost, game.unit("Rifles 1").force) == (0, game.unit("Ferry 1").force)


@pytest.mark.parametrize(("modifier", "policy"), [(3, "squeeze"), (4, "none")])
def test_it_ends_a_policy_only_when_unrest_is_high(modifier, policy):
    game = Position()
    polity = game.state.empires[TERN].polity
    polity.policy, polity.modifier = "squeeze", modifier
    game.week()
    assert polity.policy == policy


@pytest.mark.parametrize(("setting", "at"), [("passive", "Dunlin"), ("caretaker", "Lantern")])
def test_rebels_move_only_under_the_setting_and_nobody_waits_for_them(setting, at):
    game = Position((TERN, 4, "Bulwark", "Dunlin"), (TERN, 1, "Picket", "Lantern"), **{"pirates-and-rebels": setting})
    game.state.systems["Dunlin"].colony = Colony(TERN, 2)
    unrest.separate(game.war, game.state.empires[TERN], context())
    play_turn(game.runner, idle=[TERN, OCHRE])
    assert game.runner.waiting == [Ask(TERN), Ask(OCHRE)]
    while game.runner.game.turn < 14 and game.runner.winners is None:
        play_turn(game.runner, idle=[TERN, OCHRE])
    assert game.unit("Bulwark 1", f"{TERN} Rebels").at == at


def test_pirates_leave_a_guarded_colony_for_an_open_one():
    game = Position((TERN, 3, "Bulwark", "Lantern"), **{"pirates-and-rebels": "caretaker"})
    unrest.raise_pirates(game.war, game.state.empires[TERN], context())
    game.state.systems["Dunlin"].colony = Colony(TERN, 2)
    orders = game.runner.caretaker_orders(Ask(f"{TERN} Pirates")).orders
    assert orders["move"] == [{"force": "Pirate Band", "to": "Dunlin"}]


def test_an_assault_and_a_prize_are_named_by_the_player():
    units = [(TERN, 1, "Ferry", "Halyard"), (TERN, 1, "Rifles", "Halyard")]
    game = Position(*units)
    post = game.war.add_unit(OCHRE, Design("Post", "base", 1, 1, 3), "Halyard")
    game.unit("Rifles 1").force = game.unit("Ferry 1").force
    action = {"force": "Halyard Reserve", "action": "assault", "base": f"{OCHRE}/Post 1"}
    for wrong, refusal in [({"action": "land"}, "Only an assault"), ({"base": "Post 9"}, "enemy base at Halyard")]:
        with pytest.raises(Refused, match=refusal):
            game.runner.play(journal.Orders({"empire": TERN, "action": action | wrong}))
    with pytest.raises(Refused, match='Did you mean "Mason"'):
        game.runner.play(journal.Orders({"empire": TERN, "prize": {"design": "Masson"}}))
    game.runner.play(journal.Orders({"empire": TERN, "action": action, "prize": {"design": "mason"}}))
    game.runner.play(journal.Turn())
    game.runner.play(journal.Result(Outcome(game.runner.pending[0], TERN, {})))
    game.runner.play(journal.Turn())
    assert [each.base for each in game.state.engagements.values()] == [post.id]
    assert game.state.empires[TERN].plans.prizes == ["Mason"]


@pytest.mark.parametrize(("idle", "winner"), [("P1", "P2"), ("P2", "P1")])
def test_it_beats_an_idle_empire(idle, winner):
    assert play_out(LightYear, journal.Start(generated(2), TABLES), 52, [idle]).winners == [winner]


def test_no_order_is_refused_or_drastic_under_the_other_rulings():
    rulings = {"budget-lock": False, "refuel": "base-only", "hidden-quality": True, "colony-limit": 1}
    runner = begin(generated(3, **rulings, **{"pirates-and-rebels": "caretaker", "build-time": "full-share"}))
    while runner.game.turn < 25 and runner.winners is None:
        play_turn(runner)
        assert runner.rules.referee.faults(runner.game.state) == []
    given = [each.orders for each in runner.record.entries if isinstance(each, journal.Orders)]
    assert {"build", "move", "colonise"} <= (used := {key for each in given for key in each})
    assert not used & {"scrap", "abandon", "mothball", "treaty", "gift", "policy"}
    assert "bombard" not in str(given)

"""The galactic caretaker and the seats, in small positions, and the resolver at long odds."""

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask, View
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.combat import engagements, invasion
from fleetthrust.rulesets.galactic.state import Voyage
from ftbridge import Campaign
from tests.rulesets.galactic.galactic_series import BLUE, RED, assert_all_works, begin, sample, war_of
from tests.rulesets.galactic.test_forces import Game, duel


class Position:
    """At hour 1. Red needs Chancery and Wildacre, and Blue needs Chancery and Drillfield."""

    def __init__(self, red, blue):
        self.runner = begin(sample())
        self.war = war_of(self.runner)
        self.war.state.hour = 1
        self.red, self.blue = (self.war.fleets(team)[0] for team in (RED, BLUE))
        self.red.planet, self.blue.planet = red, blue

    def capture(self, team, name):
        invasion.hand_over(self.war.state.planets[name], team)
        self.war.state.planets[name].captured = True

    def weaken(self, fleet):
        for ship in roster.ships_of(self.war, fleet):
            ship.damage = roster.design_of(self.war, ship).dur * 3 // 4

    def orders(self):
        entry = self.runner.caretaker_orders(Ask(RED))
        self.runner.play(entry)
        return entry.orders

    def goal(self):
        return next((each["to"] for each in self.orders().get("travel", [])), self.red.bound_for)


def test_it_lands_on_a_target_and_then_governs_it():
    position = Position("Wildacre", "Diadem")
    assert position.orders()["land"] == [{"fleet": position.red.name}]
    position.war.state.planets["Wildacre"].neutralised = True
    assert position.orders()["garrison"] == [{"planet": "Wildacre", "infantry": 1}]


def test_it_stands_in_the_way_of_a_rival_that_is_about_to_win():
    position = Position("Aurelmark", None)
    position.capture(BLUE, "Drillfield")
    position.war.state.teams[BLUE].targets[0] = "Anvilgate"
    position.war.state.planets["Anvilgate"].talked_down = 40  # so that it would fall on the landing
    position.blue.voyage = Voyage("Anvilgate", 14)
    assert position.goal() == "Anvilgate"


@pytest.mark.parametrize("weak", [True, False])
def test_it_attacks_a_fleet_on_its_last_target_only_at_good_odds(weak):
    position = Position("Wildacre", "Chancery")
    position.capture(RED, "Wildacre")
    if weak:
        position.weaken(position.blue)
    assert (position.goal() == "Chancery") == weak


def test_it_leaves_before_a_stronger_fleet_arrives():
    position = Position("Anvilgate", None)
    position.blue.voyage = Voyage("Anvilgate", 10)
    position.weaken(position.red)
    assert position.goal() != "Anvilgate"


def test_its_leaders_move_to_the_sturdiest_ship():
    boarded = Position("Aurelmark", "Diadem").orders()["board"]
    assert {(each["who"], each["unit"]) for each in boarded} == {("Bastion", "Gannet 1"), ("Herald", "Gannet 1")}


def test_it_builds_crews_and_commissions_more_fleets():
    runner = begin(sample())
    war = war_of(runner)
    for team in war.state.teams.values():
        team.targets = []  # so that nobody wins meanwhile
    while war.state.hour <= 168:
        play_turn(runner, [BLUE])
    fleets = war.fleets(RED)
    assert len(fleets) > 1
    assert not any(roster.cannot_jump(war, each) for each in fleets)


def test_round_by_round_it_withdraws_from_a_losing_battle():
    game, (fleet, _), _ = duel(blue=("Tern Cruiser", "Tern Cruiser"))
    game.round("Red", hold=True)
    game.round("Blue", hold=True)
    view = View("Red", 1, game.war.state, {})
    assert game.rules.caretaker.orders(view, Ask("Red", "round"), Dice("any", 1)) == {"withdraw": [fleet.name]}


def test_its_spoils_arm_its_best_base():
    runner = begin(sample(campaigns=2))
    runner.play(journal.Adjust("verdict", {"team": RED}, "a test"))
    runner.play(journal.Turn())
    assert runner.caretaker_orders(Ask(RED, "spoils")).orders["spoils"] == [{"spoil": "defence", "planet": "Aurelmark"}]


@pytest.mark.parametrize(("idle", "winner"), [(RED, BLUE), (BLUE, RED)])
def test_it_beats_an_idle_team(idle, winner):
    runner = begin(sample())
    while runner.winners is None and runner.game.turn < 52:
        play_turn(runner, [idle])
    assert runner.winners == [winner]


@pytest.mark.parametrize(("governing", "landing"), [(RED, BLUE), (BLUE, RED)])
def test_a_landing_does_not_stop_a_garrison_ordered_at_the_same_hour(governing, landing):
    position = Position(*("Chancery" if team == landing else "Anvilgate" for team in (RED, BLUE)))
    war, runner, planet = position.war, position.runner, position.war.state.planets["Chancery"]
    army = roster.new_force(war, governing, "Army", "army", planet.name, "ground")
    for who in ("governor", "infantry"):
        roster.enlist(war, governing, army.people, who, 1, 0)
    planet.neutralised = True
    runner.play(journal.Orders({"empire": governing, "garrison": {"planet": planet.name}}))
    runner.play(journal.Orders({"empire": landing, "land": [{"fleet": war.fleets(landing)[0].name}]}))
    runner.play(journal.Turn())
    assert planet.owner == governing


def test_a_generated_start_is_the_same_for_both_teams():
    rules = begin(sample()).rules
    for seed in "abcde":
        war = war_of(begin(rules.setup.generate(["Ash", "Birch"], Dice(seed, 0)) | {"rules": "galactic", "seed": seed}))
        picks = [[war.state.planets[name] for name in (t.hq, t.support, *t.targets)] for t in war.state.teams.values()]
        ash, birch = ([(war.sv(each), war.gc(each), each.leg) for each in own] for own in picks)
        assert ash == birch


def test_a_target_held_leads_any_victory_points():
    position = Position("Aurelmark", "Diadem")
    position.capture(RED, "Wildacre")
    position.war.state.teams[BLUE].victory_points = 9
    assert position.runner.rules.reports.scores(position.war.state) == {RED: (0, 1, 0), BLUE: (0, 0, 9)}


def test_a_third_team_is_told_to_take_over():
    with pytest.raises(Refused, match=r"two teams.*take over"):
        begin(sample()).play(journal.Join("Green"))


def test_disbanding_a_team_gives_the_series_to_the_other():
    runner = begin(sample(campaigns=3))
    play_turn(runner)
    runner.play(runner.caretaker_orders(Ask(RED)))
    runner.play(journal.Leave(BLUE, disband=True))
    state = runner.game.state
    assert (runner.winners, runner.game.balances[BLUE]) == ([RED], {"treasury": 0})
    assert BLUE not in repr((state.planets, state.teams, state.forces))
    assert runner.rules.referee.faults(state) == []


def test_all_can_still_be_read_after_a_team_is_disbanded(tmp_path):
    campaign = Campaign.create(tmp_path / "war", sample="broken-diadem", seed="seats")
    campaign.autoplay(3)
    campaign.leave(RED, disband=True)
    assert campaign.winners == [BLUE]
    assert_all_works(campaign, tmp_path / "copy")


def test_the_clock_runs_once_while_the_caretaker_takes_its_rounds(tmp_path):
    settings = {"battles": "orders", "muster": "ready-made"}
    campaign = Campaign.create(tmp_path, sample="broken-diadem", seed="solo", settings=settings)
    campaign.leave(BLUE)
    rounds = 0
    while campaign.turn_number < 12 and not campaign.view().state.endings:
        number, hour = campaign.turn_number, campaign.view().state.hour
        while campaign.turn_number == number:
            rounds += campaign.stage == "decisions"
            assert {ask.empire for ask in campaign.waiting} <= {RED}
            campaign.turn(absent="auto", options={"hours": 6})
        assert campaign.view().state.hour <= hour + 6
    assert rounds


@pytest.mark.parametrize("design", ["Pipit Corvette", "Tern Cruiser", "Basalt Dreadnought", "Hornbeam Bomber"])
@pytest.mark.parametrize("larger_comes", [0, 2], ids=["first", "second"])
def test_at_ten_to_one_the_larger_side_survives(design, larger_comes):
    """No dice are rolled once it is known who acts first, so one battle stands for a hundred."""
    game = Game()
    game.fleet("Red", *[design] * 10, arrived=larger_comes)
    game.fleet("Blue", design, arrived=1)
    engagements.raise_battles(game.war, game.ctx)
    outcome = game.rules.combat.resolve(game.war.state, "T1-1", game.ctx)
    assert outcome.held_by == "Red"
    assert sum(fate.status == "destroyed" for fate in outcome.fates.values()) <= 2


@pytest.mark.parametrize("larger_comes", [0, 2], ids=["first", "second"])
def test_at_ten_to_one_the_larger_army_survives(larger_comes):
    game = Game()
    for team, troops, hour in (("Red", 100, larger_comes), ("Blue", 10, 1)):
        army = roster.new_force(game.war, team, team, "army", "Home", "ground")
        army.arrived = hour
        game.enlist(team, army.people, "infantry", troops)
    engagements.raise_battles(game.war, game.ctx)
    assert game.rules.combat.resolve(game.war.state, "T1-1", game.ctx).held_by == "Red"

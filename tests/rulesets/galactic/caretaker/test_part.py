import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn
from fleetthrust.core.ruleset import Ask, View
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.state import Voyage
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    Position,
    begin,
    duel,
    play,
    sample,
    war_of,
)


@pytest.mark.parametrize(
    "settings", [{"campaigns": 3}, {"battles": "orders"}, {"campaigns": 2, "carry-over": "units-persist"}]
)
def test_caretakers_finish_a_generated_series(settings):
    setup = begin(sample()).rules.setup.generate(["Ash", "Birch"], Dice("deal", 0))
    runner = play(begin(setup | {"rules": "galactic", "seed": "deal", "settings": settings}))
    assert len(runner.game.state.endings) == settings.get("campaigns", 1)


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


@pytest.mark.parametrize("centres", [None, ["market"]])
def test_the_caretakers_draft_musters_a_fleet_with_captains_and_troops(centres):
    setup = sample(muster="built")
    if centres:
        setup["centres"] = [{"planet": name, "centres": centres} for name in ("Aurelmark", "Anvilgate")]
    runner = begin(setup)
    war = war_of(runner)
    assert {"build", "hire"} <= set(runner.caretaker_orders(Ask(RED)).orders)
    while war.state.hour <= 168:
        play_turn(runner, [BLUE])
    ships = [ship for fleet in war.fleets(RED) for ship in roster.ships_of(war, fleet)]
    assert {"governor", "infantry", "captain"} <= {who for ship in ships for who in roster.aboard(ship)}
    assert runner.game.balances[BLUE]["treasury"] == 20_000

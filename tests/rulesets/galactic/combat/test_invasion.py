import pytest

from fleetthrust.core.output.events import News
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.state import Force
from tests.rulesets.galactic.support import (
    BLUE,
    RED,
    Game,
    adjust,
    begin,
    order,
    run,
    sample,
    war_of,
)


def at_the_moon():
    setup = sample()
    setup["teams"][0]["targets"][1] = "Lampblack"
    runner = begin(setup)
    return runner, war_of(runner), runner.game.state.planets["Lampblack"]


def test_centres_are_limited_and_chosen_only_at_the_start():
    runner = begin(sample())
    with pytest.raises(Refused, match="room for 3 centres, not 4"):
        order(runner, centres=[{"planet": "Drillfield", "centres": ["academy"] * 4}])
    run(runner)
    with pytest.raises(Refused, match="only at the start"):
        order(runner, centres=[{"planet": "Drillfield", "centres": ["academy"]}])


def test_a_blockade_and_an_army_neutralise_in_96_hours_and_the_system_reverts_a_day_after_they_leave(monkeypatch):
    runner, war, moon = at_the_moon()
    fleet = war.fleets(RED)[0]
    fleet.planet = moon.name
    war.forces.groups["a"] = Force("a", "Army", RED, "army", moon.name, "ground", people={"infantry": 10})
    monkeypatch.setattr(roster, "action_points", lambda war, force: 25 if force is fleet else 10)
    run(runner, hours=1)
    assert war.sv(moon) == 35
    assert (run(runner), moon.neutralised, war.state.teams[RED].victory_points) == (96, True, 1)
    fleet.planet = war.forces.groups["a"].planet = "Aurelmark"
    assert (run(runner), war.sv(moon)) == (120, 70)


def test_a_garrison_needs_sv_0_and_the_infantry_that_it_names():
    runner, war, moon = at_the_moon()
    war.fleets(RED)[0].planet = moon.name
    with pytest.raises(Refused, match="still has 70 SV"):
        order(runner, garrison={"planet": moon.name})
    moon.neutralised = True
    with pytest.raises(Refused, match="999 infantry"):
        order(runner, garrison={"planet": moon.name, "infantry": 999})
    order(runner, garrison={"planet": moon.name})
    run(runner)
    assert (moon.owner, war.sv(moon), war.state.teams[RED].victory_points) == (RED, 70, 1)


def test_a_consular_and_two_advisors_take_288_hours_and_it_lasts(monkeypatch):
    runner, _, moon = at_the_moon()
    monkeypatch.setattr(roster, "diplomats", lambda war, team, name: 3 * ((team, name) == (RED, moon.name)))
    assert [run(runner), run(runner)] == [168, 288]
    monkeypatch.undo()
    run(runner, hours=48)
    assert moon.neutralised


def test_a_daily_blockade_cuts_again_every_24_hours(monkeypatch):
    runner = begin(sample(blockade="daily"))
    war_of(runner).fleets(RED)[0].planet = "Chancery"
    monkeypatch.setattr(roster, "action_points", lambda war, force: 25)
    assert run(runner) == 48  # 70 SV falls at the third cut


def test_a_world_with_no_ground_and_no_ship_goes_back():
    runner = begin(sample())
    for name in ("Cinder Shoals", "Scatterstone"):
        adjust(runner, "owner", planet=name, team=RED)
    run(runner)
    assert [runner.game.state.planets[name].owner for name in ("Cinder Shoals", "Scatterstone")] == [BLUE, None]


def test_a_conquest_names_the_taker_the_loser_and_the_place():
    game = Game()
    game.war.state.planets["Away"].neutralised = True
    _, ship = game.fleet("Red", "Tern Cruiser", at="Away")
    for who in ("governor", "infantry"):
        game.enlist("Red", ship.passengers, who, 1)
    assert game.order(garrison=[{"planet": "Away"}]) == ""
    conquests = [each.about for each in game.ctx.events if each.kind is News.CONQUEST]
    assert conquests == [{"empire": "Red", "other": "Blue", "place": "Away"}]

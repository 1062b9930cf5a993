from collections import Counter

import pytest

from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.problems import Refused
from fleetthrust.rulesets.galactic import roster
from fleetthrust.rulesets.galactic.economy import income
from fleetthrust.rulesets.galactic.state import Force
from tests.rulesets.galactic.galactic_series import BLUE, RED, begin, play, sample, war_of
from tests.support import SHARED, needs_shared


def numbered(war):
    return {each.number: each for each in war.state.planets.values()}


def unowned(planet_list=None):
    teams = [{"name": side, "side": side, "planets": [name]} for side, name in (("regime", "A"), ("insurgent", "B"))]
    text = "\n".join(planet_list or begin(sample()).rules.tables.galactic.planets)
    text += "\n98. A (I.1) -- Industrial\n99. B (I.1) -- Industrial"
    return war_of(begin({"rules": "galactic", "seed": "s", "teams": teams, "planet_list": text}))


def assert_the_totals(war):
    planets = list(war.state.planets.values())[:-2]
    assert len(planets) == 51
    assert Counter(each.level for each in planets) == {1: 3, 2: 10, 3: 21, 4: 11, 5: 6}
    sectors = {"agricultural": 12, "industrial": 16, "commercial": 9, "geological": 14}
    assert Counter(each.sector for each in planets) == sectors
    assert (sum(map(war.sv, planets)), sum(map(war.gc, planets))) == (3970, 18050)
    assert sum(each.leg for each in planets) == 374
    worth = {n: (war.sv(each), war.gc(each)) for n, each in numbered(war).items() if n in (1, 2, 5, 9, 27)}
    assert worth == {1: (110, 500), 2: (50, 150), 5: (20, 350), 9: (120, 400), 27: (70, 400)}


def test_the_bundled_planets_have_the_figures_of_the_rules():
    assert_the_totals(unowned())


@needs_shared
def test_the_original_list_loads_as_it_is_printed():
    text = next((SHARED / "seeds").glob("002_*")).read_text("utf-8")
    assert_the_totals(unowned(text.partition("GALACTIC ECONOMY")[0].splitlines()))


def order(runner, team=RED, **orders):
    runner.play(journal.Orders({"empire": team, **orders}))


def run(runner, **options):
    runner.play(journal.Turn(options=options))
    return runner.game.state.hour


def adjust(runner, what, **change):
    runner.play(journal.Adjust(what=what, change=change, reason="a test"))


def test_hq_support_leaders_and_victory_points_give_the_limit_and_income():
    runner = begin(sample() | {"centres": []})
    war = war_of(runner)
    war.state.teams[BLUE].targets[1] = "Wildacre"
    hq, support = numbered(war)[1], numbered(war)[9]
    assert (war.sv(hq), war.gc(hq), war.sv(support), war.gc(support)) == (210, 600, 140, 450)
    assert (war.unit_limit(RED), income.total_income(war, RED)) == (440, 1200)
    adjust(runner, "story", team=RED, words=9999)
    assert (war.unit_limit(RED), income.total_income(war, RED)) == (444, 1220)
    adjust(runner, "money", empire=RED, amount=19500 - runner.game.balances[RED]["treasury"])
    assert run(runner, hours=168) == 168
    assert runner.game.balances[RED]["treasury"] == 20000
    hq.centres = ["stronghold", "market"]
    assert (war.sv(hq), war.gc(hq)) == (260, 650)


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


def test_centres_are_limited_and_chosen_only_at_the_start():
    runner = begin(sample())
    with pytest.raises(Refused, match="room for 3 centres, not 4"):
        order(runner, centres=[{"planet": "Drillfield", "centres": ["academy"] * 4}])
    run(runner)
    with pytest.raises(Refused, match="only at the start"):
        order(runner, centres=[{"planet": "Drillfield", "centres": ["academy"]}])


def at_the_moon():
    setup = sample()
    setup["teams"][0]["targets"][1] = "Lampblack"
    runner = begin(setup)
    return runner, war_of(runner), runner.game.state.planets["Lampblack"]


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


def test_two_dead_leaders_lose_and_both_at_once_draw():
    for losers, winners in (([BLUE], [RED]), ([RED, BLUE], [])):
        runner = begin(sample())
        for leader in (each for team in losers for each in war_of(runner).leaders(team)[:2]):
            leader.alive, leader.aboard = False, None
        run(runner)
        assert runner.winners == winners


def won(runner, team):
    adjust(runner, "verdict", team=team)
    run(runner)


def test_a_series_carries_prestige_points_and_a_gamble_forward():
    runner = begin(sample(campaigns=3))
    war = war_of(runner)
    won(runner, RED)
    with pytest.raises(Refused, match="Only the insurgent side"):
        order(runner, spoils=[{"spoil": "uprising", "planet": "Gantry"}])
    order(runner, spoils=[{"spoil": "gamble"}])
    for _ in ("spoils", "bases", "targets"):
        run(runner)
    assert (war.state.campaign, war.state.stage, war.state.hour) == (2, "war", 0)
    assert [each.prestige for each in war.forces.leaders] == [3, 3, 3, 1, 1, 1]
    assert [(each.victory_points, each.build_points) for each in war.state.teams.values()] == [(1, 1), (1, 0)]
    won(runner, BLUE)
    order(runner, BLUE, spoils=[{"spoil": "uprising", "planet": name} for name in ("Rimefast", "Gantry")])
    run(runner)
    assert (war.state.planets["Rimefast"].owner, war.state.planets["Gantry"].level) == (BLUE, 3)


@pytest.mark.parametrize("team", [RED, BLUE])
def test_every_spoil_offered_can_be_taken(team):
    for index in range(9):
        runner = begin(sample(campaigns=2))
        won(runner, team)
        order(runner, team, spoils=[runner.rules.orders.choices(runner.view(team), runner.waiting[0])[index].example])
        for _ in ("spoils", "bases", "targets"):
            run(runner)
        assert (runner.stage, runner.rules.referee.faults(runner.game.state)) == ("orders", [])


@pytest.mark.parametrize(
    "settings", [{"campaigns": 3}, {"battles": "orders"}, {"campaigns": 2, "carry-over": "units-persist"}]
)
def test_caretakers_finish_a_generated_series(settings):
    setup = begin(sample()).rules.setup.generate(["Ash", "Birch"], Dice("deal", 0))
    runner = play(begin(setup | {"rules": "galactic", "seed": "deal", "settings": settings}))
    assert len(runner.game.state.endings) == settings.get("campaigns", 1)


def test_the_alternative_rulings_on_income_points_and_moons():
    runner = begin(sample(**{"income-scope": "all-owned", "vp-bonus": "piles-up", "moon-hop": "formula"}))
    war, usual = war_of(runner), war_of(begin(sample()))
    assert income.total_income(war, RED) - income.total_income(usual, RED) == 350 + 450  # Gantry and Outmarket
    assert war.hours_between(numbered(war)[27], numbered(war)[26]) == 28
    adjust(runner, "victory-points", team=RED, points=4)
    run(runner, hours=2 * 168)
    assert war.unit_limit(RED) == usual.unit_limit(RED) + 8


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


def test_taking_the_hq_wins_and_it_loses_its_bonus():
    runner = begin(sample())
    adjust(runner, "owner", planet="Aurelmark", team=BLUE)
    run(runner)
    assert runner.winners == [BLUE]
    assert war_of(runner).full_sv(runner.game.state.planets["Aurelmark"]) == 110 + 50

"""The standings, and what each viewer may learn from them."""

from collections import Counter
from copy import deepcopy

import pytest
import tomli_w
from markupsafe import escape

from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.story.standings import standings
from fleetthrust.story.story import Story
from ftbridge import Campaign, Source
from ftbridge.links import Links
from ftbridge.web.app import create_app
from tests.cli.terminal import at_battle
from tests.playing import SAMPLES
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, colony, play, setup_of, squadron

FIGURES = ("won", "lost", "drawn", "points_destroyed", "points_lost")
THREE = {
    "empires": [{"name": "Red"}, {"name": "Blue"}, {"name": "Green"}],
    "colonies": [*SMALL_MAP["colonies"], colony("Green", "Moss", "Marl", 6, yard=1000)],
}


def figures(found):
    return {each["empire"]: tuple(each[key] for key in FIGURES) for each in found.data}


def ranks(found):
    return {each.empire: each.rank for each in found.rows}


def source(**keys):
    return [Source("typed.toml", tomli_w.dumps(keys))]


def at_war(folder, news):
    """Red's two cruisers meet Blue's battleship and scout, far from Green."""
    fleets = [squadron("Red", "Lance", "1002", "2 x Cruiser"), squadron("Blue", "Wall", "1003", "Battleship", "Scout")]
    setup = setup_of(squadrons=fleets, fog=True, battle_news=news, turn_limit=24, **THREE)
    war = Campaign.create(folder, setup=source(**setup)[0])
    war.submit_orders(source(empire="Red", move=[{"unit": "Lance", "to": "1003"}]))
    war.turn()
    return war


def fight(war, held_by, *sunk, amend=False, damage=0):
    ships = [{"name": name, "status": "destroyed"} for name in sunk]
    ships += [{"name": "Lance 2", "hull_lost": damage}] * bool(damage)
    war.submit_results(source(battle="T1-1", held_by=held_by, ships=ships), amend)
    return war


def test_a_battle_counts_through_amending_and_undo(tmp_path):
    war, nothing = at_war(tmp_path / "war", "public"), (0, 0, 0, 0, 0)
    fight(war, "Red", "Wall 1", "Wall 2", "Lance 1")
    first = {"Red": (1, 0, 0, 521, 250), "Blue": (0, 1, 0, 250, 521), "Green": nothing}
    assert figures(war.standings()) == figures(war.standings("Green")) == figures(war.standings(public=True)) == first
    fight(war, "nobody", "Wall 2", amend=True)
    assert figures(war.standings()) == {"Red": (0, 0, 1, 21, 0), "Blue": (0, 0, 1, 0, 21), "Green": nothing}
    war.undo()
    assert figures(war.standings()) == first
    war.undo()
    assert set(figures(war.standings()).values()) == {nothing}


def test_a_private_battle_changes_nothing_for_those_who_were_not_in_it(tmp_path):
    one = fight(at_war(tmp_path / "one", "private"), "Red", "Wall 1", "Wall 2")
    other = fight(at_war(tmp_path / "other", "private"), "Blue", "Lance 1", "Lance 2")
    assert one.standings("Green") == other.standings("Green")
    assert one.standings(public=True) == other.standings(public=True)
    assert figures(one.standings("Blue"))["Red"] == (1, 0, 0, 521, 0)
    assert (ranks(one.standings())["Red"], ranks(other.standings())["Blue"]) == (1, 1)
    assert "Green" in one.standings("Green").note


def test_a_public_battle_does_not_show_the_survivors_damage(tmp_path):
    one = fight(at_war(tmp_path / "one", "public"), "Red", "Wall 2", damage=1)
    other = fight(at_war(tmp_path / "other", "public"), "Red", "Wall 2", damage=19)
    assert one.standings("Green") == other.standings("Green")
    assert one.standings(public=True) == other.standings(public=True)
    assert one.standings("Red") != other.standings("Red")


@pytest.mark.parametrize("fog", [True, False])
def test_fleet_value_breaks_a_tie_only_for_those_who_may_know_it(fog):
    runner = play(squadrons=[squadron("Blue", "Wall", "Tarn", "Battleship")], fog=fog).runner
    assert ranks(standings(runner, None)) == {"Blue": 1, "Red": 2}
    for seen in (standings(runner, None, "Red"), standings(runner, None, public=True)):
        assert list(ranks(seen).items()) == ([("Red", 1), ("Blue", 1)] if fog else [("Blue", 1), ("Red", 2)])
        assert ("500" in str(seen.data)) is not fog


def sink_all(state, owner):
    for each in [id for id, force in state.squadrons.items() if force.owner == owner]:
        del state.squadrons[each]


# Something of a rival's that is secret, and counts towards winning.
SECRETS = {
    "fleet-thrust": sink_all,
    "sector-assault": lambda state, owner: state.ships.pop(next(k for k, s in state.ships.items() if s.owner == owner)),
    "fifty-points": lambda state, owner: vars(state.powers[owner]).update(convoys=12, experience=17),
}


@pytest.mark.parametrize("rules", SECRETS)
def test_a_rival_s_secrets_move_only_the_referee_s_standings(rules, tmp_path):
    runner = Campaign.create(tmp_path / "war", players=["Red", "Blue"], rules=rules, seed="secrets")._now

    def seen():
        return deepcopy([standings(runner, None, "Red"), standings(runner, None, public=True), standings(runner, None)])

    before = seen()
    SECRETS[rules](runner.game.state, "Blue")
    assert [old == new for old, new in zip(before, seen(), strict=True)] == [True, True, False]


@pytest.mark.parametrize("rules", SAMPLES)
def test_every_rule_set_has_an_aim_and_shows_a_player_only_their_own_view(rules, tmp_path):
    war = Campaign.create(tmp_path / "war", sample=SAMPLES[rules], seed="standings")
    war.autoplay(6)
    public = war.standings(public=True)
    assert public.aim.startswith("To win")
    assert sorted(ranks(public)) == sorted(war.players)
    for empire in war.players:
        own, whole = war.standings(empire), war.rule_set.reports.aim(war.view().state)
        assert ranks(own) == ranks(public)
        from_view = war.rule_set.reports.aim(war.view(empire).state)
        for name, each in whole.progress.items():
            assert each.words
            assert (each.words, each.score) == (from_view.progress[name].words, from_view.progress[name].score)


def test_the_weeks_run_down_to_the_victor():
    game = play(colonies=[*SMALL_MAP["colonies"], colony("Blue", "Moss", "Marl", 1)], turn_limit=3)
    found = standings(game.runner, None)
    assert (found.clock, found.turns_left, found.time_left) == ("week 1 of 3", 3, "3 weeks left")
    assert standings(game.turn(2).runner, None).time_left == "the last week"
    found = standings(game.turn().runner, None, "Red")
    assert (found.clock, found.turns_left, found.over) == ("week 3 of 3", 0, True)
    assert [(each.empire, each.rank, each.winner) for each in found.rows] == [("Blue", 1, True), ("Red", 2, False)]
    endless = standings(play().runner, None)
    assert (endless.clock, endless.turns_left, "week" in endless.aim) == ("week 1", None, False)


@pytest.mark.parametrize(("limit", "leader"), [(0, "Red"), (24, "Blue")])
def test_a_lost_capital_counts_only_where_size_cannot_win(limit, leader):
    game = play(colonies=[*SMALL_MAP["colonies"], colony("Blue", "Moss", "Marl", 1)], turn_limit=limit)
    game.state.empires["Blue"].original_capital = False
    assert standings(game.runner, None).rows[0].empire == leader


@pytest.mark.parametrize("public", [True, False])
def test_fights_that_leave_only_events_count_for_those_who_hear_of_them(public):
    def told(kind, **about):
        return Event(1, "", ("Red", "Blue"), False, kind, Weight.NOTABLE, about)

    events = [
        told(News.LOSS, battle="T1-1", empire="Blue", points=3),
        told(News.PRIZE, battle="T1-1", empire="Blue", other="Red", points=2),
        told(News.RESULT, battle="T1-1", empire="Red", other="Blue"),
        told(News.RESULT, battle="T1-2", empire="Blue"),  # the last word counts
        told(News.RESULT, battle="T1-2"),
        told(News.LOSS, battle="T1-3", empire="Red", points=9),  # it is still being fought
    ]
    runner, story = play(**THREE).runner, Story([], public)
    whole = {"Red": (1, 0, 1, 3, 2), "Blue": (0, 1, 1, 2, 3), "Green": (0, 0, 0, 0, 0)}
    assert figures(standings(runner, story, "Blue", events=events)) == whole
    assert (figures(standings(runner, story, "Green", events=events)) == whole) is public


def test_simple_combat_s_own_fights_are_counted_once(tmp_path):
    war = Campaign.create(tmp_path / "war", players=["Red", "Blue"], rules="sector-assault", seed="s")
    war.autoplay(6)
    holders = Counter(each.text.partition(" holds ")[0] for each in war.events() if each.kind is News.RESULT)
    rows = war.standings().rows
    assert {each.empire: each.won for each in rows} == {name: holders[name] for name in ("Red", "Blue")}
    assert sum(each.points_lost for each in rows) > 0


def test_the_command_and_the_home_pages_show_them(tmp_path):
    club = at_battle(tmp_path / "tarn")
    club.run("rules", "set", "turn-limit", "24")
    club.run("resolve", "T1-1")
    rows = club.show("standings", "--as", "gold")
    assert [(each["empire"], each["rank"]) for each in rows] == [("Gold", 1), ("=Jade", 1)]
    assert [each["won"] + each["lost"] + each["drawn"] for each in rows] == [1, 1]
    assert "24 weeks left" in club.run("standings").stdout
    assert "Nobody" in club.run("standings", "--as", "Nobody", exits=1).stderr
    war, links, client = Campaign.open(club.folder), Links(club.folder), create_app(club.folder).test_client()
    jade = next(each.progress for each in war.standings().rows if each.empire == "=Jade")
    for page, sees_all in ((f"{links.referee()}/referee", True), (f"{links.player('Gold')}/home", False)):
        text = client.get(f"/{page}").text
        assert "Week 1 of 24" in text
        assert escape(war.standings().aim) in text
        assert (jade in text) is sees_all

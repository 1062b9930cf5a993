"""From choosing a game to Begin."""

import re

import pytest

from fleetthrust.core.problems import Refused
from fleetthrust.rulesets import RULE_SETS
from ftbridge import Campaign
from ftbridge.commands.new import Beginning, started
from ftbridge.start.games import game, games
from ftbridge.start.preview import preview
from tests.web.start.visitor import Starter
from tests.web.visiting import Visit, words


def worlds(chart):
    return {(each.place, each.owner): each.name for each in chart.markers if each.kind in ("world", "site")}


def test_fleet_thrust_comes_first_and_every_game_and_sample_is_described(referee):
    page = Visit(referee.folder).get().text
    assert re.findall(r'name="rules" value="([^"]+)"', page)[0] == "fleet-thrust"
    offered = re.findall(r'name="sample" value="([^"]+)"', page)
    assert (offered[0], sorted(offered)) == ("ember-reach", Campaign.samples())
    assert all(each.about.game and each.about.length and each.about.miniatures for each in games())


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_game_seats_as_many_as_it_says(rules):
    seats = game(rules).about.seats
    for count in (seats[0], seats[-1]):
        assert len(started(Beginning(players=list("ABCDEFGH"[:count]), rules=rules), "x").people) == count
    with pytest.raises(Refused):
        started(Beginning(players=list("ABCDEFGHI"[: seats.stop]), rules=rules), "x")


@pytest.mark.parametrize("choice", [*RULE_SETS, *Campaign.samples()])
def test_what_is_previewed_begins_with_its_places_renamed(referee, choice):
    if choice in RULE_SETS:
        referee.name("Red", "Blue", rules=choice, seed="x")
    else:
        referee.post(sample=choice)
    before, (one, other, third, *_) = worlds(preview(referee.draft).chart), referee.shown()["drawn"]
    names = {one: other, other: one, third: "Nova <Terra> & Co"}
    referee.rename(*names.values())
    seen = preview(referee.draft).chart
    assert referee.begin().status_code == 303
    campaign = Campaign.open(referee.folder)
    assert campaign.chart() == seen
    assert sorted(worlds(seen).values()) == sorted(names.get(name, name) for name in before.values())
    assert campaign.verify() == []


def test_a_renamed_capital_takes_its_militia_along_and_outlasts_another_map(referee):
    referee.name("Red", "Blue", seed="x")
    first = referee.shown()
    referee.rename("Terra", draw="1")
    assert referee.shown()["drawn"] != first["drawn"]
    referee.rename(draw="0")
    assert referee.shown()["drawn"] == first["drawn"]
    referee.rename(draw="1")
    referee.begin()
    assert "Terra Militia 1" in Campaign.open(referee.folder).unit_names("Red")


def test_an_empire_keeps_a_name_that_it_shares_with_a_renamed_place(referee):
    referee.name("Red", "Blue", rules="lightyear", seed="x")
    home = referee.shown()["drawn"][0]
    referee.name(home, "Blue", rules="lightyear", seed="x")
    assert referee.shown()["drawn"][0] == home
    referee.rename("Terra")
    referee.begin()
    assert Campaign.open(referee.folder).players == [home, "Blue"]


@pytest.mark.parametrize(("rules", "names"), [("conquest", ["Terra", "terra"]), ("galactic", ["Terra*"])])
def test_names_that_will_not_do_stay_in_their_boxes_and_nothing_begins(referee, rules, names):
    referee.name("Red", "Blue", rules=rules)
    referee.rename(*names)
    assert referee.begin().status_code == 409
    assert referee.shown()["place-0"] == names[0]
    assert not (referee.folder / "campaign.ftbridge").exists()


def test_names_colours_and_the_caretaker_reach_the_campaign_once(toy_rules, referee):
    fields = {"name": "Our <War>", "colour-s0": "teal", "caretaker-s2": "on"}
    referee.name("Fire & Fury <II>", "Blue, Inc", "Robots", "", rules="duels", **fields)
    assert not any("<II>" in referee.get(step).text for step in ("", "players", "map"))
    shown = referee.shown()
    assert [referee.post("map", **shown).status_code for _ in range(2)] == [303, 303]
    campaign = Campaign.open(referee.folder)
    assert (campaign.name, campaign.step, campaign.caretaken) == ("Our <War>", 1, ["Robots"])
    assert campaign.people == ["Fire & Fury <II>", "Blue, Inc"]
    assert campaign.colours["Fire & Fury <II>"] == "teal"
    assert referee.post(rules="conquest").status_code == 409


@pytest.mark.parametrize(
    ("names", "fields", "cause"),
    [
        (["Red"], {}, "2 to 8"),
        (["Red", "red"], {}, "Two empires"),
        (["Red", "Blue"], {"caretaker-s0": "on", "caretaker-s1": "on"}, "every empire"),
    ],
)
def test_seats_that_will_not_do_are_explained_and_kept(referee, names, fields, cause):
    referee.name(*names, **fields)
    page = referee.get(referee.get("map").location.split("start/")[1])
    assert cause in words(page)
    assert all(f'value="{name}"' in page.text for name in names)


def test_the_draft_and_its_map_survive_a_restart(referee):
    referee.name("Red", "Blue", rules="conquest")
    referee.rename("Terra", draw="2")
    assert Starter(referee.folder).shown() == referee.shown()
    assert referee.shown()["place-0"] == "Terra"


def test_trying_a_sample_loses_no_player(referee):
    referee.name("Red", "Blue")
    referee.post(sample="three-heirs")
    assert [each.name for each in referee.draft.seats] == ["Regency", "League", "Marches"]
    referee.post(rules="conquest")
    assert [each.name for each in referee.draft.seats] == ["Red", "Blue"]


def test_a_game_with_one_map_offers_no_other(referee):
    referee.name("Red", rules="sector-assault")
    assert "Draw another" not in referee.get("map").text

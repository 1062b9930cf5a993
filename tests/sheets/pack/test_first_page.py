import re
from dataclasses import replace
from itertools import combinations

import pytest

from fleetthrust.core.battle.plan import Mission, Plan, Terrain, Wave, Zone
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.set_up import layout
from ftbridge.sheets.pack.set_up_drawing import draw
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.pack.terrain_key import terrain_key
from ftbridge.sheets.paper import Paper
from tests.sheets.battles import landing, naval
from tests.sheets.pack.planned import EVERY, planned
from tests.sheets.pack.test_pack import pages
from tests.sheets.printing import as_pdf


def convoy():
    battle = naval()
    vigil, _, aerie, pike, _ = battle.units
    missions = [
        Mission(["Red"], "Stop <them>.", "None gets across.", "plunder", "300 points."),
        Mission(["Blue"], "Get across.", "Pike gets across.", "through", "She sails on.", [pike.id]),
    ]
    battle.plan = Plan("convoy", "The <long> way", 8, 1.4, missions, "They came. We ran.", score_lines=["Across"])
    battle.plan.zones = [Zone("set-up", 0, 0, 6, 48, ["Blue"]), Zone("objective", 60, 10, 6, 8, note="Gate")]
    battle.plan.terrain = [Terrain("dust", 30, 20, 12, 8), Terrain("road", 0, 0, 1, 1, path=[(0, 10), (72, 10)])]
    battle.plan.waves = [Wave(["Red"], 3, [vigil.id]), Wave(["Red"], 5, [aerie.id])]
    return battle


def overlap(a, b):
    return (
        min(a.x + a.width, b.x + b.width) - max(a.x, b.x) > 0.01 < min(a.y + a.height, b.y + b.height) - max(a.y, b.y)
    )


def test_the_first_page_has_the_whole_briefing_and_the_cards_say_their_parts():
    first, *rest = pages(as_pdf(pack_html(Pack(convoy(), "Test"))))
    wanted = [
        "The <long> way",
        "They came.",
        "Stop <them>.",
        "She sails on.",
        "Your mission ship: Pike",
        "after turn 8",
    ]
    assert [each for each in [*wanted, "Turn 3, Red: Vigil", "Across", "Gate"] if each not in first] == []
    assert "DSII" not in first
    cards = " ".join(rest)
    assert "On this table" in cards
    parts = {
        "Vigil": "Red First Arrives on turn 3",
        "Aerie": "Red First Arrives on turn 5",
        "Pike": "Blue First Mission ship",
    }
    assert all(
        f"{name} Lance · mass" in cards and part in cards.split(f"{name} Lance")[1].split("hull")[0]
        for name, part in parts.items()
    )
    assert (cards.count("Arrives on turn"), cards.count("Mission ship")) == (2, 1)


def test_a_copy_gives_the_turns_of_the_enemys_waves_but_not_who_is_in_them():
    waves = re.search(r'class="waves">(.*)</p>', pack_html(Pack(convoy(), "Test"), side="Blue"))[1]
    assert ("Turn 3" in waves, "Vigil" in waves) == (True, False)


def test_a_copy_does_not_give_the_sum_that_the_enemy_would_win():
    copies = [pack_html(Pack(convoy(), "Test"), side=side) for side in ("Red", "Blue")]
    assert [">Wins:</b> 300 points." in each for each in copies] == [True, False]
    assert "300 points" not in copies[1]


def test_a_platoon_held_back_by_the_plan_says_so():
    battle = landing()
    battle.plan = replace(convoy().plan, waves=[Wave(["Blue"], 4, ["b2/B"])])
    html = pack_html(Pack(battle, "Test"))
    assert "Forge Militia B." in html
    assert re.findall(r"(\w+)</text>\s*<text[^<]*arrives on turn (\d)", html) == [("Relics", "4")]


def test_the_key_measures_zones_and_terrain_in_the_units_asked_for():
    measures = [each.measures.replace("\xa0", "").replace("\xd7", "x") for each in terrain_key(convoy().plan, Units.CM)]
    assert measures == [
        "(0,0) to (15,122)",
        "(152.5,25.5) to (167.5,45.5)",
        "30.5 x 20.5 at (76,51)",
        "2.5 wide, through (0,25.5) (183,25.5)",
    ]


@pytest.mark.parametrize(("kind", "id"), EVERY)
@pytest.mark.parametrize(("units", "height"), [(Units.INCHES, 120), (Units.CM, 78)])
def test_every_zone_and_piece_has_a_label_and_none_is_over_another(kind, id, units, height):
    battle = planned(kind, id, ("The Free Worlds League of Outer Ember", "Marches"))
    labels = draw(layout(battle), units, 182, height).labels
    assert [(a.text, b.text) for a, b in combinations(labels, 2) if overlap(a.box, b.box)] == []
    texts = [label.text for label in labels]
    assert {str(number + 1) for number in range(len(battle.plan.terrain))} <= set(texts)
    assert all(any(zone.note in text for text in texts) for zone in battle.plan.zones)
    assert sum("sets up" in text for text in texts) == sum(zone.use == "set-up" for zone in battle.plan.zones)


@pytest.mark.parametrize(("kind", "id"), EVERY)
def test_every_briefing_fits_one_page_of_letter_paper(kind, id):
    html = pack_html(Pack(planned(kind, id), "Test"), Paper.LETTER)
    assert len(pages(as_pdf(html[: html.index('<section class="details')]))) == 1


@pytest.mark.parametrize("id", ["stern-chase", "cripple", "ambush"])
def test_no_rock_lies_in_the_first_move_of_ships_that_must_head_right(id):
    plan = planned("naval", id).plan
    lanes = [replace(zone, width=zone.width + 12) for zone in plan.zones if zone.heading == "right"]
    rocks = [each for each in plan.terrain if each.kind in ("moon", "asteroid", "asteroids")]
    corners = [replace(each, x=each.x - each.width / 2, y=each.y - each.height / 2) for each in rocks]
    assert lanes
    assert not any(overlap(rock, lane) for rock in corners for lane in lanes if lane.use == "set-up")

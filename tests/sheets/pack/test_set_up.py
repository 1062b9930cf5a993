import re
from dataclasses import replace
from itertools import combinations
from math import dist

import pytest

from fleetthrust.core.battle.model import Side
from ftbridge.queries.pack import Pack
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.set_up import layout
from ftbridge.sheets.pack.set_up_drawing import draw
from ftbridge.sheets.pack.table_units import Units
from tests.sheets.battles import ground, naval


def battle(scenario, *roles):
    return replace(naval(), scenario=scenario, sides=[Side([f"E{n}"], [], role) for n, role in enumerate(roles)])


def places(table):
    return {name: (zone.x, zone.y, zone.width, zone.height) for zone in table.zones for name in zone.empires}


def test_a_meeting_starts_within_6_of_each_short_edge_and_a_third_side_on_a_long_one():
    assert places(layout(battle("meeting", "", "", ""))) == {
        "E0": (0, 0, 6, 48),
        "E1": (66, 0, 6, 48),
        "E2": (18, 0, 36, 6),
    }


def test_a_defender_has_its_own_half_with_the_planets_and_attackers_share_the_far_edge():
    table = layout(replace(battle("assault", "attacker", "defender", "attacker"), planets=["A", "B", "C", "D"]))
    assert places(table) == {"E1": (0, 0, 36, 48), "E0": (72, 0, 0, 24), "E2": (72, 24, 0, 24)}
    assert [0 < marker.x < 36 for marker in table.terrain] == [True] * 4


def test_raiders_start_in_the_middle_with_the_pursuer_behind():
    raider, pursuer, _ = layout(battle("chase", "pursuer", "raider")).zones
    assert (*raider.empires, raider.x + raider.width / 2, raider.heading) == ("E1", 36, "right")
    assert (*pursuer.empires, pursuer.x) == ("E0", 0)


def test_eight_sides_each_have_ground_of_their_own():
    zones = layout(battle("meeting", *[""] * 8)).zones
    assert len(zones) == 8
    for a, b in combinations(zones, 2):
        assert a.x + a.width <= b.x or b.x + b.width <= a.x or a.y + a.height <= b.y or b.y + b.height <= a.y


def on_the_ground(scenario):
    return layout(replace(ground(), scenario=scenario))


@pytest.mark.parametrize(("scenario", "red"), [("attack", (66, 0, 6, 48)), ("landing", (48, 0, 24, 48))])
def test_a_defender_on_the_ground_has_two_thirds_and_all_the_objectives(scenario, red):
    table = on_the_ground(scenario)
    assert places(table) == {"Blue": (0, 0, 48, 48), "Red": red}
    assert sorted(x // 24 for x, _ in table.objectives) == [0, 1, 1]
    assert all(x - 12 >= 48 for x, _ in table.landings)


def test_an_encounter_has_an_objective_in_each_rear_area_and_the_rest_between():
    table = on_the_ground("encounter")
    assert places(table) == {"Red": (0, 0, 6, 48), "Blue": (66, 0, 6, 48)}
    assert sorted(x // 24 for x, _ in table.objectives) == [0, 1, 1, 1, 1, 2]
    assert all(dist(a, b) >= 6 for a, b in combinations(table.objectives, 2))
    labels = {label.text for label in draw(table, Units.CM, 122, 100).labels}
    assert {"Red sets up within 15 cm", "rear area, 61 cm"} <= labels


def test_an_unknown_scenario_has_no_drawing():
    assert 'class="drawing"' not in pack_html(Pack(replace(naval(), scenario="duel"), "Test"))


@pytest.mark.parametrize(("units", "lengths"), [(Units.INCHES, {"6 in", "48 in"}), (Units.CM, {"15 cm", "122 cm"})])
def test_distances_are_in_the_units_asked_for(units, lengths):
    assert lengths <= {label.text for label in draw(layout(battle("meeting", "", "")), units, 122, 100).labels}


def test_names_in_the_drawing_stay_text():
    html = pack_html(Pack(replace(naval(), planets=["<g>&Co"]), "Test"))
    assert {"&lt;g&gt;&amp;Co", "Red", "Blue"} <= set(re.findall(r">([^<]*)</text>", html))

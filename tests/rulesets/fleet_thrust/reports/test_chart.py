from fleetthrust.rulesets.fleet_thrust.economy.intelligence.state import Sighting
from ftbridge.sheets.maps.page import map_lines
from tests.rulesets.fleet_thrust.playing import brigade, play, squadron


def chart_of(game, viewer=None):
    return game.runner.rules.reports.chart(game.runner.view(viewer))


def marker(chart, name):
    return next(each for each in chart.markers if each.name == name)


def links(chart, kind):
    return {each.name: each.places for each in chart.links if each.kind == kind}


def test_systems_have_their_outer_hexes_and_colonies_their_owners():
    chart = chart_of(play())
    places = {each.id: (each.name, each.ground) for each in chart.places}
    assert [places[hex] for hex in ("0505", "0504", "1005")] == [
        ("Cinder", "centre"),
        ("Cinder.N", "region"),
        ("1005", "open"),
    ]
    forge = marker(chart, "Forge")
    assert (forge.place, forge.owner, forge.capital, forge.tags) == ("0505", "Red", True, ["size 6", "yard"])


def test_the_route_is_what_is_left_to_sail_and_the_supply_line_leads_from_home():
    game = play(squadrons=[squadron("Red", "Lance", "0505")])
    chart = chart_of(game.orders("Red", 'move = [{unit = "Lance", to = "0510"}]').turn(), "Red")
    assert links(chart, "route") == {"Lance": ["0507", "0508", "0509", "0510"]}  # thrust 4 sails two hexes a week
    assert links(chart, "supply") == {"Lance": ["0505", "0506", "0507"]}


def test_a_squadron_beyond_supply_is_cut_off_and_the_void_between_is_not_drawn():
    chart = chart_of(play(squadrons=[squadron("Red", "Lost", "900,900")]).turn(), "Red")
    assert marker(chart, "Lost").cut_off
    assert not links(chart, "supply")
    assert len(chart.places) == 4 * 7  # three systems, and the hexes about the squadron


def test_a_battle_is_marked_in_its_hex():
    game = play(squadrons=[squadron("Red", "Lance", "0909"), squadron("Blue", "Pike", "0909")]).turn()
    battle = marker(chart_of(game, "Blue"), "T1-1")
    assert (battle.kind, battle.place) == ("battle", "0909")


def test_a_sighting_has_its_age_and_is_on_its_own_players_map_only():
    game = play(fog=True).turn(3)
    game.state.empires["Red"].intelligence.sightings.append(Sighting(1, "1008", "Blue", "4 ships"))
    seen = marker(chart_of(game, "Red"), "3 weeks ago")
    assert (seen.kind, seen.place, seen.owner, seen.note) == ("sighting", "1008", "Blue", "4 ships")
    assert not [each for viewer in (None, "Blue") for each in chart_of(game, viewer).markers if each.place == "1008"]


def test_an_inset_has_ocean_holders_and_brigades():
    game = play(brigades=[brigade("Red", "Guards", "Forge/2")])
    game.colony("Forge").ocean, game.colony("Forge").holders = [7], {"3": "Blue"}
    lines = map_lines(chart_of(game))
    assert {"  Forge/7: ocean", "  Forge/3 - Blue ground", "  Forge/2 - Red ground; Red: Guards"} <= set(lines)


def test_a_players_chart_does_not_depend_on_where_an_unseen_enemy_is():
    near, far = (play(squadrons=[squadron("Blue", "Pike", hex)], fog=True) for hex in ("1507", "4040"))
    assert chart_of(near, "Red") == chart_of(far, "Red")
    assert chart_of(near) != chart_of(far)

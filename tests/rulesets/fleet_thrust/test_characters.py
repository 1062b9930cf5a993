import pytest

from fleetthrust.core.problems import Refused
from ftbridge.sheets.maps.page import map_lines, map_svg
from tests.rulesets.fleet_thrust.playing import SMALL_MAP, play


def chart_of(game, viewer=None):
    return game.runner.chart(game.runner.view(viewer))


def characters(game, viewer=None):
    chart = chart_of(game, viewer)
    return {place.name: place.character for part in (chart, *chart.insets) for place in part.places if place.character}


def given(system, planet, **more):
    [cinder, *systems], [forge, haven] = SMALL_MAP["systems"], SMALL_MAP["colonies"]
    systems = [cinder | {"character": system}, *systems]
    return play(systems=systems, colonies=[forge | {"character": planet, **more}, haven])


def test_every_player_sees_the_same_characters_every_week():
    game = play(fog=True)
    first = characters(game)
    assert {"Cinder", "Marl.N", "Forge/1", "Haven/7"} <= first.keys()
    game.orders("Red", "").orders("Blue", "").turn()
    assert characters(game) == characters(game, "Red") == first != characters(play(seed="another"))


@pytest.mark.parametrize("system", ["Rocks", "dust"])
def test_the_setup_may_give_them_and_changes_no_other(system):
    found, drawn = characters(given(system, ["marsh", "Desert"])), characters(play())
    assert [found[place] for place in ("Cinder", "Cinder.N")] == [system.lower()] * 2
    assert [found[place] for place in ("Forge/1", "Forge/2")] == ["marsh", "desert"]
    assert all(found[place] == drawn[place] for place in ("Forge/3", "Haven/1", "Tarn"))


def test_the_map_and_its_key_show_them():
    chart = chart_of(given("flare", "marsh"))
    lines = map_lines(chart)
    assert lines[lines.index("Cinder 0505") + 1].strip() == "flare star"
    assert any("1 marsh" in line for line in lines)
    assert ">marsh</text>" in map_svg(chart)


@pytest.mark.parametrize(("system", "planet"), [("marsh", []), ("dust", "rocks"), ("dust", ["town"] * 4)])
def test_a_character_that_cannot_be_is_refused(system, planet):
    with pytest.raises(Refused) as refusal:
        given(system, planet, hexes=3)
    [problem] = refusal.value.problems
    assert "character" in problem.path

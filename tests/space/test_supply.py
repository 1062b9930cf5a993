from fleetthrust.space.hexes import neighbours
from fleetthrust.space.starmap import StarMap, System
from fleetthrust.space.supply import supply_lines


def supply(*blocked, sources=("0303",), starmap=None):
    return supply_lines(starmap or StarMap(), set(sources), set(blocked), 10)


def test_a_colony_at_0303_supplies_0313_but_not_0314():
    assert (supply().length("0313"), supply().length("0314")) == (10, None)


def test_a_line_runs_from_the_unit_to_its_nearest_source():
    lines = supply(sources=("0303", "0310"))
    assert lines.line("0305") == ["0305", "0304", "0303"]
    assert lines.line("0309") == ["0309", "0310"]
    assert (lines.line("0303"), lines.line("5050")) == (["0303"], [])


def test_supply_goes_round_an_enemy_if_the_range_allows():
    assert (supply("0308").length("0312"), supply("0308").length("0313")) == (10, None)


def test_the_units_own_hex_never_blocks():
    assert supply("0313").length("0313") == 10


def test_a_surrounded_unit_is_cut_off():
    assert supply(*neighbours("0307")).length("0307") is None


def test_a_blockaded_planet_feeds_only_its_own_hex():
    assert supply("0303").lengths == {"0303": 0}


def test_by_lanes_one_enemy_at_the_lanes_end_cuts_the_line():
    starmap = StarMap([System("Near", "0303"), System("Far", "5050")], [("0304", "5049")], "lanes")
    assert supply(starmap=starmap).length("5050") == 3
    assert supply("5049", starmap=starmap).length("5050") is None

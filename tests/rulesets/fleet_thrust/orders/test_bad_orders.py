"""Bad setups and orders, handed in as files."""

import tomllib
from copy import deepcopy

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.problems import Refused
from ftbridge import Campaign, Source
from tests.rulesets.fleet_thrust.playing import brigade, setup_of, squadron

SETUP = setup_of(
    lanes=[["Cinder.NE", "Tarn.NW"]],
    sites=[{"name": "Marl", "at": "Marl"}],
    squadrons=[
        squadron("Red", "Lance", "Cinder", "2 x Cruiser", admiral="roll"),
        squadron("Red", "Lift", "Forge", "2 x Trooper"),
        squadron("Blue", "Axe", "0507", posture="raid"),
    ],
    brigades=[brigade("Red", "Foot", "Lift", general=1), brigade("Red", "Horse", "Forge/2")],
)
ORDERS = tomllib.loads("""
empire = "Red"
seat = "Forge"
treaty = [{with = "Blue", terms = "peace"}]
transfer = [{ships = ["Lance 1"], to = "Picket"}]
organise = [{unit = "Lance"}]
repair = [{unit = "Lance"}]
build = [{design = "Scout", at = "Forge", count = 2, pay = 10, squadron = "Lance"}, {design = "militia", at = "Forge"}]
move = [{unit = "Picket", to = "Marl", via = ["0507"], rounds = 2}, {unit = "Lance", chase = "Axe", target = "Axe"}]
embark = [{unit = "Horse", aboard = "Lift"}]
land = [{unit = "Foot", at = "Forge/1"}]
rename = [{unit = "Lance 2", name = "Vigil"}]
""")
NAMES = ["Red", "Blue", "Lance", "Lance 1", "Lift", "Foot", "Forge", "Haven", "Cinder", "Marl", "Fort", "Red/Lift"]
ODD = [
    "",
    "/",
    "Forge/0",
    "Forge/²",
    "Cinder.",
    "0000",
    "nobody",
    "[bold]",
    "x" * 80,
    0,
    -1,
    7,
    10**9,
    1.5,
    True,
    [],
    {},
]


def paths(data):
    entries = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [path for key, value in entries for path in [(key,), *((key, *rest) for rest in paths(value))]]


@st.composite
def spoilt(draw, good):
    data = deepcopy(good)
    for _ in range(draw(st.integers(1, 2))):
        *way, key = draw(st.sampled_from(paths(data)))
        holder = data
        for step in way:
            holder = holder[step]
        how = draw(st.sampled_from(["name", "name", "odd", "drop", "twice"]))
        if how == "drop":
            del holder[key]
        elif how == "twice" and isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        else:
            holder[key] = deepcopy(draw(st.sampled_from(ODD if how == "odd" else NAMES)))
    return source(data)


def source(data):
    return Source("mine.toml", tomli_w.dumps(data))


def assert_well_told(refusal):
    assert refusal.problems
    assert all(each.file == "mine.toml" and (each.line or len(each.path) < 2) for each in refusal.problems)


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    campaign = Campaign.create(tmp_path_factory.mktemp("orders") / "war", setup=source(SETUP))
    campaign.check_orders([source(ORDERS)])
    return campaign


def test_every_problem_in_orders_comes_at_once_with_line_and_nearest_name(campaign):
    text = """empire = "Red"
    move = [
      {unit = "Lanse", to = "Marl"},
      {unit = "Lift", to = "Tarm.N"},
    ]
    build = [
      {design = "Crusier", at = "Forge", name = "Vigil"},
      {design = "Scout", at = "Cinder"},
      {design = "Scout", at = "Forge", cuont = 2},
    ]
    rename = [{unit = "Vigil", name = "Watch"}]
    """
    with pytest.raises(Refused) as refusal:
        campaign.submit_orders([Source("red.toml", text)])
    told = [(each.line, each.nearest) for each in refusal.value.problems]
    assert told == [(3, "Lance"), (4, "Tarn.N"), (7, "Cruiser"), (8, "Forge"), (9, "count")]


def test_every_problem_in_a_setup_comes_at_once_and_nothing_is_made(tmp_path):
    text = """name = "Trial"
    empires = [{name = "Red"}]
    systems = [{name = "Cinder", hex = "0505"}]
    colonies = [{name = "Cindre", at = "Cindre", owner = "Red", size = 2}]
    designs = [{name = "Lance", mass = "big", hull = 9, thrust = 6, points = 100}]
    squadrons = [{name = "First", owner = "Rad", at = "Cinder", ships = [{design = "Lance"}]}]
    brigades = [{name = "Foot", owner = "Red", type = "reglar", at = "Cindre/1"}]
    """
    with pytest.raises(Refused) as refusal:
        Campaign.create(tmp_path / "war", setup=Source("setup.toml", text))
    told = [(each.line, each.nearest) for each in refusal.value.problems]
    assert told == [(4, "Cinder"), (5, None), (6, "Red"), (7, "regular")]
    assert not (tmp_path / "war").exists()


@settings(max_examples=120, derandomize=True, deadline=None)
@given(setup=spoilt(SETUP))
def test_a_spoilt_setup_is_refused_in_words_or_can_be_played(tmp_path_factory, setup):
    try:
        campaign = Campaign.create(tmp_path_factory.mktemp("setup") / "war", setup=setup, seed="spoilt")
    except Refused as refusal:
        assert_well_told(refusal)
    else:
        campaign.choices(campaign.empires[0])
        campaign.turn()
        assert campaign.verify() == []


@settings(max_examples=120, derandomize=True, deadline=None)
@given(orders=spoilt(ORDERS))
def test_spoilt_orders_are_refused_in_words_or_carried_out_in_full(campaign, orders):
    try:
        campaign.submit_orders([orders])
    except Refused as refusal:
        assert_well_told(refusal)
    else:
        lines = campaign.turn().lines
        faults = campaign.rule_set.referee.faults(campaign.view().state)
        campaign.undo()
        campaign.undo()
        assert faults + [line for line in lines if "could not be carried out" in line] == []

import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from fleetthrust.ships.design import Design
from fleetthrust.ships.drafting import price_lines
from fleetthrust.ships.system_text import read_system
from fleetthrust.ships.systems import KINDS
from fleetthrust.ships.tables import ship_tables
from tests.ships.fleet import DESIGNS, TABLES, attempt, design
from tests.support import table

SIDES = "b2 AP/FP/F, b2 F/FS/AS"
THREE_B3 = "b3 AP/FP/F, b3 FP/F/FS, b3 F/FS/AS"
TROOPER = "b1, 2 pds, fc, screen-1, craft-bay 20, troops 32"


@pytest.mark.parametrize(
    ("size_class", "mass", "points", "hull", "armour", "thrust", "systems"),
    [
        ("scout", 6, 21, 2, 0, 4, "b1, fc"),
        ("frigate", 18, 61, 5, 0, 6, "b2 FP/F/FS, 2 b1, pds, fc"),
        ("destroyer", 30, 100, 9, 0, 6, f"{SIDES}, 2 b1, 2 pds, fc"),
        ("escort cruiser", 64, 219, 19, 3, 4, f"b3 F, {SIDES}, b1, pt F, 3 pds, 2 fc, adfc, screen-1"),
        ("heavy cruiser", 80, 269, 24, 5, 4, f"b3 FP/F/FS, {SIDES}, b1, 2 pt F, 2 pds, 2 fc, screen-1"),
        ("battleship", 120, 406, 36, 5, 4, f"{THREE_B3}, b2 all, 2 b1, 2 pt F, 3 pds, 3 fc, screen-1"),
        ("battledreadnought", 140, 472, 42, 7, 4, f"{THREE_B3}, b2 all, 2 b1, pt F, 3 pds, 3 fc, screen-1, hangar"),
        (
            "superdreadnought",
            190,
            642,
            57,
            7,
            4,
            f"{THREE_B3}, 2 b2 all, 2 b1, 2 pt F, 4 pds, 3 fc, screen-1, 2 hangars",
        ),
        ("heavy carrier", 200, 690, 40, 12, 4, "2 b2 all, 2 b1, 4 pds, 2 fc, screen-2, 6 hangars"),
        ("transport", 120, 337, 24, 0, 2, TROOPER),
        ("transport", 120, 377, 24, 0, 2, f"{TROOPER}, 4 x dropship 5"),
    ],
)
def test_worked_designs(size_class, mass, points, hull, armour, thrust, systems):
    made = design(mass=mass, hull=hull, armour=armour, thrust=thrust, systems=systems.split(","))
    assert (made.points, made.size_class) == (points, size_class)
    assert sum(mass for _, mass, _ in price_lines(made, TABLES)) == mass


@pytest.mark.parametrize(("beams", "thrust", "points"), [(2, None, 214), (1, 1, 211)])
def test_the_worked_weapon_platform(beams, thrust, points):
    systems = ["beam-3 3 arcs", f"{beams} x beam-2 6 arcs", "smr", "4 x pds", "2 x fc", "adfc", "screen-2"]
    made = design(mass=60, hull=24, armour=6, thrust=thrust, base=True, systems=systems)
    assert (made.points, made.ftl) == (points, False)


@pytest.mark.parametrize(
    ("typed", "mass", "points"),
    [
        ("tug 50", 10, 20),
        ("tug 51", 11, 22),
        ("screen-1", 10, 30),
        ("screen-2", 20, 60),
        ("screen-1, spare-generator", 10, 30),
        ("firecon", 1, 4),
        ("adfc", 2, 8),
        ("pds", 1, 3),
        ("beam-1", 1, 3),
        ("beam-2 FP/F/FS", 2, 6),
        ("beam-2 all round", 3, 9),
        ("beam-3 F", 4, 12),
        ("beam-3 all", 9, 27),
        ("beam-4 F", 8, 24),
        ("beam-4 F/FS", 10, 30),
        ("beam-5 F/FS", 20, 60),
        ("pulse-torpedo F", 4, 12),
        ("pulse-torpedo FP/F/FS", 6, 18),
        ("needle-beam", 2, 6),
        ("submunition A", 1, 3),
        ("magazine 1, salvo-launcher FP/F/FS", 3, 9),
        ("magazine 3", 6, 18),
        ("magazine 2 er", 6, 18),
        ("magazine 2 + 1 er", 7, 21),
        ("salvo-rack", 4, 12),
        ("salvo-rack er", 5, 15),
        ("missile", 2, 6),
        ("nova-cannon", 20, 60),
        ("wave-gun", 12, 36),
        ("ortillery", 3, 9),
        ("minelayer 4", 6, 14),
        ("minesweeper", 5, 15),
        ("reflex-field", 20, 120),
        ("cloak", 20, 200),
        ("hangar", 9, 27),
        ("craft-bay 20", 30, 90),
        ("craft-bay 5", 8, 24),
        ("cargo 10", 10, 0),
        ("passengers 10", 10, 0),
        ("troops 32", 32, 0),
        ("cargo 1, tender 200", 0, 40),
        ("cargo 1, builder 201", 0, 41),
    ],
)
def test_the_last_system_on_a_mass_200_ship(typed, mass, points):
    def totals(systems):
        made = design(systems=systems)
        return sum(mass for _, mass, _ in price_lines(made, TABLES)), made.points

    *others, last = typed.split(",")
    with_it, without = totals([*others, last]), totals(others)
    assert (with_it[0] - without[0], with_it[1] - without[1]) == (mass, points)


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ({"mass": 25}, ("FTL", 3, 6)),  # 2.5 goes up, where round() would give 2
        ({"mass": 4, "hull": 1}, ("FTL", 1, 2)),
        ({"mass": 30, "thrust": 3}, ("thrust-3", 5, 10)),
        ({"streamlining": "Partial"}, ("partial streamlining", 5, 10)),
        ({"streamlining": "full"}, ("full streamlining", 10, 20)),
        ({"mass": 30, "systems": ["screen-1"]}, ("screen-1", 3, 9)),
        ({"mass": 30, "systems": ["screen-2"]}, ("screen-2", 6, 18)),
        ({"mass": 70, "hull": 7, "systems": ["screen-2"]}, ("screen-2", 7, 21)),
        ({"systems": ["reflex field"]}, ("reflex-field", 10, 60)),
        ({"mass": 10, "systems": ["cloak"]}, ("cloak", 2, 20)),
    ],
)
def test_shares_of_the_ships_mass(keys, line):
    assert line in price_lines(design(**{"mass": 50, "hull": 5, "systems": []} | keys), TABLES)


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("standard", 18),
        ("Interceptors", 18),
        ("fast", 24),
        ("attack fighters", 24),
        ("Long Range", 24),
        ("torpedo", 36),
        ("heavy", 30),
        ("2 x heavy", 60),
    ],
)
def test_fighters_are_priced_apart(typed, points):
    made = design(systems=["2 x hangar"], fighters=typed)
    assert (made.points, made.fighter_points) == (200 + 40 + 40 + 54, points)


@pytest.mark.parametrize(
    ("typed", "count", "label"),
    [
        ("2xBeam 1", 2, "beam-1"),
        ("B1 x3", 3, "beam-1"),
        ("2 \u00d7 Class-2 batteries (fs, f, fp)", 2, "beam-2 FP/F/FS"),
        ("class 3 beam AP-FP-F", 1, "beam-3 AP/FP/F"),
        ("beam-2 360", 1, "beam-2 all round"),
        ("3 Pulse Torpedoes fore", 3, "pulse-torpedo F"),
        ("Point Defense", 1, "pds"),
        ("2 Fire Controls", 2, "firecon"),
        ("level 2 screens", 1, "screen-2"),
        ("ER salvo missile rack", 1, "salvo-rack ER FP/F/FS"),
        ("mag 2 extended range", 1, "magazine 2 ER"),
        ("magazine 2 salvoes and 1 ER", 1, "magazine 2 + 1 ER"),
        ("32 troops", 1, "troops 32"),
        ("bay for 20 mass", 1, "craft-bay 20"),
    ],
)
def test_systems_as_players_say_them(typed, count, label):
    entry = read_system(typed, TABLES)
    assert (entry.count, entry.label) == (count, label)
    assert read_system(label, TABLES).label == label


@pytest.mark.parametrize(
    ("keys", "path", "words"),
    [
        ({"systems": ["beam-2"]}, ("systems", 0), "needs its arcs"),
        ({"systems": ["beam"]}, ("systems", 0), "needs its class"),
        ({"systems": ["pds", "beam-2 F/FS"]}, ("systems", 1), "covers 3 or 6"),
        ({"systems": ["beam-3 FP/FS"]}, ("systems", 0), "not adjacent"),
        ({"systems": ["beam-3 F/F"]}, ("systems", 0), "twice"),
        ({"systems": ["beam-3 FX"]}, ("systems", 0), 'the arc "FX"'),
        ({"systems": ["pt all"]}, ("systems", 0), "covers 1, 2 or 3"),
        ({"systems": ["nova A"]}, ("systems", 0), "dead ahead"),
        ({"systems": ["screen-3"]}, ("systems", 0), "from 1 to 2"),
        ({"systems": ["2 x screen-1"]}, ("systems", 0), "several screens"),
        ({"systems": ["999999999 x pds"]}, ("systems", 0), "count from 1"),
        ({"systems": ["troops 1,5"]}, ("systems", 0), "digits alone"),
        ({"systems": ["pds 2"]}, ("systems", 0), "more than it needs"),
        ({"systems": ["armour 4"]}, ("systems", 0), "armour = 4"),
        ({"systems": ["sml"]}, ("systems", 0), "needs a magazine"),
        ({"systems": ["sml M2", "magazine 1"]}, ("systems", 0), "end at M1"),
        ({"systems": ["tender 200"]}, ("systems", 0), "needs a hold"),
        ({"systems": ["spare-generator"]}, ("systems", 0), "needs a screen"),
        ({"systems": ["tug 50"], "ftl": False}, ("systems", 0), "FTL"),
        ({"systems": ["dropship 5"]}, ("systems", 0), "craft-bay 5"),
        ({"systems": ["cargo 161"]}, ("mass",), "come to 201, which is 1 too many"),
        ({"systems": [], "hull": 19}, ("hull",), "at least 20"),
        ({"systems": ["hangar"], "fighters": ["2 x fast"]}, ("fighters",), "2 fighter groups but 1 hangar"),
        ({"systems": [], "points": 5}, ("points",), "both"),
        ({"systems": [], "troops": 5}, ("troops",), '"troops 5"'),
        ({}, (), "either"),
        ({"points": 5, "thrust": None}, (), "thrust"),
        ({"points": 5, "troops": 181}, ("mass",), "201"),
        ({"points": 5, "base": True, "ftl": True}, ("ftl",), "no FTL"),
    ],
)
def test_a_faulty_design_is_told_why(keys, path, words):
    made, [problem] = attempt(**keys)
    assert made is None
    assert problem.path == path
    assert words in problem.message


def test_every_problem_comes_at_once_with_the_nearest_name():
    _, problems = attempt(hull=1, systems=["2 x firecno", "pluse torpedo F", "cargo 500"], fighters=["hevy"])
    assert [(problem.path, problem.nearest) for problem in problems] == [
        (("hull",), None),
        (("systems", 0), "firecon"),
        (("systems", 1), "pulse-torpedo"),
        (("fighters", 0), "heavy"),
        (("mass",), None),
    ]


SCRAPS = [
    "0",
    "1",
    "2",
    "3",
    "x",
    "er",
    "m",
    "F",
    "A",
    "arcs",
    "all",
    "class",
    ":",
    "heavy",
    "/",
    "+",
    "\u00b2",
    "\u0663",
    "<b>",
]


@settings(deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*KINDS, *TABLES.systems]) | st.sampled_from(SCRAPS), min_size=1, max_size=5))
def test_any_line_makes_a_design_or_a_problem(words):
    made, problems = attempt(systems=[" ".join(words)])
    assert (made is None) == bool(problems)


def test_each_physical_system_has_its_own_id():
    made = design(thrust=2, systems=["2 x beam-1", "troops 30", "screen-2", "pds", "2 x sml", "2 x magazine 1"])
    assert " ".join(made.breakable) == "W1 W2 S1 S2 P1 W3 W4 M1 M2 T1 T2 T3 T4 D1 D2 FTL"
    assert [hold.rating for hold in made.of_kind("troops")] == [8, 8, 7, 7]
    assert [launcher.magazine for launcher in made.of_kind("salvo-launcher")] == ["M1", "M2"]
    assert list(design(thrust=1, ftl=False, points=9).breakable) == ["D2"]


def test_what_counts_as_armed():
    assert not design(systems=["pds", "ortillery", "hangar"], fighters=[]).armed
    assert design(systems=["hangar"], fighters=["standard"]).armed
    assert design(systems=["missile"]).armed
    assert design(points=100).armed


def test_the_form_outranks_the_default_for_book():
    assert design(points=1).book
    assert not design(points=1, book=False).book


def test_designs_come_back_from_toml():
    adapter = TypeAdapter(dict[str, Design])
    text = tomli_w.dumps(adapter.dump_python(DESIGNS, mode="json", exclude_none=True))
    assert adapter.validate_python(tomllib.loads(text)) == DESIGNS


def test_a_house_rule_changes_the_price():
    data = table("full-thrust")
    data["fittings"]["pds"]["points"] = 10
    assert attempt(ship_tables(data), systems=["pds"])[0].points == 200 + 40 + 40 + 10


@pytest.mark.parametrize(
    ("part", "key", "value"),
    [
        ("capacity", "towed_per_mass", 0),
        ("hull", "points_per_mass", 0),
        ("thresholds", "fails_on", [6]),
        ("hull", "x", 1),
    ],
)
def test_a_house_rule_that_would_break_the_sums_is_refused(part, key, value):
    data = table("full-thrust")
    data[part][key] = value
    with pytest.raises(ValidationError, match=key):
        ship_tables(data)


def test_a_system_outside_fleet_book_1_is_a_box_that_breaks():
    made = design(points=150, systems=["2 x other: Rail gun 3 FP/F", "other: decoy", "pds"])
    assert (made.points, made.armed, made.summary) == (150, True, False)
    assert made.breakable == {"W1": "Rail gun 3", "W2": "Rail gun 3", "X1": "decoy", "P1": "pds", "FTL": "FTL drive"}
    assert made.systems[0].arcs == ["FP", "F"]


def test_only_an_outside_weapon_arms_a_design_and_either_needs_its_points():
    assert design(points=150, systems=["other weapon: shard cloud"]).armed
    assert not design(points=150, systems=["other: decoy"]).armed
    assert '"points"' in attempt(systems=["other: decoy"])[1][0].message

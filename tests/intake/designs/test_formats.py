import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetthrust.core.problems import Refused
from ftbridge.commands.designs.checking import check
from ftbridge.intake import Source, source_from_bytes
from tests.intake.designs.samples import HERON, built, ships


def labels(ship):
    return sorted(system.label for system in ship.design.systems)


def refusal(text):
    with pytest.raises(Refused) as caught:
        check([Source("file", text)])
    return caught.value.problems


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", HERON)
def test_every_format_gives_the_same_destroyer(ending, encoding):
    ship = ships(source_from_bytes("file", HERON[ending].replace("\n", "\r\n").encode(encoding)).text)[0]
    design = ship.design
    assert (design.name, design.mass, design.points, design.hull, design.thrust) == ("Heron", 30, 100, 9, 6)
    assert labels(ship) == ["beam-1"] * 2 + ["beam-2 FP/F/FS"] * 2 + ["firecon"] + ["pds"] * 2
    assert (design.ftl, design.as_stated, ship.notes) == (True, False, [])
    assert "SECRET" not in repr(ship)


@pytest.mark.parametrize("text", [HERON["toml"] + "points = 90", built(points=90), HERON["xml"].replace("100", "90")])
def test_a_different_price_is_a_note(text):
    [ship] = ships(text)
    assert (ship.design.points, ship.stated_points) == (100, 90)
    assert "says 90 points" in ship.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        HERON["toml"].replace("[[designs]]", ""),
        f'name = "A war"\n[settings]\npolitics = false\n{HERON["toml"]}',
        json.dumps({"name": "Fleet", "ships": [json.loads(built())]}),
        json.dumps([{"name": "Fleet", "ships": [json.loads(built())]}]),
        "```json\n" + built().replace("fireControl", "Fire Control ") + "\n```",
        json.dumps([{"name": "Heron", "json": built(name="")}]),
        f"<GameEngine><Player email='SECRET'>{HERON['xml'].partition('?>')[2]}</Player></GameEngine>",
        "Here is my ship.\n\n" + "".join(f"> {line}\n" for line in HERON["txt"].splitlines()) + "****\nBob",
    ],
)
def test_a_design_is_found_in_whatever_holds_it(text):
    assert [(ship.design.name, ship.design.points) for ship in ships(text)] == [("Heron", 100)]


def test_an_unknown_weapon_is_a_box_and_the_points_stand():
    [ship] = ships(built(points=130, add={"weapons": [{"name": "railGun", "class": 3, "leftArc": "AP", "numArcs": 2}]}))
    [box] = ship.design.of_kind("other")
    assert (box.id, box.label, box.arcs, ship.design.points) == ("W5", "rail gun 3", ["AP", "FP"], 130)
    assert "rail gun 3" in ship.notes[0]


def test_a_launcher_without_a_magazine_becomes_a_box():
    [ship] = ships(built(mass=40, points=130, add={"ordnance": [{"name": "salvoLauncher"}]}))
    assert [(box.label, box.arcs) for box in ship.design.of_kind("other")] == [("salvo-launcher", ["FP", "F", "FS"])]


def test_a_weapon_with_arcs_that_have_no_price_keeps_its_kind_and_the_ship_its_points():
    [ship] = ships(HERON["xml"].replace("</Weapons>", '<BeamBattery rating="2" arcs="(A)"/></Weapons>'))
    assert ["A"] in [beam.arcs for beam in ship.design.of_kind("beam")]
    assert (ship.design.points, ship.design.priced) == (100, False)


def test_gunboats_are_named_on_the_sheet():
    [ship] = ships(built(gunboatSquadrons=[{"boats": [{"type": "beam"}] * 2 + [{"type": "rocket"}]}]))
    assert [box.label for box in ship.design.of_kind("other")] == ["gunboats: 2 beam, 1 rocket"]


def aimed(name, arcs, **keys):
    return {"name": name, "leftArc": "FP", "numArcs": arcs, **keys}


# Every item of the builder's schema, with each of its options.
SCHEMA = [
    *({"name": name} for name in ("suicide", "mineSweeper", "damageControl", "marines", "stealthField", "holofield")),
    *({"name": name} for name in ("cloakDevice", "cloakField", "ortillery", "reflex", "shroud", "gunboatRack")),
    *({"name": name} for name in ("scatterGun", "grapeshot", "spinalNova", "spinalWave", "mineLayer")),
    *({"name": name, "advanced": on} for name in ("fireControl", "adfc", "sensors") for on in (True, False)),
    *({"name": "screen", "advanced": on, "area": area, "level": 2} for on in (True, False) for area in (True, False)),
    *({"name": name, flag: on} for name, flag in (("ecm", "area"), ("launchTube", "catapult")) for on in (True, False)),
    *({"name": "hangar", flag: True} for flag in ("isRack", "critRules")),
    *({"name": "decoy", "type": kind} for kind in ("cruiser", "capital")),
    *({"name": "bay", "type": kind, "capacity": 4} for kind in ("cargo", "passenger", "troop", "boat", "tender")),
    *(aimed(name, 3, modifier=each) for name in ("missile", "salvo") for each in ("none", "er", "twostage")),
    *(aimed(name, 3) for name in ("amt", "rocketPod", "ads", "submunition", "gatling", "particle", "meson", "fusion")),
    *(aimed(name, 3, **{"class": 2}) for name in ("emp", "plasmaCannon", "phaser", "transporter", "needle", "pbl")),
    *(aimed(name, 3, **{"class": 2}) for name in ("gravitic", "graser")),
    *(aimed("kgun", 1, modifier=reach, **{"class": 3}) for reach in ("none", "short", "long")),
    *(aimed("torpedoPulse", 1, modifier=reach) for reach in ("short", "long")),
    *(aimed("pulser", 3, range=reach) for reach in ("undefined", "short", "medium", "long")),
    *({"name": f"spinal{kind}", "range": "medium"} for kind in ("Beam", "Plasma", "Singularity")),
    aimed("beam", 2, **{"class": 2}),
    {"name": "mkp", "arc": "FS"},
]


@pytest.mark.parametrize(
    "items",
    [
        *([item] for item in SCHEMA),
        *([{"name": "magazine", "modifier": each}, aimed("salvoLauncher", 3)] for each in ("er", "twostage")),
        [{"name": "boardingTorpedoMagazine"}, aimed("boardingTorpedoLauncher", 3)],
    ],
)
def test_every_item_of_the_builder_is_priced(items):
    [ship] = ships(built(mass=300, points=None, hull={"points": 30}, systems=items))
    assert (ship.design.priced, ship.design.of_kind("other")) == (True, [])
    assert len(ship.design.systems) > len(json.loads(built())["weapons"])


def test_the_builders_hull_armour_and_fighters():
    fighters = [{"type": "multiRole", "mods": ["fast"], "skill": "ace"}, {"type": "MKP"}, {"mods": ["longRange"]}]
    hull = {"points": 21, "rows": 5, "stealth": "2"}
    systems = [{"name": "hangar"}] * 3 + [{"name": "ftl", "advanced": True}]
    text = built(mass=100, hull=hull, armour=[[3, 2], [1, 0]], fighters=fighters, systems=systems, flawed=True, sails=2)
    [ship] = ships(text)
    design = ship.design
    assert (design.hull_rows, design.armour_layers, design.regenerative_layers) == ([5, 4, 4, 4, 4], [5, 1], [2, 0])
    assert (design.stealth, design.advanced_ftl, design.flawed) == (2, True, True)
    assert design.fighters == ["fast multi-role", "mkp", "long-range"]
    assert all(word in " ".join(ship.notes) for word in ("ace", "sails"))


def test_ftjavas_later_systems_and_what_it_alone_knows():
    weapons = '<Pulser arcs="(All arcs)"/><PlasmaBoltLauncher rating="2" arcs="(F)"/><Graser rating="3" arcs="(F)"/>'
    weapons += '<MultipleKineticPenetratorPack arcs="(F)"/><Scattergun/><VapourShroud/><Harpoon arcs="(A)"/>'
    [ship] = ships(HERON["xml"].replace("</Weapons>", f"{weapons}</Weapons><Sails/>"))
    kinds = {system.kind for system in ship.design.systems} - {"beam", "pds", "firecon"}
    assert kinds == {"pulser", "plasma-bolt", "graser", "mkp", "scattergun", "shroud", "other"}
    assert all(word in " ".join(ship.notes) for word in ("harpoon", "Sails"))


def test_over_mass_keeps_its_points_unless_it_is_our_own_file():
    [ship] = ships(built(points=111, armour=[2]))
    assert (ship.design.points, ship.design.armour) == (111, 2)
    assert "2 too many" in ship.notes[0]
    [problem] = refusal(HERON["toml"] + "armour = 2\npoints = 111")
    assert (problem.line, "2 too many" in problem.message) == (3, True)


@pytest.mark.parametrize(("age", "space"), [({"orientation": "alpha"}, 3), ({}, 9)])
def test_an_old_bay_gives_its_mass_and_a_new_one_its_troops(age, space):
    ship = {"mass": 40, "hull": {"points": 4}, "systems": [{"name": "bay", "type": "troop", "capacity": 9}]}
    assert ships(json.dumps(ship | age))[0].design.troop_space == space


def test_two_generators_are_screen_2_and_a_launcher_keeps_its_magazine():
    systems = [{"name": "screen"}] * 2 + [{"name": "magazine", "id": id, "modifier": "er"} for id in "ab"]
    launcher = {"name": "salvoLauncher", "leftArc": "F", "numArcs": 3, "magazine": "b"}
    design = ships(built(mass=90, add={"systems": systems, "ordnance": [launcher]}))[0].design
    assert [each.rating for each in design.of_kind("screen")] == [2, 2]
    assert [(each.arcs, each.magazine) for each in design.of_kind("salvo-launcher")] == [(["F", "FS", "AS"], "M2")]
    assert [each.extended for each in design.of_kind("magazine")] == [2, 2]


def test_xml_with_a_doctype_is_refused():
    text = HERON["xml"].replace("<Ship>", '<!DOCTYPE Ship [<!ENTITY e "x">]>\n<Ship>').replace("Heron", "&e;")
    [problem] = refusal(text)
    assert (problem.line, "DOCTYPE" in problem.message) == (2, True)


@pytest.mark.parametrize("gap", [",", ";", "\t"])
def test_a_roster_as_a_spreadsheet_saves_it(gap):
    rows = [["Our fleet"], [], ["Class", "TMF", "Cost (pts)", "Hull boxes", "Thrust", "Hangars"], [""] * 6]
    rows += [["Roost", "420", '"1,500"', "130", "2.0", "3"], ["Total", "420", '"1,500"']]
    [ship] = ships("\n".join(gap.join(row) for row in rows))
    design = ship.design
    assert (design.name, design.points, design.thrust, len(design.fighters)) == ("Roost", 1500, 2, 3)


def test_every_faulty_row_is_named():
    problems = refusal("name,mass,points,hull,thrust\nA,x,20,2,4\nB,10,20,2,4\nC,10,1,500,2,4\n")
    assert [problem.line for problem in problems] == [2, 4]


@pytest.mark.parametrize("text", ["", "Dear all,", "{}", "[]", "<html/>", "[" * 100_000, 'name = "A war"'])
def test_a_file_without_designs_is_refused(text):
    assert refusal(text)[0].file == "file"


SCRAPS = [*'"\n,;:=<>&[]{}()/-09x \u00b2\u0663', "null", "9" * 5000, "1e999", "NaN", "\\ud800", "other:", "Mass: 1"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*SCRAPS, "er", "F", "troop", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["points", "rows", "name"]), inner),
    max_leaves=3,
)
KINDS = [
    "drive",
    "ftl",
    "screen",
    "hangar",
    "magazine",
    "bay",
    "mineLayer",
    "salvoLauncher",
    "salvo",
    "beam",
    "submunition",
    "needle",
    "kgun",
]
FIELDS = [
    "name",
    "thrust",
    "level",
    "capacity",
    "type",
    "ratio",
    "modifier",
    "leftArc",
    "numArcs",
    "arc",
    "class",
    "magazine",
    "id",
    "mods",
]
ITEMS = st.builds(
    lambda name, rest: {"name": name} | rest,
    st.sampled_from(KINDS),
    st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=3),
)


def gives_designs_or_problems(text):
    try:
        assert all(entry["points"] > 0 for entry in check([Source("file", text)]).data)
    except Refused as refused:
        assert refused.problems
        assert all(problem.file == "file" for problem in refused.problems)


@pytest.mark.parametrize("ending", HERON)
@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 700), st.integers(0, 8), st.sampled_from(["", *SCRAPS])), max_size=3))
def test_a_mangled_file_never_gives_a_traceback(ending, edits):
    text = HERON[ending]
    for place, cut, scrap in edits:
        at = place % len(text)
        text = text[:at] + scrap + text[at + cut :]
    gives_designs_or_problems(text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.dictionaries(st.sampled_from([*json.loads(built()), "cpv"]), VALUES, max_size=2), st.lists(ITEMS, max_size=2))
def test_any_value_in_a_saved_ship_never_gives_a_traceback(keys, items):
    gives_designs_or_problems(json.dumps(json.loads(built(add={"weapons": items, "fighters": items[1:]})) | keys))

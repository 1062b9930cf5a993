import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from fleetthrust.core.battle.model import Track
from fleetthrust.ships.design import Design
from fleetthrust.ships.ship import Ship, as_unit
from fleetthrust.ships.systems import KINDS, System
from fleetthrust.ships.tables import ship_tables
from ftbridge.queries.pack import Pack
from ftbridge.sheets.html import render
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.quick_reference import quick_reference
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from tests.sheets.battles import ground, naval, ship
from tests.sheets.printing import as_pdf
from tests.ships import fleet
from tests.support import table


def design(*kinds, **more):
    return Design("Lance", 30, 10, 4, 100, systems=[System("W1", kind, kind, 1, 3) for kind in kinds], **more)


def reference(lance):
    groups = [Track("fighters", 6, 0, id, f"{kind} fighters") for id, kind in lance.groups.items()]
    return quick_reference([ship("Vigil", "Red", more=groups)], {"Lance": lance})


def names(lance, part):
    return [rule.name for rule in reference(lance).parts.get(part, [])]


def test_only_what_is_fitted_is_explained():
    lance = design("needle-beam", "hangar", "firecon", fighters=["heavy"])
    assert names(lance, "Weapons") == ["Needle beam", "Fighters", "Heavy fighters"]
    assert names(lance, "Defences") == []
    assert {"Thresholds", "Damage control", "Core systems"} <= set(names(lance, "Damage"))


def test_a_summary_design_brings_the_common_weapons():
    weapons = names(design(summary=True), "Weapons")
    assert weapons == ["Beams", "Pulse torpedo", "Submunition pack", "Salvo missiles", "Fighters"]


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.anti_ship and kind.letter == "W"])
def test_every_weapon_has_a_rule(kind):
    assert len(names(design(kind), "Weapons")) == 1


def built(**keys):
    return fleet.design(**{"systems": ["firecon"]} | keys)


def lines(*designs):
    units = [as_unit(Ship("a", "a", each.name), each, "Red", "First", fleet.TABLES) for each in designs]
    parts = quick_reference(units, {each.name: each for each in designs}).parts
    return {rule.name: rule.text for part in parts.values() for rule in part}


def test_what_has_no_line_is_named_and_left_to_the_rulebook():
    fitted = built(points=300, systems=["other: {rail} gun F", "holofield", "er-missile", "k-gun-1"])
    assert lines(fitted)["Other systems"].endswith(": {rail} gun, holofield and er-missile.")


@pytest.mark.parametrize(
    ("keys", "gained"),
    [
        ({"systems": ["k-gun-3 F"]}, {"K-gun", "Piercing", "Point defence (PDS)"}),
        ({"systems": ["heavy-graser-1 F"]}, {"Beams", "Graser", "Heavy graser"}),
        ({"systems": ["advanced-screen-1"]}, {"Screens", "Advanced screens"}),
        ({"systems": ["turret F/FS: beam-2"]}, {"Beams", "Turret"}),
        (
            {"systems": ["hangar"], "fighters": ["fast interceptor"]},
            {"Fighters", "Fast fighters", "Interceptors", "Magazines and hangars"},
        ),
        ({"armour": [2, 2], "stealth": 1}, {"Layered armour", "Stealth"}),
        ({"armour": 2, "regenerative": 2}, {"Regenerative armour"}),
        ({"thrust": 2, "advanced_drive": True, "advanced_ftl": True}, {"Advanced drive", "Advanced FTL"}),
    ],
)
def test_a_later_system_brings_its_lines_and_those_that_they_lean_on(keys, gained):
    assert lines(built(**keys)).keys() - lines(built()).keys() == gained


@pytest.mark.parametrize(("rows", "numbers"), [([3], "6 5+"), ([3, 4], "6 5+ 4+"), ([4, 6], "6 5+ 4+ 3+† 2+†")])
def test_thresholds_go_as_far_as_the_deepest_hull(rows, numbers):
    text = lines(*(built(name=f"Rows {each}", hull_rows=each) for each in rows))["Thresholds"]
    assert re.findall(r"(\S+) after row", text) == numbers.split()


def test_a_groups_own_line_is_printed_in_place_of_ours():
    systems = table("full-thrust")["systems"]
    own = {"jammer": {"mass": 1, "rule": "Jams {all}."}, "mkp": systems["mkp"] | {"rule": "Hits on 3+."}}
    found = lines(built(tables=ship_tables(table("full-thrust") | {"systems": own}), systems=["jammer", "mkp F"]))
    assert {name: found[name] for name in found.keys() - lines(built()).keys()} == {
        "Jammer": "Jams {all}.",
        "Mkp": "Hits on 3+.",
    }


def test_a_carrier_is_shown_with_the_fighters_that_it_brings():
    designs = {"Lance": built(name="Lance", systems=["hangar"], fighters=["heavy"])}
    as_built = as_unit(Ship("a", "Nest", "Lance"), designs["Lance"], "Red", "First", fleet.TABLES)
    tracks = [replace(each, label="torpedo fighters") if each.id == "G1" else each for each in as_built.tracks]
    page = pack_html(Pack(naval(red=[replace(as_built, tracks=tracks)]), "Test", designs=designs), side="Red")
    assert "G1 torpedo" in page
    assert "Torpedo fighters" in page
    assert "Heavy fighters" not in page


def test_an_enemys_or_an_absent_ships_weapons_are_not_betrayed():
    designs = {"Lance": design("pds"), "Secret": design("nova-cannon")}
    secret = replace(ship("Pike", "Blue"), design="Secret")

    def mentions_it(unit, side):
        return "Nova cannon" in pack_html(Pack(naval(blue=[unit]), "Test", designs=designs), side=side)

    assert mentions_it(secret, None)
    assert not mentions_it(secret, "Red")
    assert not mentions_it(replace(secret, off_table=True), None)


def test_a_ground_battle_has_none():
    assert quick_reference(ground().units, {}) is None


def largest_in_the_usual_type():
    kinds = list(KINDS)
    while reference(design(*kinds)).tight:
        kinds.pop()
    return design(*kinds)


@pytest.mark.parametrize(
    "lance", [design(*KINDS, fighters=list(table("full-thrust")["fighters"]["prices"])), largest_in_the_usual_type()]
)
def test_it_fits_one_page_of_letter_paper(lance):
    page = render("pack/reference.html", reference=reference(lance), units=Units.CM, copy_of=["Red"])
    styles = f"@page {{ size: {Paper.LETTER} }} {render('page.css')} {render('pack/pack.css')}"
    assert len(PdfReader(io.BytesIO(as_pdf(f"<style>{styles}</style>{page}"))).pages) == 1

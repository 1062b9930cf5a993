import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from fleetthrust.ships.design import Design
from fleetthrust.ships.systems import KINDS, System
from ftbridge.queries.pack import Pack
from ftbridge.sheets.html import render
from ftbridge.sheets.pack.pages import pack_html
from ftbridge.sheets.pack.quick_reference import quick_reference
from ftbridge.sheets.pack.table_units import Units
from ftbridge.sheets.paper import Paper
from ftbridge.sheets.pdf import as_pdf
from tests.sheets.battles import ground, naval, ship
from tests.support import table


def design(*kinds, **more):
    return Design("Lance", 30, 10, 4, 100, systems=[System("W1", kind, kind, 1, 3) for kind in kinds], **more)


def reference(lance):
    return quick_reference([ship("Vigil", "Red")], {"Lance": lance})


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


def test_a_system_from_another_book_is_left_to_that_book():
    assert names(design("graser"), "Defences") == ["Other systems"]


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

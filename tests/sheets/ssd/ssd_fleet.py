"""Designs from the smallest to the absurd, and the forces pages that they make."""

from fleetthrust.core.battle.model import Battle, Side
from fleetthrust.ships.ship import Ship, as_unit
from ftbridge.queries.pack import Pack
from ftbridge.sheets.html import _environment
from ftbridge.sheets.pack.cards import fighting_forces
from ftbridge.sheets.pack.forces.layout import force_pages
from ftbridge.sheets.pack.forces.sheets import sheets_of
from ftbridge.sheets.paper import Paper
from tests.sheets.printing import as_pdf
from tests.ships.fleet import TABLES, design

BROADSIDES = ["beam-2 AP/FP/F", "beam-2 F/FS/AS"]
FLEET = {
    name: design(name=name, mass=mass, hull=hull, armour=armour, thrust=thrust, **more)
    for name, mass, hull, armour, thrust, more in [
        ("Scout", 6, 2, 0, 4, {"systems": ["beam-1", "firecon"]}),
        ("Destroyer", 30, 9, 0, 6, {"systems": [*BROADSIDES, "2 x beam-1", "2 x pds", "firecon"]}),
        ("Archer", 90, 27, 3, 4, {
            "systems": ["sml AP/FP/F", "sml F/FS/AS", "magazine 3 + 1 er", "smr er", "beam-1", "2 x pds", "firecon"],
        }),
        ("Carrier", 200, 40, 12, 4, {
            "systems": ["2 x beam-2 all", "2 x beam-1", "4 x pds", "2 x firecon", "screen-2", "6 x hangar"],
            "fighters": ["3 x standard", "interceptor", "heavy", "torpedo"],
        }),
        ("Titan", 300, 90, 14, 2, {
            "systems": [
                "2 x beam-4 F", "2 x beam-3 AP/FP/F", "2 x beam-3 F/FS/AS", "2 x beam-2 all", "4 x beam-1",
                "2 x pulse-torpedo F", "2 x sml", "magazine 4", "6 x pds", "4 x firecon", "screen-1", "2 x hangar",
            ],
            "fighters": ["2 x standard"],
        }),
        ("Museum", 400, 40, 5, 1, {
            "systems": [
                *BROADSIDES, "beam-3 A", "pulse-torpedo F", "needle FP", "submunition FS", "sml", "magazine 2", "smr",
                "missile", "nova", "wave", "minelayer 3", "ortillery", "pds", "firecon", "adfc", "screen-1",
                "spare-generator", "hangar", "craft-bay 6", "dropship 5", "troops 8", "cargo 4", "passengers 1",
                "minesweeper", "reflex", "cloak", "tug 10", "tender 10",
            ],
        }),
        ("Alien", 60, 18, 0, 4, {
            "points": 200,
            "systems": ["other: Rail & <gun> AP/FP", "other: Rail & <gun> FS/AS", "other: WOMB OF MANY SWARMS", "pds"],
        }),
        ("Swarm", 220, 44, [10, 6, 3], 4, {
            "advanced_drive": True, "advanced_ftl": True, "regenerative": [2, 0, 3],
            "systems": [
                "2 x k-gun-3 F", "k-gun-1", "2 x mkp F", "short-pulser AP/FP/F", "plasma-bolt-2 F/FS", "6 x scattergun",
                "shroud", "2 x advanced-firecon", "3 x hangar",
            ],
        }),
        ("Shade", 120, 32, 4, 4, {
            "hull_rows": 5, "stealth": 2,
            "systems": [
                "turret FP/F/FS/AS: 2 x beam-2 + pulse-torpedo", "heavy-graser-1 AP/FP/F", "advanced-screen-1",
                "boarding-launcher", "boarding-magazine 3", "extra-marines", "2 x firecon",
            ],
        }),
        ("Summary", 120, 36, 5, 4, {"points": 406, "fighters": ["fast"]}),
        ("Moon", 5000, 2500, 300, 1, {"systems": ["60 x beam-1", "30 x beam-2 AP/FP/F", "20 x sml", "magazine 200"]}),
    ]
}  # fmt: skip


def unit(name, of, group="First", **damage):
    return as_unit(Ship(name, name, of, **damage), FLEET[of], "Red", group, TABLES)


def pack_of(units, designs=FLEET):
    return Pack(Battle("T1-1", "naval", 1, "0306", "Cinder", "meeting", [Side(["Red"], units)]), "Test", "", designs)


def laid_out(units, paper=Paper.A4, designs=FLEET):
    return force_pages(*fighting_forces(pack_of(units).battle, ["Red"], designs), paper)


def forces_pdf(units, paper=Paper.A4, designs=FLEET):
    """Red's pages alone."""
    page = """{% extends "page.html" %}{% from "pack/force.html" import cards %}
        {% block style %}{% include "pack/force.css" %}{% endblock %}
        {% block body %}{% for page in pages %}{{ cards(page, "page") }}{% endfor %}{% endblock %}"""
    sheets = sheets_of(laid_out(units, paper, designs), pack_of(units, designs), "Red", paper)
    html = _environment().from_string(page).render(paper=paper, pages=sheets)
    return as_pdf(html)

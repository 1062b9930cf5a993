"""Tapping layered armour, a five-row hull and a turret on the result page."""

from playwright.sync_api import expect

from ftbridge import Campaign, Source
from ftbridge.links import Links
from tests.web.tapping.marking import held_by, save, sheet, tap_box

SETUP = """
name = "Layers"
seed = "layers"
rules = "fleet-thrust"
empires = [{ name = "Red", treasury = 500 }, { name = "Blue", treasury = 500 }]
systems = [{ name = "Aster", hex = "0303" }, { name = "Dray", hex = "0311" }]
colonies = [
  { name = "Haven", at = "Aster", owner = "Red", size = 6 },
  { name = "Anvil", at = "Dray", owner = "Blue", size = 4 },
]
squadrons = [
  { name = "First", owner = "Red", at = "0307", ships = [{ name = "Shell", design = "Onion" }] },
  { name = "Second", owner = "Blue", at = "0307", ships = [{ name = "Husk", design = "Onion" }] },
]

[[designs]]
name = "Onion"
mass = 100
hull = 32
hull_rows = 5
armour = [6, 4]
thrust = 4
systems = ["turret FP/F/FS: 2 x beam-2", "k-gun-3 F", "2 x scattergun", "firecon"]
"""


def test_each_layer_is_tapped_by_itself(tmp_path, site, phone):
    war = Campaign.create(tmp_path / "war", setup=Source("setup.toml", SETUP))
    war.turn()
    (battle,) = war.battles()
    phone.goto(site(war.folder).url(Links(war.folder).referee(), f"results/{battle.id}"))
    for track, box in [("armour:2", 3), ("armour:1", 1), ("hull", 27), ("system:W2", 1), ("ordnance:P1", 1)]:
        tap_box(phone, "Shell", track, box)
    expect(sheet(phone, "Shell").get_by_label("Armour L2 lost, of 4", exact=True)).to_have_value("3")
    expect(sheet(phone, "Shell").locator(".lost, .tiles :checked")).to_have_count(3 + 1 + 27 + 1 + 1)
    held_by(phone, "Blue")
    save(phone)
    fates = Campaign.open(war.folder).settled(battle.id).outcome.fates
    assert [fate.marks for fate in fates.values() if fate.marks] == [
        {"hull": 27, "armour:1": 1, "armour:2": 3, "system:W2": 1, "ordnance:P1": 1}
    ]

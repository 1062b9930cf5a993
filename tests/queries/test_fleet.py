"""An empire's roster."""

from io import BytesIO

import pytest
from markupsafe import escape
from pypdf import PdfReader

from fleetthrust.story.story import Story
from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.queries.fleet import fleet
from ftbridge.sheets.pack.cards import force
from ftbridge.sheets.reports.roster_sheet import roster_html
from ftbridge.sheets.ssd import svg
from ftbridge.web.app import create_app
from tests.cli.terminal import FILES, Club, at_battle
from tests.rulesets.fleet_thrust.playing import play, squadron
from tests.support import SAMPLES

# Every unit's owner and name, straight from the whole state.
UNITS = {
    "fleet-thrust": lambda state: [
        *((each.owner, ship.name) for each in state.squadrons.values() for ship in each.ships),
        *((each.owner, each.name) for each in state.brigades.values()),
    ],
    "conquest": lambda state: [(each.owner, ship.name) for each in state.fleets.values() for ship in each.ships],
    "lightyear": lambda state: [(each.owner, each.name) for each in state.units.values()],
    "galactic": lambda state: [(each.team, each.name) for each in state.forces.craft.values()],
    "sector-assault": lambda state: [(each.owner, each.name) for each in state.ships.values()],
    "fifty-points": lambda state: [
        *((each.owner, ship.name) for each in state.fleets for ship in each.ships),
        *((each.owner, ship.name) for each in state.systems for ship in each.installations),
        *((each.owner, each.station.name) for each in state.yards),
    ],
}


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path / "tarn", "--setup", FILES / "setup.toml")


@pytest.mark.parametrize("sample", SAMPLES)
def test_it_has_all_of_an_empire_s_units_and_no_other_s(sample, tmp_path):
    campaign = Campaign.create(tmp_path / "war", sample=sample, seed="roster")
    campaign.autoplay(4)
    everything = UNITS[SAMPLES[sample]](campaign.view().state)
    for empire in campaign.empires:
        own, found = sorted(name for owner, name in everything if owner == empire), campaign.fleet(empire)
        assert own or empire not in campaign.players
        assert sorted(each["name"] for each in found.data["ships"] + found.data["brigades"]) == own
        page = roster_html(found)
        assert [name for name in own if f">{escape(name)}" not in page] == []


def test_damage_and_losses_are_shown_as_they_stand(club):
    club.run("adjust", "ship", "Mule", "hull_lost=7", "--reason", "a mine")
    club.run("adjust", "brigade", "1st Foot", "points=3000", "--reason", "fever")
    shown = club.show("fleet", "gold")
    mule = next(each for each in shown["ships"] if each["name"] == "Mule")
    wanted = {"design": "Barge", "squadron": "Gold Lift", "place": "Tarn.NE", "hull": 20, "hull_lost": 7}
    assert {key: mule[key] for key in wanted} == wanted
    [foot] = shown["brigades"]
    assert (foot["name"], foot["ds_points"], foot["place"]) == ("1st Foot", 3000, "aboard Gold Lift")
    assert 0 < sum(each["points"] for platoon in foot["platoons"] for each in platoon["elements"]) <= 3000
    text = club.run("fleet", "Gold").stdout
    assert all(words in text for words in ("13/20", "[bold]", foot["platoons"][0]["name"]))


def test_a_ship_has_the_diagram_that_its_pack_has(tmp_path):
    club = at_battle(tmp_path / "tarn")
    whole = roster_html(Campaign.open(club.folder).fleet("Gold"))
    club.run("adjust", "ship", "[bold]", "hull_lost=4", "--reason", "a mine")
    campaign = Campaign.open(club.folder)
    cards = force(campaign.battle("T1-1"), "Gold", campaign.designs()).cards
    drawn = next(each.diagram for each in cards if each.name == "[bold]")
    diagram = svg(drawn.display, drawn.lost).partition(">")[2].removesuffix("</svg>")
    page = roster_html(campaign.fleet("Gold"))
    assert (diagram in page, diagram in whole) == (True, False)
    assert "Fire &amp; Fury &lt;II&gt;" in page


def test_ships_in_mothballs_are_listed():
    war = play(squadrons=[squadron("Red", "Lance", "Cinder", "2 x Cruiser")])
    war.orders("Red", mothball=[{"unit": "Lance 1"}]).turn(4)
    found = fleet(war.runner, "Red", Story([], public=True))
    assert [(each["name"], each["squadron"], each["mothballed"]) for each in found.data["ships"]] == [
        ("Lance 2", "Lance", False),
        ("Lance 1", None, True),
    ]
    assert "In mothballs: Forge" in roster_html(found)


def test_it_is_printed_and_spares_a_file_that_is_there(club):
    path = club.write("mine.pdf", "my notes")
    club.run("fleet", "Gold", "-o", path, exits=1)
    club.run("fleet", "Gold", "-o", club.folder / "orders.toml", exits=1)
    club.run("fleet", "Nobody", exits=1)
    assert path.read_text() == "my notes"
    club.run("fleet", "Gold", "-o", path, "--force")
    text = "".join(page.extract_text() for page in PdfReader(path).pages)
    assert [name for name in ("Mule", "Drover", "1st Foot", "Reed") if name in text] == ["Mule", "Drover", "1st Foot"]


def test_a_player_downloads_their_own_whoever_they_ask_for(club):
    client, link = create_app(club.folder).test_client(), Links(club.folder).player("=Jade")
    assert f"/{link}/roster" in client.get(f"/{link}/fleet").text
    sent = client.get(f"/{link}/roster?empire=Gold")
    assert "roster-1-Jade.pdf" in sent.headers["Content-Disposition"]
    text = "".join(page.extract_text() for page in PdfReader(BytesIO(sent.data)).pages)
    assert ("Reed" in text, "Mule" in text) == (True, False)

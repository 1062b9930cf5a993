"""Empires' colours, from the setup to the map and the pages."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fleetthrust.core.colours import NAMED, colours_of, shades
from ftbridge import Campaign, Refused, Source
from ftbridge.links import Links
from ftbridge.sheets.maps.page import map_svg
from ftbridge.sheets.reports.report_page import report_html
from ftbridge.web.app import create_app
from tests.support import ROOT, SAMPLES


def started(folder, sample, key='colour = "#12AB34"', top=""):
    """The sample, with this key on its first empire."""
    text = (ROOT / "samples" / f"{sample}.toml").read_text(encoding="utf-8")
    text, tables = re.subn(r"(?m)^\[\[(empires|teams)\]\]$", rf"\g<0>\n{key}", text, count=1)
    if not tables:
        text = re.sub(r"(?m)^empires? = \[\s*\{", rf"\g<0> {key},", text, count=1)
    return Campaign.create(folder / "war", setup=Source("setup.toml", f"{top}\n{text}"), beside=ROOT / "samples")


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(code):
        parts = [int(code[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_setup_s_colour_is_on_the_map_of_every_rule_set(sample, tmp_path):
    campaign = started(tmp_path, sample)
    first = campaign.empires[0]
    assert campaign.colours[first] == "#12ab34"
    assert f'fill="{shades("#12ab34").pale}"' in map_svg(campaign.chart(first))


@pytest.mark.parametrize(
    ("key", "kept"), [('color = " Teal"', "teal"), ('Colour = "gray"', "grey"), ('colour = "FF8800"', "#ff8800")]
)
def test_a_colour_is_read_as_people_type_it(key, kept, tmp_path):
    assert started(tmp_path, "three-heirs", key).colours["Regency"] == kept


@pytest.mark.parametrize(
    "key",
    ['colour = "tael"', 'colour = "#12345"', 'color = "red;}</style>"', "colour = 7", 'colour = "red", color = "blue"'],
)
def test_a_bad_colour_starts_nothing_and_its_line_is_named(key, tmp_path):
    lines = ["", *(ROOT / "samples" / "three-heirs.toml").read_text(encoding="utf-8").splitlines()]  # as it is started
    line = next(number for number, text in enumerate(lines, 1) if text.startswith("empires"))
    with pytest.raises(Refused, match=rf"setup.toml.*\b{line}\b.*colou?r"):
        started(tmp_path, "three-heirs", key)
    assert not list(tmp_path.glob("war/*"))


def test_the_colours_at_the_top_beat_an_empire_s_own_and_must_name_one(tmp_path):
    with pytest.raises(Refused, match="Regancy"):
        started(tmp_path, "three-heirs", top='colours = { Regancy = "navy" }')
    assert started(tmp_path, "three-heirs", top='colours = { regency = "navy" }').colours["Regency"] == "navy"


def test_an_empire_named_for_a_colour_gets_it_unless_another_chose_it(tmp_path):
    campaign = Campaign.create(tmp_path / "war", players=["Ann", "Gold League", "Teal", "Red"])
    assert campaign.colours.items() >= {"Ann": "blue", "Gold League": "gold", "Teal": "teal", "Red": "red"}.items()
    assert colours_of(["Red", "Ann"], {"Ann": "red"}) == {"Red": "blue", "Ann": "red"}


def test_the_referee_changes_one_and_the_others_keep_theirs(tmp_path):
    campaign = Campaign.create(tmp_path / "war", sample="three-heirs")
    client, link = create_app(campaign.folder).test_client(), Links(campaign.folder).player("Regency")
    assert "#ffee00" not in client.get(f"/{link}/briefing").text
    for change in ({"empire": "Regency", "colour": '"><script>'}, {"empire": "Nobody", "colour": "teal"}):
        with pytest.raises(Refused):
            campaign.adjust("colour", change, "new paint")
    campaign.adjust("colour", {"empire": "regency", "colour": "#FFEE00"}, "new paint")
    wanted = {"Regency": "#ffee00", "League": "blue", "Marches": "green"}
    assert Campaign.create(tmp_path / "copy", export=Source("war.toml", campaign.export())).colours == wanted
    page = client.get(f"/{link}/briefing").text
    assert 'fill="#ffee00"' in page.partition("</header>")[0]
    assert "#ffee00" in page.partition("</header>")[2]
    assert "solid #ffee00" in report_html(campaign.report("Regency"))
    assert campaign.verify() == []
    campaign.undo()
    assert campaign.colours["Regency"] == "red"


@given(st.sampled_from(list(NAMED)) | st.integers(0, 0xFFFFFF).map("#{:06x}".format))
def test_writing_can_be_read_on_any_colour(colour):
    its = shades(colour)
    assert min(contrast(its.solid, its.ink), contrast(its.pale, "#000000"), contrast(its.dark, "#ffffff")) >= 4.5

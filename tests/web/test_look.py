"""The parts that every page shares, and the audit that each page must pass."""

import pytest

from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.sheets.maps.symbols import liveries
from ftbridge.web.app import create_app
from ftbridge.web.look import drawn_badge
from tests.web.audit import WITHOUT_AXE, audit, faults
from tests.web.tapping import ordering

PAGE = '<!doctype html><html lang="en"><title>A page</title><main>{}</main>'
BY_AXE = pytest.mark.skipif(WITHOUT_AXE, reason="needs axe-core")


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("<p>It has points_lost of 3.</p>", "a file key"),
        ("<details><summary>More</summary>Lost: ['W1', 'P1']</details>", "a Python value"),
        ("<p>Waiting for allocate</p>", "a command"),
        ("<p>Run it with --carry.</p>", "a command"),
        ('<p style="width: 400px">Wide</p>', "wide at 360"),
        pytest.param("<input>", "label", marks=BY_AXE),
        pytest.param(
            "<style>@media (prefers-color-scheme: dark) { body { background: #111 } }</style><p>Dim</p>",
            "dark color",
            marks=BY_AXE,
        ),
    ],
)
def test_the_audit_finds_each_kind_of_fault(phone, body, fault):
    phone.set_content(PAGE.format(body))
    (found,) = faults(phone)
    assert fault in found


@pytest.mark.parametrize("sample", Campaign.samples())
def test_an_empire_has_the_same_symbol_on_its_pages_as_on_the_map(tmp_path, sample):
    campaign = Campaign.create(tmp_path, sample=sample)
    empire = campaign.people[-1]
    page = create_app(tmp_path).test_client().get(f"/{Links(tmp_path).player(empire)}/gazette").text
    assert drawn_badge(liveries(campaign.chart(empire))[empire]) in page


def test_the_gazette_and_a_refusal_pass_the_audit(tmp_path, site, phone):
    campaign = Campaign.create(tmp_path, players=["Red", "Blue"], seed="1")
    campaign.autoplay(5)
    served, link = site(tmp_path), Links(tmp_path).player("Red")
    for path in ("gazette", "referee", "nowhere"):
        phone.goto(served.url(link, path))
        audit(phone)


def test_a_page_comes_back_to_its_place_with_its_tabs_in_reach(tmp_path, site, phone):
    Campaign.create(tmp_path, sample="ember-reach")
    phone.goto(site(tmp_path).url(Links(tmp_path).player(Campaign.open(tmp_path).people[0]), "yards"))
    ordering.fill_in(phone, phone.locator("form.action").nth(2))
    assert phone.evaluate("scrollY") > 0
    phone.evaluate("scrollTo(0, 5)")
    phone.get_by_role("link", name="Battles").click(timeout=5000)
    phone.wait_for_url("**/battles")

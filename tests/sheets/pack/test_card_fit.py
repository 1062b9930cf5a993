import pytest

from ftbridge.sheets.paper import Paper
from tests.sheets.pack.test_pack import pages
from tests.sheets.ssd.ssd_fleet import forces_pdf, unit


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("classes", [["Destroyer"] * 7, ["Carrier", "Archer", *["Destroyer"] * 3, "Scout", "Scout"]])
def test_a_seventh_ship_takes_no_sheet_of_its_own(paper, classes):
    (page,) = pages(forces_pdf([unit(f"Ship {number}", each) for number, each in enumerate(classes)], paper))
    assert page.count("Ship ") == 7

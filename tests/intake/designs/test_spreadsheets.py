import io
import zipfile
from pathlib import Path

import pytest

from fleetthrust.core.problems import Refused
from ftbridge.intake.designs.collection import read_fleet
from ftbridge.intake.designs.files import design_source, read_design_file
from tests.ships.fleet import TABLES

FILES = Path(__file__).parent / "spreadsheets"
ENDINGS = ["xlsx", "xls", "ods"]


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_sheet_is_read_or_named(ending):
    fleet = read_fleet(read_design_file(FILES / f"roster.{ending}"), TABLES)
    assert [(ship.design, ship.line) for ship in fleet.ships] == [("Heron", 4), ("Heron", 4), ("Żbik", 5), ("1701", 2)]
    figures = [(each.design.points, each.design.ftl, each.design.priced) for each in fleet.designs.values()]
    assert figures == [(100, True, True), (41, False, False), (1500, True, False)]
    assert all(word in " ".join(fleet.notes) for word in ("Read me", "Paint", "Our fleet", "Total"))


def test_a_broken_formula_is_a_problem_with_its_sheet_and_row():
    with pytest.raises(Refused) as refusal:
        read_fleet(read_design_file(FILES / "faulty.xlsx"), TABLES)
    [problem] = refusal.value.problems
    assert "#REF!" in problem.message
    assert (problem.file.endswith("sheet Reserve"), problem.line) == (True, 2)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("kept", [8, 600, 1500])
def test_a_spreadsheet_cut_short_is_refused(ending, kept):
    with pytest.raises(Refused, match="whole spreadsheet"):
        design_source("file", (FILES / f"roster.{ending}").read_bytes()[:kept])


@pytest.mark.parametrize(("size", "cause"), [(10, "whole spreadsheet"), (60_000_000, "too large")])
def test_another_kind_of_archive_or_a_huge_one_is_refused(size, cause):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * size)
    with pytest.raises(Refused, match=cause):
        design_source("file", data.getvalue())

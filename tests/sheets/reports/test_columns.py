import pytest

from fleetthrust.core.output.sections import Table
from ftbridge.sheets.reports.columns import column_widths


def test_a_small_table_is_narrow_and_a_larger_one_fills_the_page():
    assert sum(column_widths(Table(["Kind", "Points"], [["Income", 1098]]))) < 50
    assert sum(column_widths(Table(list("ABCD"), [[1, 2, 3, 4]]))) == pytest.approx(100, abs=0.5)


def test_long_words_wrap_in_their_own_column_and_squeeze_no_figure():
    short, long = (Table(["Points", "Note"], [[1_000_000, note]]) for note in ("brief", "word " * 200))
    assert column_widths(long)[0] == column_widths(short)[0]
    assert sum(column_widths(long)) == pytest.approx(100, abs=0.5)

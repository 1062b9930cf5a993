"""The quick ways through WeasyPrint draw what its own ways do."""

import io

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from ftbridge.sheets.pdf.drawings import operators
from tests.sheets.printing import as_pdf


def drawn(inside):
    return as_pdf(f'<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">{inside}</svg>')


def picture(inside):
    return pypdfium2.PdfDocument(drawn(inside))[0].render(scale=2).to_pil().convert("L")


def test_a_path_becomes_a_pdfs_own_steps():
    steps = operators("M10 20l5-5H40v10c1 2 3 4 5 6zm1 1L0 0").decode().splitlines()
    assert steps == ["10 20 m", "15 15 l", "40 15 l", "40 25 l", "41 27 43 29 45 31 c", "h", "11 21 m", "0 0 l"]


@pytest.mark.parametrize("data", ["M0 0L1.5 2", "M0 0L1 2 3 4", "M0 0A5 5 0 0 1 9 9", "L1 1", ""])
def test_other_paths_are_left_to_weasyprint(data):
    assert operators(data) is None


def test_the_quick_way_is_taken():
    strokes = PdfReader(io.BytesIO(drawn('<path d="M11 21L31 41"/>'))).pages[0].get_contents().get_data()
    assert b"11 21 m\n31 41 l" in strokes
    assert b"0 0 m" not in strokes  # with which WeasyPrint starts every path


def test_a_path_looks_the_same_either_way():
    path = '<path fill="#bbb" stroke="#000" d="M{} 20l50-5H140v40c-10 20-30 40-50 6zm5 5V90L30 70"/>'
    quick, slow = picture(path.format("10")), picture(path.format("10.0"))
    assert quick.getextrema() == (0, 255)
    assert ImageChops.difference(quick, slow).getbbox() is None


@pytest.mark.parametrize("anchor", ["start", "middle", "end"])
def test_a_label_stands_where_weasyprint_would_put_it(anchor):
    text = f'<text x="100" y="50" font-size="14" font-weight="bold" text-anchor="{anchor}"{{}}>Hill 102</text>'
    quick, slow = (ImageChops.invert(picture(text.format(more))).getbbox() for more in ("", ' dx="0"'))
    assert quick == pytest.approx(slow, abs=2)


def test_a_label_that_looks_like_a_path_stays_text():
    pdf = drawn('<text x="0" y="50" font-size="9">&lt;path d="M1 2"&gt; fifty</text>')
    assert PdfReader(io.BytesIO(pdf)).pages[0].extract_text().strip() == '<path d="M1 2"> fifty'

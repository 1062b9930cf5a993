"""From a file to a straightened page. A real pack's page is laid out, bent and spoilt here by known amounts."""

import io
import struct
import zlib

import pytest

pytest.importorskip("cv2")

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageFile
from pypdf import PdfWriter

from fleetthrust.core.problems import Refused
from ftbridge.photos.blank import blank
from ftbridge.photos.files import Picture, pictures
from ftbridge.photos.limits import MOST_BYTES, MOST_PAGES
from ftbridge.photos.model import PIXELS_PER_MM
from ftbridge.photos.straightening.aligning import aligned
from ftbridge.photos.straightening.finding import found
from ftbridge.sheets.pack import page_marks
from ftbridge.sheets.pack.page_plan import PageCode
from ftbridge.sheets.paper import Paper
from tests.photos.simulating_packs import PER_MM, printed_pack

TABLE = 90
ORIENTATION = 0x0112


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return printed_pack("starter", "tuning", tmp_path_factory.mktemp("packs"))


@pytest.fixture
def plan(pack):
    return pack.plans[0]


@pytest.fixture
def page(pack, plan):
    return pack.page(plan)


def at(x, y, width, height, per_mm=PER_MM):
    return np.s_[round(y * per_mm) : round((y + height) * per_mm), round(x * per_mm) : round((x + width) * per_mm)]


def hull(plan):
    """The boxes of the longest hull that has no damage."""
    hulls = [[box for box in plan.boxes if (box.unit, box.key) == (unit, "hull")] for unit, _ in plan.cards]
    return [each.box for each in max((each for each in hulls if not each[0].earlier), key=len)]


def on_table(page, per_mm=4):
    """With 20 mm of table all round."""
    grey = cv2.copyMakeBorder(page, *[20 * PER_MM] * 4, cv2.BORDER_CONSTANT, value=TABLE)
    grey = cv2.resize(grey, None, fx=per_mm / PER_MM, fy=per_mm / PER_MM, interpolation=cv2.INTER_AREA)
    return cv2.convertScaleAbs(grey, alpha=0.75, beta=20)


def straightened(grey, plan):
    return aligned(found(Picture("page.jpg", np.ascontiguousarray(grey))), plan, blank(plan))


def saved(grey, kind, **options):
    file = io.BytesIO()
    (grey if isinstance(grey, Image.Image) else Image.fromarray(grey)).save(file, kind, **options)
    return file.getvalue()


def test_a_code_with_any_one_or_two_bits_wrong_is_not_read():
    code = PageCode(4095, 0, 51234, 31, 1023, Paper.LETTER)
    bits = page_marks.on_side(page_marks.spelled(code, "right"), "right")
    assert page_marks.code_from(bits) == code
    for one in range(len(bits)):
        for other in range(one + 1):
            assert page_marks.code_from([bit != (place in (one, other)) for place, bit in enumerate(bits)]) is None


@pytest.mark.parametrize("paper", Paper)
def test_the_marks_keep_to_the_margins_that_a_printer_can_reach(paper):
    wide, tall = page_marks.PAPER_SIZES[paper]
    for x, y, width, height in page_marks.marks_of(PageCode(1, 2, 3, 0, 1, paper), paper):
        assert min(x, y, wide - x - width, tall - y - height) >= 5
        assert x + width < 13 or x > wide - 13 or y + height < 12 or y > tall - 16


def test_the_blank_page_is_the_printed_one_without_its_words(plan, page):
    drawn = blank(plan)
    printed = cv2.resize(page, drawn.shape[::-1], interpolation=cv2.INTER_AREA)
    for x, y, width, height in plan.words:
        words = at(x - 0.5, y - 0.5, width + 1, height + 1, PIXELS_PER_MM)
        printed[words] = drawn[words] = 255
    assert np.corrcoef(drawn.ravel(), printed.ravel())[0, 1] > 0.95


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "16 bits", "clear", "tagged as mirrored"])
def test_each_kind_of_picture_is_read(kind, plan, page):
    grey = on_table(page)
    pillow_heif.register_heif_opener()
    if kind == "16 bits":
        data = saved(grey.astype(np.uint16) * 257, "PNG")
    elif kind == "clear":
        data = saved(np.dstack([np.zeros_like(grey), 255 - grey]), "PNG")
    elif kind == "tagged as mirrored":
        tags = Image.Exif()
        tags[ORIENTATION] = 2
        data = saved(grey[:, ::-1], "JPEG", exif=tags)
    else:
        data = saved(grey, kind, **({"enc_params": {"preset": "ultrafast"}} if kind == "HEIF" else {}))
    assert [found(each).code for each in pictures("wrongly named.txt", data)] == [plan.code]


def test_each_page_of_a_scan_is_read_and_named(pack):
    first, second = (Image.fromarray(pack.page(plan)).reduce(2) for plan in pack.plans[:2])
    scan = pictures("scan.pdf", saved(first, "PDF", save_all=True, append_images=[second.rotate(180)]))
    assert [each.name for each in scan] == ["scan.pdf, page 1", "scan.pdf, page 2"]
    assert [found(each).code for each in scan] == [plan.code for plan in pack.plans[:2]]


def png_claiming(side):
    data = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def pdf_of(pages, password=None):
    writer, file = PdfWriter(), io.BytesIO()
    for _ in range(pages):
        writer.add_blank_page(595, 842)
    if password:
        writer.encrypt(password)
    writer.write(file)
    return file.getvalue()


BAD_FILES = {
    "bytes": (lambda: bytes(MOST_BYTES + 1), "40 MB"),
    "pixels": (lambda: png_claiming(8000), "52 megapixels"),
    "more pixels": (lambda: png_claiming(10_000), "52 megapixels"),
    "most pixels": (lambda: png_claiming(60_000), "52 megapixels"),
    "pixels in a scan": (lambda: saved(Image.new("1", (8000, 8000)), "PDF"), "52 megapixels"),
    "pages": (lambda: pdf_of(MOST_PAGES + 1), "31 pages"),
    "locked": (lambda: pdf_of(1, "secret"), "password"),
    "empty": (bytes, "JPEG, PNG, HEIC or PDF"),
    "half": (lambda: saved(Image.effect_noise((600, 600), 40), "JPEG")[:9000], "damaged"),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_file_that_cannot_be_taken_is_refused_with_the_cause(fault, monkeypatch):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", False)  # WeasyPrint turns it on
    make, cause = BAD_FILES[fault]
    with pytest.raises(Refused, match=f"sent.jpg: .*{cause}"):
        pictures("sent.jpg", make())


@pytest.mark.parametrize("degrees", [0, 37, 90, 180, 270])
def test_a_small_page_is_found_any_way_up(degrees, plan, page):
    turned = Image.fromarray(on_table(page, 2.4)).rotate(degrees, Image.BICUBIC, expand=True, fillcolor=TABLE)
    assert found(pictures("chat.jpg", saved(turned, "JPEG", quality=60))[0]).code == plan.code


def test_a_staple_and_a_thumb_on_each_side_lose_nothing(plan, page):
    for hidden in (at(4, 7, 9, 2), at(0, 120, 13, 22), at(197, 120, 13, 22)):
        page[hidden] = 110
    assert found(Picture("held.jpg", on_table(page))).code == plan.code


def test_part_of_the_next_page_may_show(pack, plan, page):
    both = np.hstack([page, pack.page(pack.plans[1])[:, : 90 * PER_MM]])
    assert found(Picture("table.jpg", on_table(both))).code == plan.code


def glaring(page):
    page[at(14, 60, 182, 130)] = 255
    return on_table(page)


def without_a_corner(page):
    cv2.fillConvexPoly(page, np.array([(150, 297), (210, 297), (210, 237)]) * PER_MM, TABLE)
    return np.rot90(on_table(page))


SPOILT = {
    "soft": (lambda page: cv2.GaussianBlur(on_table(page), (0, 0), 4 * 0.65), "blurred"),
    "out of focus": (lambda page: cv2.GaussianBlur(on_table(page), (0, 0), 4 * 2), "too blurred"),
    "shaken": (lambda page: cv2.blur(on_table(page), (1, 4 * 4)), "too blurred"),
    "thumbnail": (lambda page: on_table(page, 1), "too small"),
    "far off": (lambda page: np.pad(on_table(page, 1.7), 200, constant_values=TABLE), "too small"),
    "top": (lambda page: on_table(page)[4 * 50 :], "top left and top right corners"),
    "side": (lambda page: on_table(page)[:, : 4 * 200], "top right and bottom right corners"),
    "corner": (without_a_corner, "bottom right corner is"),
    "mirrored": (lambda page: on_table(page)[:, ::-1], "mirror"),
    "no marks": (lambda page: on_table(page[at(13, 12, 184, 268)]), "no force page"),
    "nothing": (lambda page: np.zeros((900, 900), np.uint8), "no force page"),
    "two": (lambda page: on_table(np.hstack([page, page])), "2 pages"),
    "glare": (glaring, "glare"),
}


@pytest.mark.parametrize("fault", SPOILT)
def test_a_spoilt_photograph_is_refused_with_the_cause(fault, plan, page):
    spoil, cause = SPOILT[fault]
    with pytest.raises(Refused, match=f"page.jpg: .*{cause}"):
        straightened(spoil(page), plan)


def test_every_box_is_put_back_though_the_middle_bulges_by_more_than_a_box(plan, page):
    for box in hull(plan)[:-3]:
        page[at(*box)] = 0
    grey = on_table(page)
    y, x = np.indices(grey.shape, np.float32)
    bulge = 4 * 5 * np.exp(-((x - 480) ** 2 + (y - 560) ** 2) / 200**2)
    grey = cv2.remap(grey, x + bulge + 1e-4 * (y - 600) ** 2 / 2, y + bulge / 2 + 4e-5 * x * y, cv2.INTER_CUBIC)
    flat = straightened(grey, plan)
    wanted = cv2.resize(page, flat.grey.shape[::-1], interpolation=cv2.INTER_AREA)
    for x, y in (each.box.centre for each in plan.boxes):
        patch = wanted[at(x - 6, y - 6, 12, 12, PIXELS_PER_MM)]
        near = flat.grey[at(x - 11, y - 11, 22, 22, PIXELS_PER_MM)]
        best = cv2.minMaxLoc(cv2.matchTemplate(near, patch, cv2.TM_CCOEFF_NORMED))[3]
        assert np.hypot(*(np.array(best) / PIXELS_PER_MM - 5)) < 0.35
        assert not flat.unsure[round(y * PIXELS_PER_MM), round(x * PIXELS_PER_MM)]


@pytest.mark.parametrize(("edge", "light"), [(6, 0.8), (-10, 0.45)])
def test_a_shadow_is_taken_out_and_a_block_of_pencil_is_left(edge, light, plan, page):
    filled = hull(plan)
    for box in filled:
        page[at(*box)] = np.minimum(page[at(*box)], 150)
    shadow = np.ones(page.shape, np.float32)
    shadow[:, round((filled[0].x + edge) * PER_MM) :] = light
    grey = straightened(on_table((page * cv2.blur(shadow, (40, 40))).astype(np.uint8)), plan).grey

    def level(box):
        return np.median(grey[at(*box, PIXELS_PER_MM)])

    assert max(map(level, filled)) < 200
    assert min(level((x, 3, 2, 2)) for x in range(15, 195, 2)) > 240


@pytest.mark.parametrize("level", [30, 255])
def test_a_box_under_a_die_is_unsure_and_the_other_cards_are_not(level, plan, page):
    x, y = hull(plan)[0].centre
    page[at(x - 9, y - 8, 14, 14)] = level
    unsure = straightened(on_table(page), plan).unsure
    for each in plan.boxes:
        across, down = each.box.centre
        is_unsure = unsure[round(down * PIXELS_PER_MM), round(across * PIXELS_PER_MM)]
        if (across, down) == (x, y):
            assert is_unsure
        elif np.hypot(across - x, down - y) > 25:
            assert not is_unsure

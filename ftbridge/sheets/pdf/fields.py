"""Makes a page's inputs into the fields of a PDF form.

Either engine places them. WeasyPrint can write them too, but it then embeds the whole font, which is slow, makes a pack
several times larger, and is a font that many viewers cannot type in. These use two fonts that every viewer has.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

import pydyf  # type: ignore[import-untyped]

POINTS_PER_PIXEL, POINTS_PER_MM = 0.75, 72 / 25.4
PRINTED, READ_ONLY = 4, 1
_FONTS = {
    "Helv": {"BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"},
    "ZaDb": {"BaseFont": "/ZapfDingbats"},
}
_TICK = b"1.4 w 2 5 m 4.2 2.5 l 8.5 8 l S"  # in a box of 10 by 10


def write_with_fields(page: Any, fonts: Any) -> bytes:
    """A `weasyprint.HTML` as a PDF."""
    followers = _set_aside(page.etree_element)
    document = page.render(fonts)
    inputs = [[*_placed(each, followers)] for each in document.pages]
    for each in document.pages:
        each.forms.clear()
    pdf: bytes = document.write_pdf(finisher=lambda _, pdf: _add_form(pdf, inputs) if any(inputs) else None)
    return pdf


def _set_aside(root: Any) -> dict[Any, list[Any]]:
    """Of the inputs that lie over one drawing, only the first is laid out. The rest can be measured from it."""
    followers = {}
    for parent in root.findall(".//input[@class='drawn']/.."):
        first, *rest = parent.findall("input[@class='drawn']")
        followers[first] = rest
        for each in rest:
            parent.remove(each)
    return followers


def _placed(page: Any, followers: dict[Any, list[Any]]) -> Iterator[tuple[dict[str, str], list[float]]]:
    """Each input's attributes and its edges, in points from the page's top left corner."""
    for box, rectangle in (each for form in page.forms.values() for each in form):
        edges = [each * POINTS_PER_PIXEL for each in rectangle]
        yield box.element.attrib, edges
        for follower in followers.get(box.element, ()):
            (first_x, first_y, *_), (x, y, width, height) = _in_its_drawing(box.element), _in_its_drawing(follower)
            left, top = edges[0] + x - first_x, edges[1] + y - first_y
            yield follower.attrib, [left, top, left + width, top + height]


def _in_its_drawing(element: Any) -> list[float]:
    """Its left, top, width and height."""
    return [float(each) * POINTS_PER_MM for each in re.findall(r"([\d.]+)mm", element.get("style"))]


class Form:
    """`added` puts an object in the PDF, and gives the reference to it."""

    def __init__(self, added: Callable[[Any], bytes]) -> None:
        def look(strokes: bytes) -> bytes:
            box = pydyf.Array([0, 0, 10, 10])
            return added(pydyf.Stream([strokes], {"Type": "/XObject", "Subtype": "/Form", "BBox": box}))

        self._added = added
        self._looks = added(pydyf.Dictionary({"N": pydyf.Dictionary({"Yes": look(_TICK), "Off": look(b"")})}))
        self._fields = pydyf.Array()

    def add(self, attributes: dict[str, str], rectangle: list[float], page: bytes) -> bytes:
        """Gives the reference for the page's list of annotations. The rectangle is in the PDF's points."""
        field = self._added(_field(attributes, rectangle, page, self._looks))
        self._fields.append(field)
        return field

    def whole(self) -> Any:
        kind = {"Type": "/Font", "Subtype": "/Type1"}
        fonts = pydyf.Dictionary({name: self._added(pydyf.Dictionary(kind | of)) for name, of in _FONTS.items()})
        resources = pydyf.Dictionary({"Font": fonts})
        return pydyf.Dictionary({"Fields": self._fields, "DR": resources, "NeedAppearances": "true"})


def _add_form(pdf: Any, inputs: list[list[Any]]) -> None:
    def added(thing: Any) -> Any:
        pdf.add_object(thing)
        return thing.reference

    form = Form(added)
    pages = [each for each in pdf.objects if isinstance(each, pydyf.Dictionary) and each.get("Type") == "/Page"]
    for page, boxes in zip(pages, inputs, strict=True):
        height = page["MediaBox"][3]
        for attributes, (left, top, right, bottom) in boxes:
            field = form.add(attributes, [left, height - bottom, right, height - top], page.reference)
            page.setdefault("Annots", pydyf.Array()).append(field)
    pdf.catalog["AcroForm"] = form.whole()


def _field(attributes: dict[str, str], rectangle: list[float], page: bytes, looks: bytes) -> Any:
    field = {
        "Type": "/Annot",
        "Subtype": "/Widget",
        "Rect": pydyf.Array([round(each, 2) for each in rectangle]),
        "P": page,
        "F": PRINTED,
        "T": pydyf.String(attributes["name"]),
        "TU": pydyf.String(attributes["title"]),
    }
    # A font size of 0 shrinks a long entry to fit.
    if attributes.get("type") == "checkbox":
        field |= {"FT": "/Btn", "V": "/Off", "AS": "/Off", "AP": looks, "DA": pydyf.String("/ZaDb 0 Tf 0 g")}
        field["MK"] = pydyf.Dictionary({"CA": pydyf.String("4")})  # the tick, for a viewer that draws its own
    else:
        field |= {"FT": "/Tx", "V": pydyf.String(attributes.get("value", "")), "DA": pydyf.String("/Helv 0 Tf 0 g")}
        field["Ff"] = READ_ONLY * ("readonly" in attributes)
    return pydyf.Dictionary(field)

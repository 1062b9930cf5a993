"""Makes a page's inputs into the fields of a PDF form.

WeasyPrint places them, and can write them too. But it then embeds the whole font, which is slow, makes a pack several
times larger, and is a font that many viewers cannot type in. These use two fonts that every viewer has.
"""

from typing import Any

import pydyf  # type: ignore[import-untyped]

POINTS_PER_PIXEL = 0.75
PRINTED, READ_ONLY = 4, 1
_FONTS = {
    "Helv": {"BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"},
    "ZaDb": {"BaseFont": "/ZapfDingbats"},
}
_TICK = b"1.4 w 2 5 m 4.2 2.5 l 8.5 8 l S"  # in a box of 10 by 10


def write_with_fields(document: Any) -> bytes:
    """A laid-out WeasyPrint document as a PDF."""
    inputs = [[each for form in page.forms.values() for each in form] for page in document.pages]
    for page in document.pages:
        page.forms.clear()
    pdf: bytes = document.write_pdf(finisher=lambda _, pdf: _add_form(pdf, inputs) if any(inputs) else None)
    return pdf


def _add_form(pdf: Any, inputs: list[list[Any]]) -> None:
    def added(thing: Any) -> Any:
        pdf.add_object(thing)
        return thing.reference

    def look(strokes: bytes) -> Any:
        box = pydyf.Array([0, 0, 10, 10])
        return added(pydyf.Stream([strokes], {"Type": "/XObject", "Subtype": "/Form", "BBox": box}))

    looks = added(pydyf.Dictionary({"N": pydyf.Dictionary({"Yes": look(_TICK), "Off": look(b"")})}))
    pages = [each for each in pdf.objects if isinstance(each, pydyf.Dictionary) and each.get("Type") == "/Page"]
    fields = pydyf.Array()
    for page, boxes in zip(pages, inputs, strict=True):
        for box, rectangle in boxes:
            fields.append(added(_field(box.element.attrib, rectangle, page, looks)))
            page.setdefault("Annots", pydyf.Array()).append(fields[-1])
    fonts = {name: added(pydyf.Dictionary({"Type": "/Font", "Subtype": "/Type1", **of})) for name, of in _FONTS.items()}
    resources = pydyf.Dictionary({"Font": pydyf.Dictionary(fonts)})
    pdf.catalog["AcroForm"] = pydyf.Dictionary({"Fields": fields, "DR": resources, "NeedAppearances": "true"})


def _field(attributes: dict[str, str], rectangle: list[float], page: Any, looks: Any) -> Any:
    left, top, right, bottom = (each * POINTS_PER_PIXEL for each in rectangle)
    height = page["MediaBox"][3]
    field = {
        "Type": "/Annot",
        "Subtype": "/Widget",
        "Rect": pydyf.Array([round(each, 2) for each in (left, height - bottom, right, height - top)]),
        "P": page.reference,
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

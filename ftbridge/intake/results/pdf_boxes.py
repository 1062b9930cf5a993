"""What is in the boxes of a PDF form, whichever program saved it."""

import io
import logging
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fleetthrust.core.problems import Refused

DAMAGED = "This PDF is damaged or was cut short. Save or send it again, or fill in a fresh pack."
LOCKED = "This PDF is encrypted. Save a copy with no password or protection, and hand that in."
_UNTICKED = ("", "off", "no", "false", "0")
_MARKUP = ("/FreeText", "/Ink", "/Stamp")
_DEEPEST = 20


@dataclass(frozen=True)
class Boxes:
    values: dict[str, str]  # by name; a tick is "x"
    drawn_on: bool  # with a viewer's pen or text tool, which leaves nothing in the boxes


def read_boxes(data: bytes) -> Boxes:
    from pypdf import PdfReader

    # Cut short, a PDF can still read as it was at an earlier save.
    if b"%PDF-" not in data[:1024] or not data.rstrip(b"\0\t\r\n ").endswith(b"%%EOF"):
        raise Refused(DAMAGED)
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted:
            raise Refused(LOCKED)
        notes = [note for page in reader.pages for note in _entries(page, "/Annots")]
        widgets = [note for note in notes if _get(note, "/Subtype") == "/Widget"]
        fields = _leaves(_entries(_get(reader.root_object, "/AcroForm"), "/Fields"))
        # Some programs save a value only on the page, and some only in the form's own list.
        values = _values(fields) | {name: value for name, value in _values(iter(widgets)).items() if value}
        values = {_name(widget): "" for widget in widgets} | values
        return Boxes(values, any(_get(note, "/Subtype") in _MARKUP for note in notes))
    except Refused:
        raise
    except Exception:  # pypdf meets a damaged file with errors of every kind
        raise Refused(LOCKED if b"/Encrypt" in data else DAMAGED) from None


def _values(fields: Iterator[Any]) -> dict[str, str]:
    values: dict[str, str] = {}
    for field in fields:
        name, value = _name(field), _value(field)
        if value and values.get(name) not in (None, "", value):
            raise Refused("This PDF holds more than one form. Hand in each battle's pack as a file of its own.")
        values[name] = value or values.get(name, "")
    return values


def _name(field: Any) -> str:
    return str(_inherited(field, "/T") or "")


def _value(field: Any) -> str:
    value = _inherited(field, "/V")
    if _inherited(field, "/FT") == "/Btn":
        # Programs differ in what they call a tick, and a few set only how the box looks.
        states = (_text(each).lstrip("/").lower() for each in (value, _get(field, "/AS")))
        return "x" if any(state not in _UNTICKED for state in states) else ""
    return _text(value)


def _text(value: Any) -> str:
    if hasattr(value, "get_data"):
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith((b"\xfe\xff", b"\xff\xfe")) else "utf-8", "replace")
    text = unicodedata.normalize("NFKC", "" if value is None else str(value))
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def _leaves(fields: list[Any], depth: int = 0) -> Iterator[Any]:
    if depth > _DEEPEST:
        raise Refused(DAMAGED)
    for field in fields:
        kids = _entries(field, "/Kids")
        yield from _leaves(kids, depth + 1) if kids else [field]


def _inherited(field: Any, key: str) -> Any:
    for _ in range(_DEEPEST):
        if field is None or _get(field, key) is not None:
            break
        field = _get(field, "/Parent")
    return _get(field, key)


def _entries(holder: Any, key: str) -> list[Any]:
    return [each.get_object() for each in _get(holder, key) or []]


def _get(holder: Any, key: str) -> Any:
    from pypdf.generic import NullObject

    value = holder[key] if isinstance(holder, dict) and key in holder else None
    return None if isinstance(value, NullObject) else value

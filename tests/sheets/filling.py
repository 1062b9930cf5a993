"""Fills in a pack's form as a player would: by the words that a viewer shows for each box."""

import io

from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject


def widgets(writer):
    return {
        str(note["/TU"]): note
        for page in writer.pages
        for note in (each.get_object() for each in page.annotations or [])
    }


def saved(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def opened(pdf):
    return PdfWriter(clone_from=io.BytesIO(pdf))


def filled(pdf, answers):
    """True ticks a box."""
    writer = opened(pdf)
    boxes = widgets(writer)
    for title, answer in answers.items():
        boxes[title][NameObject("/V")] = NameObject("/Yes") if answer is True else TextStringObject(answer)
    return saved(writer)

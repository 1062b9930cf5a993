"""Prints with a browser, and adds what it leaves out: the form's fields, and the page numbers in a list of contents."""

import io
from typing import TYPE_CHECKING, Any

from ftbridge.sheets.pdf.browsers import Browser, Failed, print_page
from ftbridge.sheets.pdf.fields import Form
from ftbridge.sheets.pdf.standalone import BOX_LINK, inputs, to_print

if TYPE_CHECKING:
    from pypdf import PdfWriter


def printed(html: str, browser: Browser) -> bytes:
    from pypdf.errors import PyPdfError

    page, boxes = to_print(html), inputs(html)
    pdf = print_page(browser, page)
    try:
        if "target-counter(" in html and 'href="#' in html:
            pdf = print_page(browser, page.replace("</head>", f"<style>{_page_numbers(pdf)}</style></head>", 1))
        return _with_fields(pdf, boxes) if boxes else pdf
    except PyPdfError:
        raise Failed("the file that it wrote is damaged") from None


def _page_numbers(pdf: bytes) -> str:
    """Styles that end each link in the contents with the page on which a first printing put its target."""
    from pypdf import PdfReader

    reader = PdfReader(io.BytesIO(pdf))
    pages = {name.lstrip("/"): reader.get_destination_page_number(at) for name, at in reader.named_destinations.items()}
    return "".join(
        f'.contents a[href="#{name}"]::after {{ content: "{page + 1}"; float: right; }}'
        for name, page in pages.items()
        if page is not None
    )


def _with_fields(pdf: bytes, boxes: list[dict[str, str]]) -> bytes:
    from pypdf import PdfWriter
    from pypdf.generic import ArrayObject, NameObject

    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    form, unplaced = Form(lambda thing: _reference(_added(writer, thing))), dict(enumerate(boxes))
    for page in writer.pages:
        notes = ArrayObject()
        for note in page.annotations or []:
            link = note.get_object()
            target = str(link["/A"].get("/URI", "")) if "/A" in link else ""
            if not target.startswith(BOX_LINK):
                notes.append(note)
            elif box := unplaced.pop(int(target.removeprefix(BOX_LINK)), None):
                field = form.add(box, [float(each) for each in link["/Rect"]], _reference(page.indirect_reference))
                notes.append(_read(writer, field))
        page[NameObject("/Annots")] = notes
    if unplaced:
        raise Failed("it left out some of the form's boxes")
    writer.root_object[NameObject("/AcroForm")] = _read(writer, form.whole().data)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _added(writer: "PdfWriter", thing: Any) -> Any:
    return writer._add_object(_read(writer, thing.data))


def _read(writer: "PdfWriter", written: bytes) -> Any:
    """pypdf's object for what pydyf wrote."""
    from pypdf.generic import read_object

    return read_object(io.BytesIO(written + b"\n"), writer)  # type: ignore[arg-type]


def _reference(pointer: Any) -> bytes:
    return b"%d 0 R" % pointer.idnum

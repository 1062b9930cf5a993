"""Turns a page of HTML into a PDF, where this machine can."""

from ftbridge.sheets.pdf import pango, weasy

NO_PANGO = """\
PDFs need the Pango library, which is not on this machine. Open the HTML file in a browser and print it from there.
To get PDFs, install Pango:
  Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS: brew install pango
  Windows: install MSYS2, then in its shell: pacman -S mingw-w64-x86_64-pango"""


def makes_pdfs() -> bool:
    return pango.loaded() is not None


def as_pdf(html: str) -> bytes | None:
    """None without Pango."""
    return weasy.printed(html) if makes_pdfs() else None

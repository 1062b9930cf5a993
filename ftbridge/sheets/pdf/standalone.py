"""Makes a page that was written for WeasyPrint into one that a browser shows and prints with no other file."""

import re
from base64 import b64encode
from html import unescape
from itertools import count

from ftbridge.sheets.pdf.assets import SCHEME, asset

BOX_LINK = "https://box.invalid/"
# These read our own templates' markup. People's text is escaped there, so it matches none of them.
_BUNDLED = re.compile(rf'url\("({SCHEME}[^"]+)"\)')
_INPUT = re.compile(r'<input\b([^>]* name="[^>]*)>')
_STYLE = re.compile(r"<style>.*?</style>", re.DOTALL)
_FOOTER = re.compile(r"<footer>(.*?)</footer>", re.DOTALL)
_PDF_ONLY = re.compile(r'<span data-without-pdf="([^"]*)">.*?</span>', re.DOTALL)
_OFFLINE = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"


def standalone(html: str) -> str:
    """To keep as an HTML file. What is not one of our printed pages comes back as it was."""
    if not _BUNDLED.search(html):
        return html
    return _for_browser(_PDF_ONLY.sub(r"\1", html), links=False)


def to_print(html: str) -> str:
    """Each box of its form is a link to its number, since a PDF records where its links are."""
    policy = f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{_OFFLINE}">'
    doctype = "<!DOCTYPE html>"
    return doctype + policy + _for_browser(html, links=True).removeprefix(doctype)


def inputs(html: str) -> list[dict[str, str]]:
    """The attributes of each box, in order."""
    attributes = (re.findall(r'([\w-]+)(?:="([^"]*)")?', each) for each in _INPUT.findall(html))
    return [{name: unescape(value) for name, value in each} for each in attributes]


def _for_browser(html: str, links: bool) -> str:
    numbers = count()

    def box(found: re.Match[str]) -> str:
        inside = f'<span><a href="{BOX_LINK}{next(numbers)}"></a></span>' if links else ""
        return f"<form-box{found[1]}>{inside}</form-box>"

    # A browser shows no hint in an input, and what was typed in one could not be handed in.
    html, boxes = _INPUT.subn(box, html)
    if boxes:
        html = _STYLE.sub(lambda style: re.sub(r"(?<![\w.-])input\b", "form-box", style[0]), html)
    # These come first, so that a page's own styles overrule them.
    styles = _footer(html) + asset(f"{SCHEME}browser.css").decode()
    html = html.replace("<style>", f"<style>\n{styles}", 1)
    return _BUNDLED.sub(lambda url: f'url("data:;base64,{b64encode(asset(url[1])).decode()}")', html)


def _footer(html: str) -> str:
    """A browser repeats no element on every page, but it does repeat words that are in the style sheet."""
    found = _FOOTER.search(html)
    words = " ".join(unescape(re.sub(r"<[^>]*>", "", found[1])).split()) if found else ""
    quoted = re.sub(r"[^\w ,.]", lambda letter: f"\\{ord(letter[0]):06x} ", words)
    return f'@page {{ @bottom-left {{ content: "{quoted}"; font: 7.5pt Sheet, sans-serif; }} }}\n'

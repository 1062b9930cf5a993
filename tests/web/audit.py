"""What must be true of every page: anybody can use it, it fits a small phone, and it speaks the players' words."""

import os
import re
import sys
import warnings
from functools import cache
from pathlib import Path

AXE = Path(sys.prefix, "node_modules/axe-core/axe.min.js")  # scripts/setup puts it there
WITHOUT_AXE = not AXE.exists() and not os.environ.get("CI")
NARROWEST = 360
NOT_FOR_PLAYERS = {
    "a file key": r"\b[a-z]+(?:_[a-z]+)+\b(?![\w-]*\.\w)",
    "a Python value": r"\[['\"]|\{['\"]|\[\]|<\w+\.\w+|\bNone\b(?! of|\.| yet)|\b(?:True|False)\b",
    "a command": r"`|\bftbridge (?:-C|[a-z]+ --)|(?<![\w-])--[a-z]|Waiting for allocate",
}
_SERIOUS = """async (only) => (await axe.run({resultTypes: ["violations"], ...only})).violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map((each) => `${each.id}: ${each.nodes.slice(0, 3).map((node) => node.html.slice(0, 160)).join(" | ")}`)"""
# Folded text counts too. What a person typed or must copy does not.
_WORDS = """() => {
    const page = document.body.cloneNode(true);
    page.querySelectorAll("script, style, textarea, code, samp").forEach((each) => each.remove());
    page.querySelectorAll("*").forEach((each) => each.append(" "));
    return page.textContent;
}"""


def audit(page):
    assert faults(page) == [], page.title()


def faults(page):
    words = page.evaluate(_WORDS)
    found = [
        f"{what}: {' '.join(words[max(0, shown.start() - 50) : shown.end() + 50].split())}"
        for what, pattern in NOT_FOR_PLAYERS.items()
        if (shown := re.search(pattern, words))
    ]
    found += _barriers(page)
    size = page.viewport_size
    page.set_viewport_size(size | {"width": NARROWEST})
    if (wide := page.evaluate("document.documentElement.scrollWidth")) > NARROWEST:
        found.append(f"{wide} px wide at {NARROWEST}")
    page.set_viewport_size(size)
    return found


def _barriers(page):
    if WITHOUT_AXE:
        warnings.warn("axe-core is not installed, so accessibility is not checked", stacklevel=1)
        return []
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe() + ";0")
    found = page.evaluate(_SERIOUS, {})
    page.emulate_media(color_scheme="dark")
    found += [f"dark {each}" for each in page.evaluate(_SERIOUS, {"runOnly": ["color-contrast"]})]
    page.emulate_media(color_scheme="light")
    return found


@cache
def _axe():
    return AXE.read_text(encoding="utf-8")

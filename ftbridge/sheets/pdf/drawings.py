"""Quick ways through WeasyPrint for our drawings, which are otherwise nearly half the time that a report takes.

It reads a path's numbers as lengths that might have units, and sets a label a letter at a time. Ours are plain numbers
and plain lines. Anything else is still drawn its way.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import inf
from typing import Any

_SVG = "{http://www.w3.org/2000/svg}"
_PATH_DATA = re.compile(r'(<path [^<>]*?\bd=")([-\w., ]+)"')
_PLAIN_PATH = re.compile(r"M[-\d MLHVCZmlhvcz]*")
_STEP = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBERS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Z": 0}
_LABEL = "label"  # our name for a plain <text>
_OF_A_LABEL = {"x", "y", "font-family", "font-size", "font-weight", "text-anchor", "fill", "transform"}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_PLAIN_WORDS = re.compile(r"[ -~\xa0·]*")  # with no emoji, which is placed by the line's measures
_BEFORE_ANCHOR = {"middle": 0.5, "end": 1.0}


def parsed(html: str, parse: Callable[[str], Any]) -> Any:
    """What `parse` makes of the page, a `weasyprint.HTML`. The paths go round its slow reader."""
    _teach()
    paths: dict[str, str] = {}

    def set_aside(found: re.Match[str]) -> str:
        paths[key := f"#{len(paths)}"] = found[2]
        return f'{found[1]}{key}"'

    page = parse(_PATH_DATA.sub(set_aside, html))
    for path in page.etree_element.iter(f"{_SVG}path"):
        if data := paths.get(path.get("d")):
            path.set("d", data)
    for text in page.etree_element.iter(f"{_SVG}text"):
        plain = not len(text) and _OF_A_LABEL.issuperset(text.attrib)
        if plain and all(_NUMBER.fullmatch(text.get(each, "")) for each in "xy"):
            text.tag = f"{_SVG}{_LABEL}"
    return page


@lru_cache(maxsize=256)  # every empire's map has the same grid
def operators(data: str) -> bytes | None:
    """A path as a PDF draws it. None unless it is all lines and curves in whole numbers, with a letter to each step."""
    if not _PLAIN_PATH.fullmatch(data):
        return None
    drawn = []
    x = y = 0
    start = x, y
    for letter, rest in _STEP.findall(data):
        step, numbers = letter.upper(), [*map(int, rest.replace("-", " -").split())]
        if len(numbers) != _NUMBERS[step]:
            return None
        left, top = (0, 0) if step == letter else (x, y)
        if step == "Z":
            x, y = start
            drawn.append("h")
        elif step == "C":
            a, b, c, d, across, down = numbers
            x, y = left + across, top + down
            drawn.append(f"{left + a} {top + b} {left + c} {top + d} {x} {y} c")
        else:
            x, y = x if step == "V" else left + numbers[0], y if step == "H" else top + numbers[-1]
            if step == "M":
                start = x, y
            drawn.append(f"{x} {y} {'m' if step == 'M' else 'l'}")
    return "\n".join(drawn).encode()


@cache
def _teach() -> None:
    from weasyprint.svg import TAGS

    TAGS.update({"path": partial(_path, TAGS["path"]), _LABEL: _label})


def _path(slowly: Callable[..., None], svg: Any, node: Any, font_size: float) -> None:
    if not any(each.startswith("marker") for each in node.attrib) and (drawn := operators(node.get("d", ""))):
        svg.stream.stream.append(drawn)
    else:
        slowly(svg, node, font_size)


def _label(svg: Any, node: Any, font_size: float) -> None:
    import weasyprint.draw.text
    import weasyprint.matrix
    import weasyprint.text.line_break

    line = _line(svg, node.get("font-family", "sans-serif"), font_size, node.get("font-weight", "normal"))
    words = re.sub(r"[ \t\n]+", " ", node.text or "").strip(" ")
    line.pango_layout.set_text(words)
    x, y = float(node.get("x")), float(node.get("y"))
    before = _BEFORE_ANCHOR.get(node.get("text-anchor"), 0)
    if before or not _PLAIN_WORDS.fullmatch(words):  # measuring takes as long as drawing
        *_, width, _, line.baseline = weasyprint.text.line_break.split_first_line(
            words, line.style, svg.context, inf, 0
        )
        x -= width * before
    fill, stroke = svg.set_graphical_state(node, font_size)
    svg.stream.begin_text()
    svg.fill_stroke(fill, stroke, text=True)
    place = weasyprint.matrix.Matrix(d=-1, e=x, f=y)
    emojis = weasyprint.draw.text.draw_first_line(svg.stream, line, "none", "none", place)
    svg.stream.end_text()
    weasyprint.draw.text.draw_emojis(svg.stream, line.style, x, y, emojis)


def _line(svg: Any, families: str, size: float, weight: str) -> Any:
    """One serves all of a drawing's labels in that type."""
    lines = vars(svg).setdefault("label_lines", {})
    if (key := (families, size, weight)) not in lines:
        from weasyprint.css.properties import INITIAL_VALUES
        from weasyprint.svg.text import Style, TextBox
        from weasyprint.text.line_break import Layout

        style = Style(
            INITIAL_VALUES,
            font_family=[each.strip(" \"'") for each in families.split(",")],
            font_size=size,
            font_weight=int(weight) if weight.isdigit() else 700 if weight == "bold" else 400,
            font_variant_ligatures="none",  # so that a name can be searched for
        )
        style.font_config = svg.font_config
        lines[key] = TextBox(Layout(style), style)
    return lines[key]

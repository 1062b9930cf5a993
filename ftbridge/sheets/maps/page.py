"""A chart as a page, a part of one, a picture file or plain text."""

from textwrap import wrap

from markupsafe import Markup

from fleetthrust.core.output.chart import Chart
from ftbridge.sheets.html import render
from ftbridge.sheets.maps.characters import character_name
from ftbridge.sheets.maps.drawing import INSET_TALLEST, INSET_WIDTH, WIDTH, as_svg, draw, draw_insets
from ftbridge.sheets.maps.key import SIZE, Entry, Legend, entries, link_lines
from ftbridge.sheets.maps.space import text_width
from ftbridge.sheets.maps.symbols import Ink, units
from ftbridge.sheets.paper import Paper

INSETS_ACROSS = 6
_MARGIN, _LINE = 4.0, SIZE * 1.3
_MOVED = Markup('<g transform="translate({} {})">{}</g>')


def map_block(chart: Chart, *, everything: bool = False) -> Markup:
    """The map, its key and its insets. The key lists the crowded places, or with `everything` all of them."""
    picture = draw(chart)
    legend, insets = Legend(chart, picture.layout), draw_insets(chart)
    listed = entries(chart, picture.layout.keyed)
    return Markup(
        render(
            "map_block.html",
            chart=chart,
            picture=picture.svg(),
            legend=as_svg(legend.ink.markup(), legend.width, legend.height, "Key"),
            entries=[each for each in listed if everything or each.number],
            links=link_lines(chart, "lane") if everything else [],
            inset_rows=[
                [(each.chart, each.svg(), entries(each.chart)) for each in insets[start : start + INSETS_ACROSS]]
                for start in range(0, len(insets), INSETS_ACROSS)
            ],
        )
    )


def map_html(chart: Chart, title: str, paper: Paper = Paper.A4) -> str:
    return render("map.html", chart=chart, title=title, paper=paper, block=map_block(chart, everything=True))


def map_svg(chart: Chart) -> str:
    """One picture that needs no page: title, map, key, insets and list."""
    picture, words = draw(chart), Ink()
    legend = Legend(chart, picture.layout)
    words.text(chart.title, 0, 4, 4.5, bold=True, anchor="start")
    top = 7 + picture.layout.frame.height
    parts = [_MOVED.format(0, units(7), picture.body), _MOVED.format(0, units(top), legend.ink.markup())]
    top += legend.height
    for index, inset in enumerate(draw_insets(chart)):
        left = index % INSETS_ACROSS * WIDTH / INSETS_ACROSS
        top += 0 if index % INSETS_ACROSS else INSET_TALLEST + 3 * _LINE
        for up, text in enumerate((inset.chart.note, inset.title)):
            line = _wrapped(text, INSET_WIDTH)[0]
            words.text(line, left + INSET_WIDTH / 2, top - INSET_TALLEST - 1 - up * _LINE, SIZE, bold=bool(up))
        parts.append(_MOVED.format(units(left), units(top - INSET_TALLEST), inset.body))
    listed = entries(chart, picture.layout.keyed) + [each for inset in chart.insets for each in entries(inset)]
    top += _LINE
    for text in filter(None, (chart.note, *map(_in_a_line, listed), *link_lines(chart, "lane"))):
        for index, line in enumerate(_wrapped(text, WIDTH - _MARGIN)):
            top += _LINE
            words.text(line, _MARGIN if index else 0, top, SIZE, anchor="start")
    inside = _MOVED.format(units(_MARGIN), units(_MARGIN), Markup().join([*parts, words.markup()]))
    paper = Markup('<rect width="100%" height="100%" fill="#fff"/>')
    return f"{as_svg(paper + inside, WIDTH + 2 * _MARGIN, top + 2 * _MARGIN, chart.title)}\n"


def map_lines(chart: Chart) -> list[str]:
    """A list, not a drawing: mail and chat would not keep its columns."""
    lines = [chart.title, *filter(None, [chart.note])]
    at = {place.name: f" at {place.x:g}, {place.y:g}" for place in chart.places if chart.unit}
    for entry in entries(chart):
        lines += [entry.place + at.get(entry.place, ""), *(f"  {thing}" for thing in entry.things)]
    lines += link_lines(chart, "lane", "route", "supply")
    for inset in chart.insets:
        inside = [_in_a_line(each) for each in entries(inset)]
        inside += [f"{each.name}: {inset.word(each.ground)}" for each in inset.places if each.ground == "water"]
        if ground := [f"{each.id} {name}" for each in inset.places if (name := character_name(each.character))]:
            inside.append(f"Ground: {', '.join(ground)}")
        if inside:
            lines += [inset.title + (f" ({inset.note})" if inset.note else ""), *(f"  {line}" for line in inside)]
    return lines


def _in_a_line(entry: Entry) -> str:
    number = f"[{entry.number}] " if entry.number else ""
    return number + entry.place + (f" - {'; '.join(entry.things)}" if entry.things else "")


def _wrapped(text: str, width: float) -> list[str]:
    letters = int(len(text) * width / max(text_width(text, SIZE), 1))
    return wrap(text, max(letters, 1)) or [""]

"""The gazette as one self-contained page."""

from dataclasses import replace

from markupsafe import Markup

from fleetthrust.core.colours import shades
from fleetthrust.core.output.chart import Chart
from ftbridge.queries.gazette.model import Gazette
from ftbridge.sheets.gazette.articles import articles, features
from ftbridge.sheets.gazette.make_up import POINT, SERIF, make_up, text_height
from ftbridge.sheets.html import render
from ftbridge.sheets.maps.drawing import as_svg, draw
from ftbridge.sheets.maps.key import Legend
from ftbridge.sheets.maps.space import text_width
from ftbridge.sheets.maps.symbols import units
from ftbridge.sheets.paper import Paper

WIDTH, MAP_WIDTH, TABLE_WIDTH = 186.0, 122.0, 58.0
HEIGHTS = {Paper.A4: 273.0, Paper.LETTER: 255.0}  # inside the margins
FURNITURE = 39.0  # the masthead but for its name, the rules and the gaps
SMALLEST_MAP, ROOMY_MAP = 78.0, 125.0


def gazette_html(gazette: Gazette, paper: Paper = Paper.A4) -> str:
    name_size = _size(gazette.masthead, 34, 12)
    headline_size = _size(gazette.headline.upper(), 30, 19)
    room = HEIGHTS[paper] - FURNITURE - text_height(gazette.masthead, name_size, WIDTH, SERIF, 1.1)
    room -= text_height(gazette.headline.upper(), headline_size, WIDTH, SERIF, 1.1)
    room -= text_height(gazette.standfirst, 11.5, WIDTH)
    detailed = _table_height(gazette, detailed=True) < room * 0.6
    table = _table_height(gazette, detailed)
    news = make_up(articles(gazette), features(gazette), room - max(table, SMALLEST_MAP), room - max(table, ROOMY_MAP))
    return render(
        "gazette/gazette.html",
        gazette=gazette,
        paper=paper,
        name_size=name_size,
        headline_size=headline_size,
        news=news,
        detailed=detailed,
        map=gazette.chart and gazette_map(gazette.chart, room - news.height - 7),
        colours={name: shades(colour).solid for name, colour in gazette.colours.items()},
    )


def gazette_map(chart: Chart, tallest: float) -> Markup:
    """With its key. A small one is drawn large and shrunk, or its names would crowd each other out."""
    chart = replace(chart, places=[replace(each, character="") for each in chart.places])
    for shrunk in (1, 0.85, 0.72, 0.6):
        picture = draw(chart, MAP_WIDTH / shrunk, tallest / shrunk - 17)
        if not picture.layout.keyed:
            break
    legend, top = Legend(chart, picture.layout), picture.layout.frame.height
    body = picture.body + Markup('<g transform="translate(0 {})">{}</g>').format(units(top), legend.ink.markup())
    height = top + legend.height
    width = min(MAP_WIDTH, legend.width * tallest / height)
    drawn = as_svg(body, legend.width, height, chart.title)
    return Markup('<div class="chart" style="width: {:.1f}mm">{}</div>').format(width, drawn)


def _size(words: str, largest: float, smallest: float) -> float:
    """The points at which they fill one line."""
    return round(max(smallest, min(largest, (WIDTH - 3) / (text_width(words, POINT) * SERIF))), 1)


def _table_height(gazette: Gazette, detailed: bool) -> float:
    standings = gazette.standings
    rows = sum(text_height(each.empire, 9, TABLE_WIDTH - 25, 1) + 1.5 for each in standings.rows)
    rows += sum(text_height(each.progress, 7.5, TABLE_WIDTH - 5) for each in standings.rows if detailed)
    return 14 + rows + text_height(" ".join(standings.lines), 8, TABLE_WIDTH)

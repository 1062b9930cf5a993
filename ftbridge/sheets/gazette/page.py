"""The gazette as one self-contained page."""

from dataclasses import replace

from markupsafe import Markup

from fleetthrust.core.colours import shades
from fleetthrust.core.output.chart import Chart
from ftbridge.queries.gazette.model import Gazette
from ftbridge.sheets.gazette.articles import articles, features
from ftbridge.sheets.gazette.make_up import POINT, SERIF, make_up, text_height, those_that_fit
from ftbridge.sheets.html import render
from ftbridge.sheets.maps.drawing import as_svg, draw
from ftbridge.sheets.maps.key import Legend
from ftbridge.sheets.maps.space import text_width
from ftbridge.sheets.maps.symbols import units
from ftbridge.sheets.paper import Paper

WIDTH, MAP_WIDTH, TABLE_WIDTH = 186.0, 122.0, 58.0
HEIGHTS = {Paper.A4: 273.0, Paper.LETTER: 255.0}  # inside the margins
FURNITURE = 33.0  # the masthead but for its name, the rules and the gaps
SMALLEST_MAP, ROOMY_MAP = 78.0, 118.0


def gazette_html(gazette: Gazette, paper: Paper = Paper.A4) -> str:
    name_size = _size(gazette.masthead, 34, 12)
    headline_size = _size(gazette.headline.upper(), 30, 19)
    room = HEIGHTS[paper] - FURNITURE - text_height(gazette.masthead, name_size, WIDTH, SERIF, 1.1)
    room -= text_height(gazette.headline.upper(), headline_size, WIDTH, SERIF, 1.1)
    room -= text_height(gazette.standfirst, 11.5, WIDTH)
    stories, spare = articles(gazette), features(gazette)
    for detailed in (True, False):  # each empire's progress gives way before a battle does
        table = _table_height(gazette, detailed)
        aside = those_that_fit(spare[::-1], ROOMY_MAP - table - 4)[::-1]
        above = [each for each in spare if each not in aside]
        news = make_up(stories, above, room - max(table, SMALLEST_MAP), room - max(table, ROOMY_MAP))
        if not news.left_out and not any(each.brief for column in news.columns for each in column):
            break
    foot = room - news.height
    unused = [each for each in spare[::-1] if not any(each in column for column in news.columns)]
    return render(
        "gazette/gazette.html",
        gazette=gazette,
        paper=paper,
        name_size=name_size,
        headline_size=headline_size,
        news=news,
        detailed=detailed,
        aside=those_that_fit(unused, foot - table - 4)[::-1],
        map=gazette.chart and gazette_map(gazette.chart, foot - 7),
        colours={name: shades(colour).solid for name, colour in gazette.colours.items()},
    )


def gazette_map(chart: Chart, tallest: float) -> Markup:
    """With its key. A small one is drawn large and shrunk, or its names would crowd each other out."""
    chart = _tinted(chart)
    for shrunk in (1, 0.85, 0.72, 0.6):
        picture = draw(chart, MAP_WIDTH / shrunk, tallest / shrunk - 12, numbered=False)
        if not picture.layout.keyed:
            break
    legend, top = Legend(chart, picture.layout), picture.layout.frame.height
    body = picture.body + Markup('<g transform="translate(0 {})">{}</g>').format(units(top), legend.ink.markup())
    height = top + legend.height
    width = min(MAP_WIDTH, legend.width * tallest / height)
    drawn = as_svg(body, legend.width, height, chart.title)
    return Markup('<div class="chart" style="width: {:.1f}mm">{}</div>').format(width, drawn)


def _tinted(chart: Chart) -> Chart:
    """A system takes its holder's colour, so that the empires show at a glance."""
    worlds = {each.place: each.owner for each in chart.markers if each.kind == "world"}
    holders = {each.region: worlds.get(each.id) for each in chart.places if each.region and each.ground == "centre"}
    places = [replace(each, character="", owner=each.owner or holders.get(each.region)) for each in chart.places]
    return replace(chart, places=places)


def _size(words: str, largest: float, smallest: float) -> float:
    """The points at which they fill one line."""
    return round(max(smallest, min(largest, (WIDTH - 3) / (text_width(words, POINT) * SERIF))), 1)


def _table_height(gazette: Gazette, detailed: bool) -> float:
    standings = gazette.standings
    rows = sum(text_height(each.empire, 9, TABLE_WIDTH - 27, 1) + 1.5 for each in standings.rows)
    rows += sum(text_height(each.progress, 7.5, TABLE_WIDTH - 5) for each in standings.rows if detailed)
    return 14 + rows + text_height(" ".join(standings.lines), 8, TABLE_WIDTH)

"""Fits the news to one page, in millimetres. The sizes are those of `gazette/gazette.css`."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement

from ftbridge.sheets.gazette.articles import Article
from ftbridge.sheets.maps.space import text_width

POINT = 25.4 / 72
COLUMN = 58.0
LARGE, SMALL = 10.5, 9.0  # points
# What a font takes of `text_width`. The serif is whatever the machine has, so it is reckoned at the widest.
PLAIN, SERIF = 0.86, 1.2


@dataclass
class Columns:
    columns: list[list[Article]]
    height: float
    points: float  # the size of its type
    left_out: int = 0  # articles for which there was no room


@lru_cache(maxsize=2000)
def text_height(text: str, points: float, width: float, font: float = PLAIN, leading: float = 1.22) -> float:
    size, lines, used = points * POINT, 1, 0.0
    for word in text.split():
        wide = text_width(word, size) * font
        if used and used + wide > width:
            lines, used = lines + 1, 0
        lines += int(wide // width)
        used += wide % width + size * 0.27 * font
    return lines * size * leading


def make_up(news: list[list[Article]], features: list[Article], room: float, room_for_features: float) -> Columns:
    """Shortens every article by steps, the last first, and leaves one out only when all are at their shortest."""
    chosen = [lengths[0] for lengths in news]
    points = LARGE if _dealt(chosen, LARGE).height <= room_for_features else SMALL

    def height(articles: list[Article]) -> float:
        return _dealt(articles, points).height

    for step in range(1, max(map(len, news), default=0)):
        for index in reversed(range(len(news))):
            if step < len(news[index]) and height(chosen) > room:
                chosen[index] = news[index][step]
    while chosen and height(chosen) > room:
        briefs = [index for index, each in enumerate(chosen) if each.brief and not each.quotes]
        del chosen[briefs[-1] if briefs else max(range(len(chosen)), key=lambda at: _height(chosen[at], points))]
    left_out = len(news) - len(chosen)
    for feature in () if left_out else features:
        if height([*chosen, feature]) <= max(room_for_features, height(chosen)):
            chosen.append(feature)
    return replace(_dealt(chosen, points), left_out=left_out)


def those_that_fit(features: list[Article], room: float) -> list[Article]:
    """In one column of small type."""
    chosen = []
    for feature in features:
        if (height := _height(feature, SMALL)) <= room:
            chosen.append(feature)
            room -= height
    return chosen


def _dealt(articles: list[Article], points: float) -> Columns:
    """Three columns in reading order, as even as may be, and fullest on the left."""
    ends = [0.0, *accumulate(_height(each, points) for each in articles)]

    def heights(cuts: tuple[int, ...]) -> list[float]:
        return sorted((ends[cuts[0]], ends[cuts[1]] - ends[cuts[0]], ends[-1] - ends[cuts[1]]), reverse=True)

    one, two = min(reversed(list(combinations_with_replacement(range(len(ends)), 2))), key=heights)
    return Columns([articles[:one], articles[one:two], articles[two:]], heights((one, two))[0], points)


def _height(article: Article, points: float) -> float:
    quotes = sum(text_height(f"“{each.text}” {each.signed}", points, COLUMN - 3) + 1.5 for each in article.quotes)
    if article.brief:
        return text_height(f"{article.title}. {article.lines[0]}", points, COLUMN, 0.93) + 1.5 + quotes
    head = text_height(article.title, 10.5, COLUMN, SERIF, 1.15) + 5
    head += text_height(article.over, 7.5, COLUMN, 1) if article.over else 0
    return head + sum(text_height(line, points, COLUMN) + 0.8 for line in article.lines) + quotes

"""Fits the news to one page, in millimetres. The sizes are those of `gazette/gazette.css`."""

from dataclasses import dataclass
from itertools import combinations_with_replacement

from ftbridge.sheets.gazette.articles import Article
from ftbridge.sheets.maps.space import text_width

POINT = 25.4 / 72
COLUMN = 58.0
# What a font takes of `text_width`. The serif is whatever the machine has, so it is reckoned at the widest.
PLAIN, SERIF = 0.88, 1.2


@dataclass
class Columns:
    columns: list[list[Article]]
    height: float
    left_out: int  # articles for which there was no room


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
    for step in range(1, max(map(len, news), default=0)):
        for index in reversed(range(len(news))):
            if step < len(news[index]) and _dealt(chosen).height > room:
                chosen[index] = news[index][step]
    while _dealt(chosen).height > room:
        briefs = [index for index, each in enumerate(chosen) if each.brief and not each.quotes]
        del chosen[briefs[-1] if briefs else max(range(len(chosen)), key=lambda index: _height(chosen[index]))]
    left_out = len(news) - len(chosen)
    for feature in () if left_out else features:
        if _dealt([*chosen, feature]).height <= max(room_for_features, _dealt(chosen).height):
            chosen.append(feature)
    dealt = _dealt(chosen)
    return Columns(dealt.columns, dealt.height, left_out)


def _dealt(articles: list[Article]) -> Columns:
    """Three columns in reading order, as even as may be, and fullest on the left."""
    ends = [0.0]
    for article in articles:
        ends.append(ends[-1] + _height(article))

    def heights(cuts: tuple[int, ...]) -> list[float]:
        return sorted((ends[cuts[0]], ends[cuts[1]] - ends[cuts[0]], ends[-1] - ends[cuts[1]]), reverse=True)

    one, two = min(reversed(list(combinations_with_replacement(range(len(ends)), 2))), key=heights)
    return Columns([articles[:one], articles[one:two], articles[two:]], heights((one, two))[0], 0)


def _height(article: Article) -> float:
    quotes = sum(text_height(f"“{each.text}” {each.signed}", 9, COLUMN - 3) + 1.5 for each in article.quotes)
    if article.brief:
        return text_height(f"{article.title}. {article.lines[0]}", 9, COLUMN, 0.93) + 1.5 + quotes
    head = text_height(article.title, 10.5, COLUMN, SERIF, 1.15) + 5.8
    head += text_height(article.over, 7.5, COLUMN, 1) if article.over else 0
    return head + sum(text_height(line, 9, COLUMN) + 0.8 for line in article.lines) + quotes

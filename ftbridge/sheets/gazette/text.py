"""The gazette for the group's chat: all of its news, in lines that the reader wraps."""

from fleetthrust.story.standings import Standing
from ftbridge.queries.gazette.model import Gazette
from ftbridge.sheets.gazette.articles import Article, in_full


def gazette_text(gazette: Gazette) -> str:
    standings = gazette.standings
    blocks = [
        [gazette.masthead, gazette.dateline],
        [gazette.headline.upper(), gazette.standfirst],
        *map(_article, in_full(gazette)),
        ["== Standings ==", *(_row(each, gazette.counts_battles) for each in standings.rows), *standings.lines],
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in blocks) + "\n"


def _article(article: Article) -> list[str]:
    quotes = (f'"{each.text}" ({each.signed})' for each in article.quotes)
    return [f"== {article.title} ==", article.over, *(f"- {line}" for line in (*article.lines, *quotes))]


def _row(row: Standing, counts_battles: bool) -> str:
    record = f"won {row.won}, lost {row.lost}, drawn {row.drawn}" * counts_battles
    return f"{row.rank}. " + ": ".join(filter(None, (row.empire, "; ".join(filter(None, (row.progress, record))))))

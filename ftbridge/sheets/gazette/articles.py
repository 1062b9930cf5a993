"""The gazette's news as articles, each in several lengths."""

from dataclasses import dataclass, field

from fleetthrust.core.output.sections import Section
from fleetthrust.core.output.wording import counted, listed
from ftbridge.queries.gazette.model import BattleNews, Gazette, Losses, Quote

FEWER_NAMES = (12, 4, 0)
FEWER_LINES = (12, 6, 3)


@dataclass(frozen=True)
class Article:
    title: str
    lines: list[str]
    over: str = ""  # small, above the title
    quotes: list[Quote] = field(default_factory=list)
    victor: str | None = None  # whose colour it wears
    brief: bool = False  # its title runs into its text


def articles(gazette: Gazette) -> list[list[Article]]:
    """In the order that they are read. Each is a list of its lengths, the whole one first."""
    battles = [_battle(each) for each in gazette.battles]
    letters = [[Article("Dispatches", [], quotes=gazette.dispatches)]] if gazette.dispatches else []
    columns = [_column(each) for each in gazette.columns]
    return [*columns, *battles, *letters] if gazette.last_edition else [*battles, *columns, *letters]


def in_full(gazette: Gazette) -> list[Article]:
    return [each[0] for each in articles(gazette)] + features(gazette)


def features(gazette: Gazette) -> list[Article]:
    """Printed if there is room."""
    return [Article(each.title, each.lines) for each in gazette.features]


def _battle(battle: BattleNews) -> list[Article]:
    def told(most: int | None) -> Article:
        lines = [battle.account, *(_losses(each, most) for each in battle.losses)]
        over = " against ".join(map(listed, battle.sides))
        return Article(title, lines, over, battle.dispatches, victor)

    title, victor = battle.name[:1].upper() + battle.name[1:], next(iter(battle.victors), None)
    short = " ".join([battle.verdict, *(_losses(each, 0) for each in battle.losses)])
    bare = f"Won by {listed(battle.victors)}." if battle.victors else "Drawn."
    briefs = (Article(title, [line], quotes=battle.dispatches, brief=True) for line in (short, bare))
    return [*map(told, (None, *FEWER_NAMES)), *briefs]


def _losses(losses: Losses, most: int | None) -> str:
    def named(names: list[str]) -> str:
        rest = 0 if most is None else len(names) - most
        return listed(names if rest < 2 else [*names[:most], f"{rest:,} more"])

    if most == 0:
        return f"{losses.empire} lost {counted(losses.count, 'brigade' if losses.brigades else 'ship')}."
    destroyed = f"{losses.empire} lost {named([*losses.sunk, *losses.brigades])}."
    captured = f"Captured from {losses.empire}: {named(losses.captured)}."
    return " ".join([destroyed] * (losses.count > len(losses.captured)) + [captured] * bool(losses.captured))


def _column(section: Section) -> list[Article]:
    lines = section.lines
    cut = ([*lines[:most], f"And {len(lines) - most:,} more."] for most in FEWER_LINES if len(lines) > most + 1)
    return [Article(section.title, each) for each in (lines, *cut)]

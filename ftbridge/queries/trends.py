"""Income, upkeep and the rule set's own figures over time, from the books and the stored snapshots."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from ftbridge.commands.change import load
from ftbridge.queries.overview import LedgerLine
from ftbridge.store import Store

MOST_SNAPSHOTS = 40  # a printed chart shows no more detail than this

Series = dict[str, dict[int, int]]  # by label, then by turn


@dataclass
class Trend:
    empire: str
    money: Series  # each month's total, under the turn that opens it
    figures: Series


def trends(store: Store, last: int, books: Sequence[LedgerLine], empires: Sequence[str]) -> list[Trend]:
    """A month runs from one turn on which income is paid to the next."""
    months = sorted({line.turn for line in books if line.kind == "income"}) or [1]
    found = {
        name: Trend(name, {"Income": dict.fromkeys(months, 0), "Upkeep": dict.fromkeys(months, 0)}, {})
        for name in empires
    }
    for line in books:
        if line.empire in found and line.kind in ("income", "upkeep"):
            month = months[max(0, bisect_right(months, line.turn) - 1)]
            found[line.empire].money[line.kind.title()][month] += line.amount * (1 if line.kind == "income" else -1)
    for trend in found.values():
        # Some rule sets take upkeep only after the month's orders.
        if len(months) > 1 and not trend.money["Upkeep"][months[-1]]:
            del trend.money["Upkeep"][months[-1]]
    steps = store.line(last)
    openings = {step.turn: step for step in reversed(steps)}
    sampled = [openings[turn] for turn in months[:: -(-len(months) // MOST_SNAPSHOTS)] if turn in openings]
    for step in [*sampled, steps[-1]]:
        if store.snapshot(step) is not None:
            runner = load(store, step)
            for name, figures in runner.rules.reports.figures(runner.view()).items():
                for label, value in figures.items() if name in found else ():
                    found[name].figures.setdefault(label, {})[step.turn] = value
    return list(found.values())

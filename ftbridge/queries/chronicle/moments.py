"""How the war stood at the end of each turn, as one reader may know it."""

from collections import Counter
from dataclasses import dataclass

from fleetthrust.core.engine.public_chart import public_chart
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.chart import Chart
from fleetthrust.core.problems import Refused
from ftbridge.commands.change import load, snapshot_of, taken_up
from ftbridge.store import Store
from ftbridge.store.steps import Step


@dataclass(frozen=True)
class Reader:
    """Once the war is over, every reader knows everything."""

    empire: str | None
    knows_all: bool


@dataclass
class Moment:
    clock: str  # of the turn that was beginning, or still being played
    chart: Chart | None
    figures: dict[str, dict[str, int]]  # by label, then by empire


def moments(store: Store, last: int, now: Runner, reader: Reader) -> dict[int, Moment]:
    """By the turn that had ended, the start being 0. A turn whose state cannot be had is left out."""
    found: dict[int, Moment] = {}
    turn = 0
    for step in store.line(last):
        if step.turn > turn and store.snapshot(step) is not None:
            if step.turn > turn + 1:
                found |= _within(store, step, reader)
            found[step.turn - 1] = _moment(load(store, step), reader)
        turn = step.turn
    found[now.game.turn - (now.stage == "orders")] = _moment(now, reader)
    return dict(sorted(found.items()))


def _within(store: Store, step: Step, reader: Reader) -> dict[int, Moment]:
    """An amendment keeps many turns as one step, so they are played again. They count only if they end as it did."""
    if step.base is None:
        return {}
    found = {}
    try:
        runner = taken_up(store, store.step(step.base))
        for entry in store.part(step, "entries"):
            turn = runner.game.turn
            runner.play(entry)
            if runner.game.turn > turn:
                found[turn] = _moment(runner, reader)
    except Refused:
        return {}
    return found if snapshot_of(runner) == snapshot_of(load(store, step)) else {}


def _moment(runner: Runner, reader: Reader) -> Moment:
    rules, own = runner.rules, reader.empire if reader.empire in runner.empires else None
    if reader.knows_all or own:
        chart = runner.chart(runner.view(None if reader.knows_all else own))
    else:
        chart = public_chart(runner)
    figures: dict[str, dict[str, int]] = {}
    worlds = Counter(each.owner for each in chart.markers if each.kind == "world") if chart else Counter()
    for empire, its in rules.reports.figures(runner.view()).items():
        if chart and worlds:
            figures.setdefault("Territory", {})[empire] = worlds[empire]
        if reader.knows_all or not rules.has_fog or empire == own:
            for label, value in (its | _ships(runner, empire, its)).items():
                figures.setdefault(label, {})[empire] = value
    return Moment(rules.clock(runner.game.state, runner.game.turn), chart, figures)


def _ships(runner: Runner, empire: str, figures: dict[str, int]) -> dict[str, int]:
    """A count, for a rule set that puts no value on a fleet."""
    if any(label.startswith("Fleet") for label in figures):
        return {}
    roster = runner.rules.reports.roster(runner.view(), empire)
    return {"Ships": sum(unit.kind == "ship" for each in roster.formations for unit in each.units)} if roster else {}

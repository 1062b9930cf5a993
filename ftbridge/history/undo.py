"""Undo and redo. Each adds a step that stands in the place of an earlier one, and loses nobody's words or orders."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.commands.change import Done, load, step_of, taken_up
from ftbridge.commands.saving import OpenCampaign, check_unseen
from ftbridge.history.returned_orders import Returned, Sent, in_force
from ftbridge.queries.dispatches import sent_since
from ftbridge.queries.overview import standing
from ftbridge.store import DISPATCH, NEVER_UNDONE, REDO, UNDO, Step, Store

_ORDERS = "orders"
_RUNS_ON = ("turn", "autoplay")  # orders from the other side of such a step answered another question


def undo(campaign: OpenCampaign) -> Done:
    return _save(campaign, _undo)


def redo(campaign: OpenCampaign) -> Done:
    return _save(campaign, _redo)


def _save(campaign: OpenCampaign, go: Callable[[Store], tuple[Done, Returned]]) -> Done:
    seen = campaign.last.number
    with campaign.writing() as store:
        check_unseen(store.steps(after=seen))
        done, returned = go(store)
    done.warnings += returned.deliver(campaign.folder)
    return campaign.backed_up(done)


def _undo(store: Store) -> tuple[Done, Returned]:
    """Orders that were undone only on the way to an earlier step are put back once that step is undone."""
    last = store.last()
    if last.previous is None:
        raise Refused("There is nothing to undo: the campaign is at its start.")
    undone = _undone_from(store, last)
    since = list(takewhile(lambda step: step != undone, store.line_back(last.number)))
    on_the_way = list(_orders_undone_on_the_way(store, last))
    summary = f"Undid step {undone.number} ({undone.summary.rstrip('.')})."
    if undone.kind != _ORDERS:
        return _go_to(store, store.step(last.previous), UNDO, summary, undone, since + on_the_way)
    return _go_to(store, store.step(last.previous), UNDO, summary, undone, since, drafted=on_the_way)


def _redo(store: Store) -> tuple[Done, Returned]:
    """Back to just before the last undo, with the orders that have come since."""
    found = _to_redo(store, store.last().number)
    if found is None:
        raise Refused("There is nothing to redo. Redo takes back an undo, if nothing but orders has come since.")
    target, since = found
    redone = _undone_from(store, target)
    summary = f"Redid step {redone.number} ({redone.summary.rstrip('.')})."
    return _go_to(store, target, REDO, summary, redone, since)


def redoable(store: Store, last: int) -> Step | None:
    found = _to_redo(store, last)
    return _undone_from(store, found[0]) if found else None


def _to_redo(store: Store, last: int) -> tuple[Step, list[Step]] | None:
    since = []
    for step in store.line_back(last):
        since.append(step)
        if step.kind == UNDO:
            return store.step(step.number - 1), since
        if step.kind not in (REDO, DISPATCH, _ORDERS):
            break
    return None


def _undone_from(store: Store, last: Step) -> Step:
    return next(step for step in store.line_back(last.number) if step.kind not in NEVER_UNDONE)


def _orders_undone_on_the_way(store: Store, last: Step) -> Iterator[Step]:
    while (
        last := next(step for step in store.line_back(last.number) if step.kind not in (REDO, DISPATCH))
    ).kind == UNDO:
        last = store.step(last.number - 1)
        if (undone := _undone_from(store, last)).kind != _ORDERS:
            return
        yield undone


def _go_to(
    store: Store, target: Step, kind: str, summary: str, crossed: Step, since: list[Step], drafted: Sequence[Step] = ()
) -> tuple[Done, Returned]:
    """`crossed` is the step that is taken back or brought back. The orders in `since` are kept if they fit."""
    last, runner = store.last(), taken_up(store, target)
    before = load(store, last)
    newest = _newest_orders(store, since)
    offered = [] if crossed.kind in _RUNS_ON else newest.values()
    kept = [each.ask.empire for each in offered if _keep(runner, before, each)]
    if kept:
        summary += f" The orders that {listed(dict.fromkeys(kept))} sent since are kept."
    for dispatch in sent_since(store, target.number, last.number):
        runner.play(dispatch)
    store.add(*step_of(runner, last.number + 1, kind, summary, target.number, target.previous))
    # A step that is brought back takes with it the orders that it ran or replaced the first time.
    at_risk = in_force(before) if kind == UNDO or crossed.kind not in (*_RUNS_ON, _ORDERS) else []
    superseded = _newest_orders(store, drafted)  # their owner had replaced them, with orders that are a draft already
    at_risk = [each for each in at_risk if (each.turn, each.ask) not in superseded]
    why = f"The referee {'undid' if kind == UNDO else 'redid'} a step."
    returned = Returned.of([*at_risk, *newest.values()], in_force(runner), why)
    return Done(summary, [standing(runner)], returned.warnings, changed=True), returned


def _newest_orders(store: Store, steps: Sequence[Step]) -> dict[tuple[int, Ask], Sent]:
    entries = [entry for step in sorted(steps, key=lambda each: each.number) for entry in store.part(step, "entries")]
    sent = (Sent.of(entry.orders) for entry in entries if isinstance(entry, journal.Orders))
    return {(each.turn, each.ask): each for each in sent}


def _keep(runner: Runner, before: Runner, sent: Sent) -> bool:
    empire = sent.ask.empire
    if (empire in runner.people) != (empire in before.people) or runner.game.done != before.game.done:
        return False  # the seat has changed hands, or the question has
    try:
        runner.play(journal.Orders(sent.orders))
    except Refused:  # refused orders have changed nothing
        return False
    return True

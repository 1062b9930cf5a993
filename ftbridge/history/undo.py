"""Undo."""

from fleetthrust.core.problems import Refused
from ftbridge.draft import Done, load, step_of
from ftbridge.overview import standing
from ftbridge.store import UNDO, Store


def undo(store: Store) -> Done:
    """Adds a step that stands in the place of the one before last, so that the next undo goes further back."""
    last = store.last()
    if last.previous is None:
        raise Refused("There is nothing to undo: the campaign is at its start.")
    undone = next(step for step in store.line_back(last.number) if step.kind != UNDO)
    target = store.step(last.previous)
    runner = load(store, target)
    summary = f"Undid step {undone.number} ({undone.summary.rstrip('.')})."
    store.add(*step_of(runner, last.number + 1, UNDO, summary, target.number, target.previous))
    return Done(summary, [standing(runner)], changed=True)

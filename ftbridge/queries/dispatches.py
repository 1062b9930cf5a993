"""The players' dispatches, read from the live line of the journal."""

from fleetthrust.core.engine.journal import Dispatch
from ftbridge.store import NEVER_UNDONE, Store

LONGEST_DISPATCH = 280  # letters
Key = tuple[str, str, str]  # the battle's id, its place, and the empire


def dispatches(store: Store, last: int) -> dict[Key, Dispatch]:
    """Those that stand. One whose battle was undone is among them, and is printed again if that is fought again."""
    return {key: each for key, each in _newest(store, last).items() if each.text}


def sent_since(store: Store, target: int, last: int) -> list[Dispatch]:
    """What must be played on step `target` for its dispatches to be those of step `last`."""
    then = _newest(store, target)
    return [each for key, each in _newest(store, last).items() if then.get(key) != each]


def _newest(store: Store, last: int) -> dict[Key, Dispatch]:
    steps = (step for step in store.line(last) if step.kind in (*NEVER_UNDONE, "amend"))
    entries = (entry for step in steps for entry in store.part(step, "entries"))
    return {(each.battle, each.place, each.empire): each for each in entries if isinstance(each, Dispatch)}

"""A campaign on disk: one SQLite file of steps that is only ever added to."""

from ftbridge.store.database import FILE_NAME, Store
from ftbridge.store.failures import Damaged
from ftbridge.store.steps import DISPATCH, GOING_BACK, NEVER_UNDONE, REDO, UNDO, Contents, Step, digest_of
from ftbridge.store.upgrades import FORMAT

__all__ = [
    "DISPATCH",
    "FILE_NAME",
    "FORMAT",
    "GOING_BACK",
    "NEVER_UNDONE",
    "REDO",
    "UNDO",
    "Contents",
    "Damaged",
    "Step",
    "Store",
    "digest_of",
]

"""A campaign on disk: one SQLite file of steps that is only ever added to."""

from ftbridge.store.database import FILE_NAME, Store
from ftbridge.store.failures import Damaged
from ftbridge.store.steps import GOING_BACK, REDO, UNDO, Contents, Step, digest_of
from ftbridge.store.upgrades import FORMAT

__all__ = ["FILE_NAME", "FORMAT", "GOING_BACK", "REDO", "UNDO", "Contents", "Damaged", "Step", "Store", "digest_of"]

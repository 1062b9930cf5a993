"""A campaign on disk: one SQLite file of steps that is only ever added to."""

from ftbridge.store.database import FILE_NAME, FORMAT, Store
from ftbridge.store.failures import Damaged
from ftbridge.store.steps import UNDO, Contents, Step, digest_of

__all__ = ["FILE_NAME", "FORMAT", "UNDO", "Contents", "Damaged", "Step", "Store", "digest_of"]

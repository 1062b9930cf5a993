"""Getting a save onto the disk itself, so that it outlasts a power cut."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path


def durable(database: sqlite3.Connection) -> sqlite3.Connection:
    database.execute("PRAGMA synchronous = EXTRA")  # or the journal may come back, and take a saved step with it
    database.execute("PRAGMA fullfsync = ON")  # a Mac's plain sync stops at the drive's cache
    return database


def sync_folder(folder: Path) -> None:
    """Makes a new name in it last. Windows and some shared drives cannot open or sync a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

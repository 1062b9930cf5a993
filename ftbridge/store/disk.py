"""Getting a save onto the disk itself, so that it outlasts a power cut, and moving files without leaving a muddle."""

import os
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

_IN_USE = 32  # Windows will not rename a file that any program has open


def durable(database: sqlite3.Connection) -> sqlite3.Connection:
    database.execute("PRAGMA synchronous = EXTRA")  # or the journal may come back, and take a saved step with it
    database.execute("PRAGMA fullfsync = ON")  # a Mac's plain sync stops at the drive's cache
    return database


def rename(path: Path, to: Path) -> None:
    """It waits a moment for a page that is being read, a virus checker or a folder sync to let go."""
    for tries_left in reversed(range(10)):
        try:
            path.rename(to)
            return
        except PermissionError as error:
            if not tries_left or getattr(error, "winerror", None) != _IN_USE:
                raise
            time.sleep(0.1)


@contextmanager
def renamed(moves: Mapping[Path, Path]) -> Iterator[None]:
    """All or none: if one is refused, or what follows fails, the files get their names back."""
    done = []
    try:
        for path, to in moves.items():
            rename(path, to)
            done.append(path)
        yield
    except Exception:
        for path in reversed(done):
            rename(moves[path], path)
        raise


def sync_folder(folder: Path) -> None:
    """Makes a new name in it last. Windows and some shared drives cannot open or sync a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)

"""Copies of the campaign as each of its last few turns opened."""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

FOLDER = "backups"
KEPT = 5
_NAME = re.compile(r"turn-\d+-step-(\d+)\.ftbridge")


def backups(folder: Path) -> list[Path]:
    """Oldest first. They go by step, since an undo takes the turn back."""
    found = ((_NAME.fullmatch(path.name), path) for path in (folder / FOLDER).glob("*.ftbridge"))
    return [path for _, path in sorted((int(name[1]), path) for name, path in found if name)]


def keep_backup(store: Path, turn: int, step: int) -> str | None:
    """The campaign itself is saved by now, so a failure here is a warning, which it returns."""
    copy = store.parent / FOLDER / f"turn-{turn}-step-{step}.ftbridge"
    unfinished = copy.with_suffix(".part")
    try:
        copy.parent.mkdir(exist_ok=True)
        unfinished.unlink(missing_ok=True)
        with closing(sqlite3.connect(store)) as source, closing(sqlite3.connect(unfinished)) as target:
            source.backup(target)
        unfinished.replace(copy)
        # A later step than this is from before a backup was put back. It is left alone, and not counted.
        known = backups(store.parent)
        earlier = known[: known.index(copy) + 1]
        for old in earlier[:-KEPT]:
            old.unlink()
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            unfinished.unlink()
        return f"The turn is saved, but its backup could not be written to {copy.parent}: {error}."
    return None

"""What is kept beside a campaign but is no part of its journal or export: links, drafts and unconfirmed results."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import Any

from fleetthrust.core.problems import Refused
from ftbridge.store.backup_folder import FOLDER
from ftbridge.store.database import BUSY_SECONDS
from ftbridge.store.disk import durable
from ftbridge.store.failures import cause_of

SIDE_FILE = "web.ftbridge"

# Shared by every `Side` of one folder, so that a change made inside another joins it and does not wait for it.
_open_change: ContextVar[tuple[Path, sqlite3.Connection] | None] = ContextVar("open_change", default=None)


class Side:
    """JSON values by key. Reading makes no file."""

    def __init__(self, folder: Path | str, name: str = SIDE_FILE) -> None:
        self.path = Path(folder).absolute() / name

    def get(self, key: str, default: Any = None) -> Any:
        rows = self._read("key = ?", key)
        return rows[0][1] if rows else default

    def items(self, prefix: str = "") -> list[tuple[str, Any]]:
        """Whole keys with their values, in the order of the keys."""
        return self._read("substr(key, 1, length(?)) = ?", prefix, prefix)

    def put(self, key: str, value: Any) -> None:
        with self._writing() as database:
            database.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (key, json.dumps(value)))

    def delete(self, key: str) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM kept WHERE key = ?", (key,))

    def keep_copy(self) -> Path:
        """As it was before the change that is open, in the backups' folder."""
        paths = (self.path.parent / FOLDER / f"{SIDE_FILE}.{number}" for number in count(1))
        copy = next(path for path in paths if not path.exists())
        copy.parent.mkdir(exist_ok=True)
        copy.touch(0o600)
        with closing(self._connect()) as database, closing(sqlite3.connect(copy)) as target:
            database.backup(durable(target))
        return copy

    @contextmanager
    def changing(self) -> Iterator["Side"]:
        """One transaction, with every other writer kept out from before anything is read."""
        with self._writing():
            yield self

    def _joined(self) -> sqlite3.Connection | None:
        change = _open_change.get()
        return change[1] if change and change[0] == self.path else None

    def _read(self, where: str, *values: str) -> list[tuple[str, Any]]:
        query = f"SELECT key, value FROM kept WHERE {where} ORDER BY key"
        with self._explained(saving=False):
            if database := self._joined():
                rows = database.execute(query, values).fetchall()
            elif self.path.is_file():
                with closing(self._connect()) as database:
                    made = database.execute("SELECT 1 FROM sqlite_master").fetchall()
                    rows = database.execute(query, values).fetchall() if made else []
            else:
                rows = []
        try:
            return [(key, json.loads(value)) for key, value in rows]
        except (ValueError, TypeError):
            raise self._damaged() from None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        if joined := self._joined():
            yield joined
            return
        with self._explained(saving=True):
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(0o600)  # it holds the secret links
            with closing(self._connect()) as database:
                durable(database).execute("BEGIN IMMEDIATE")
                database.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value TEXT NOT NULL)")
                before = _open_change.set((self.path, database))
                try:
                    yield database  # after an error, closing rolls back
                finally:
                    _open_change.reset(before)
                database.execute("COMMIT")

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, BUSY_SECONDS, isolation_level=None)

    @contextmanager
    def _explained(self, *, saving: bool) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            if (cause := cause_of(error)) is None:
                raise self._damaged() from error
            what = f"The file of links and drafts ({self.path}) could not be"
            if saving:
                raise Refused(f"{what} saved: {cause}. Nothing in it has changed.") from error
            raise Refused(f"{what} read: {cause}.") from error

    def _damaged(self) -> Refused:
        return Refused(
            f"The file of links and drafts ({self.path}) is damaged: "
            "delete it and hand out new links. The campaign itself is not in it."
        )

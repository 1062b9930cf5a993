"""A damaged file, and the disk's and SQLite's errors, in words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from fleetthrust.core.problems import Refused
from ftbridge.shell import command
from ftbridge.store.backup_folder import backups, kept_aside

_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is using it. Try again in a moment",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "you do not have permission to use the file or its folder, or the disk is full",
    sqlite3.SQLITE_IOERR: "the disk failed or is full",
}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)


class Damaged(Refused):
    def __init__(self, path: Path, fault: str) -> None:
        self.fault = fault
        super().__init__(f"The campaign file {path} is damaged: {fault}. {way_back(path.parent)}")


def not_understood(what: str, error: ValidationError) -> Refused:
    """For what is just as it was saved, and so is not damaged."""
    first = error.errors()[0]
    key = ".".join(map(str, first["loc"]))
    unknown = first["type"] in ("unexpected_keyword_argument", "extra_forbidden")
    fault = f'it holds "{key}", which this one does not know' if unknown else f'this one cannot read its "{key}"'
    return Refused(
        f"{what} is sound, but another version of ftbridge saved it: {fault}. "
        "Upgrade ftbridge to open it. Nothing has changed."
    )


def way_back(folder: Path) -> str:
    restore = command(folder, "restore")
    if found := backups(folder):
        return f"Its newest backup is {found[-1].name}. To go back to the newest sound one: {restore} latest"
    if kept_aside(folder):
        return f"To see what it can go back to: {restore}"
    return (
        f"It has no backup. Put back a copy of your own with `{restore} FILE`, "
        "or make the campaign again from an export with `ftbridge new DIR --from FILE`."
    )


def cause_of(error: Exception) -> str | None:
    """None if it is the file that is damaged."""
    if isinstance(error, OSError):
        return str(error.strerror or error)
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return None if code in _DAMAGE else _CAUSES.get(code, str(error))


@contextmanager
def explained(path: Path, *, saving: bool) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error)
        if cause is None:
            raise Damaged(path, f"SQLite says: {error}"[:120]) from error
        if saving:
            raise Refused(f"The campaign could not be saved ({path}): {cause}. Nothing has changed.") from error
        raise Refused(f"The campaign could not be read ({path}): {cause}.") from error
    except UnicodeDecodeError as error:
        if b"malformed database schema" not in error.object:  # SQLite's message quotes the damage
            raise
        raise Damaged(path, "its list of tables cannot be read") from error

"""The SQLite file: making it, opening it, adding steps and reading them back."""

import json
import os
import sqlite3
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from fleetthrust.core.engine.context import Record
from fleetthrust.core.engine.rulebook import Rulebook
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.problems import Refused
from ftbridge.store.backup_folder import ENDING, FOLDER, backups, put_aside
from ftbridge.store.disk import durable, sync_folder
from ftbridge.store.failures import Damaged, explained, not_understood
from ftbridge.store.steps import PARTS, Contents, Step, digest_of, packed, seal_of
from ftbridge.store.upgrades import FORMAT, upgrades_for

FILE_NAME = "campaign.ftbridge"
BUSY_SECONDS = 30.0

_OURS = int.from_bytes(b"FTBr")
_STEP = "number, kind, summary, turn, base, previous, digest, seal"
_CONTENTS = "rulebook, entries, postings, rolls, events, settled, snapshot"
_FORMATS = "CREATE TABLE IF NOT EXISTS formats (format INTEGER PRIMARY KEY, last_step INTEGER NOT NULL)"
# The small columns come first, so that walking the history reads no snapshot.
_SCHEMA = f"""
PRAGMA application_id = {_OURS};
PRAGMA user_version = {FORMAT};
{_FORMATS};
CREATE TABLE rulebooks (digest TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE steps (
    number INTEGER PRIMARY KEY, kind TEXT NOT NULL, summary TEXT NOT NULL, turn INTEGER NOT NULL,
    base INTEGER CHECK (base < number), previous INTEGER CHECK (previous < number), digest TEXT NOT NULL,
    seal INTEGER NOT NULL, contents_seal INTEGER NOT NULL,
    rulebook TEXT NOT NULL, entries BLOB, postings BLOB, rolls BLOB, events BLOB, settled BLOB, snapshot BLOB
);
"""


class Store:
    """One connection. Get it from `Store.reading` or `Store.writing`."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.path = path
        self._database = database

    @classmethod
    @contextmanager
    def reading(cls, folder: Path, name: str = FILE_NAME) -> Iterator["Store"]:
        """A step never changes once saved, so a reader needs no lock of its own."""
        path = folder / name
        with explained(path, saving=False), closing(_connect(path)) as database:
            yield cls(path, database)

    @classmethod
    @contextmanager
    def writing(cls, folder: Path) -> Iterator["Store"]:
        """One transaction, with every other writer kept out from before anything is read."""
        path = folder / FILE_NAME
        with explained(path, saving=True), closing(_connect(path)) as database:
            durable(database).execute("BEGIN IMMEDIATE")
            yield cls(path, database)  # after an error, closing rolls back
            database.execute("COMMIT")

    @classmethod
    def create(cls, folder: Path, steps: Iterable[tuple[Step, Contents]]) -> None:
        """Builds the file aside and names it last, so that there is a whole campaign or none."""
        path = folder / FILE_NAME
        unfinished = folder / f".{FILE_NAME}.{os.urandom(6).hex()}"
        cls.check_free(folder)
        made = [each for each in (folder, *folder.parents) if not each.exists()]
        try:
            with explained(path, saving=True):
                folder.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(unfinished, isolation_level=None)) as database:
                    durable(database).executescript(f"BEGIN; {_SCHEMA}")
                    for step, contents in steps:
                        cls(path, database).add(step, contents)
                    database.execute("COMMIT")
                _name(unfinished, path)
        finally:
            for litter in (unfinished, Path(f"{unfinished}-journal")):
                with suppress(OSError):
                    litter.unlink()
            for each in made:
                with suppress(OSError):  # only an empty folder goes
                    each.rmdir()

    @staticmethod
    def check_free(folder: Path) -> None:
        with explained(folder / FILE_NAME, saving=True):
            if (folder / FILE_NAME).exists():
                raise Refused(f"There is already a campaign in {folder}. Choose another folder for the new one.")
            if folder.exists() and not folder.is_dir():
                raise Refused(f"{folder} is a file. A campaign needs a folder.")

    def add(self, step: Step, contents: Contents) -> None:
        if self._format < FORMAT:
            self._leave_old_format()
        rulebook = json.dumps(vars(contents.rulebook)).encode()
        self._database.execute(
            "INSERT OR IGNORE INTO rulebooks VALUES (?, ?)", (digest_of(rulebook), zlib.compress(rulebook))
        )
        snapshot = contents.snapshot and zlib.compress(contents.snapshot)
        held = (digest_of(rulebook), *packed(contents.record), snapshot)
        row = (*astuple(step), seal_of(*astuple(step)), seal_of(*held), *held)
        self._database.execute(f"INSERT INTO steps VALUES ({', '.join('?' * len(row))})", row)

    # Steps

    def last(self) -> Step:
        return self._one("ORDER BY number DESC LIMIT 1", (), "it holds no steps")

    def step(self, number: int) -> Step:
        return self._one("WHERE number = ?", (number,), f"step {number} is missing")

    def steps(self, after: int = 0) -> list[Step]:
        rows = self._database.execute(f"SELECT {_STEP} FROM steps WHERE number > ? ORDER BY number", (after,))
        return [self._sealed(row) for row in rows]

    def of_kind(self, kind: str) -> list[Step]:
        rows = self._database.execute(f"SELECT {_STEP} FROM steps WHERE kind = ? ORDER BY number", (kind,))
        return [self._sealed(row) for row in rows]

    def origin(self) -> int:
        """The same for every copy of this file. It stands for the first state, and so for the seed and the setup."""
        return seal_of(*astuple(self.step(1)))

    def line_back(self, number: int | None) -> Iterator[Step]:
        """The live line that ends at this step, newest first."""
        while number is not None:
            step = self.step(number)
            if step.base is not None and step.base >= number:
                raise Damaged(self.path, f"step {number} follows a later step")
            yield step
            number = step.base

    def line(self, number: int, from_turn: int = 0) -> list[Step]:
        """The live line, oldest first, without the steps that were over before `from_turn`."""
        steps = []
        for step in self.line_back(number):
            if step.turn < from_turn:
                break
            steps.append(step)
        return steps[::-1]

    # What a step holds

    def part(self, step: Step, name: str) -> list[Any]:
        """One field of the step's record."""
        data = self._unpacked(step, name)
        try:
            if not data:
                return []
            return list(adapter(PARTS[name]).validate_json(self._upgraded(step, name, data), extra="forbid"))
        except (ValueError, LookupError, TypeError) as error:  # damage can trip an upgrade up too
            if self.flaws():
                raise Damaged(self.path, f"the {name} of step {step.number} cannot be read") from None
            if isinstance(error, ValidationError):
                raise not_understood(f"The campaign file {self.path}", error) from None
            raise

    def mentioning(self, steps: Iterable[Step], name: str, openings: Collection[str]) -> Iterator[Step]:
        """Those with a text in that part that starts so. Looking is much quicker than reading the part."""
        marks = [json.dumps(each, ensure_ascii=False)[:-1].encode() for each in openings]
        for step in steps if marks else ():
            data = self._unpacked(step, name) or b""
            if any(mark in data for mark in marks):
                yield step

    def record(self, step: Step) -> Record:
        return Record(**{name: self.part(step, name) for name in PARTS})

    def snapshot(self, step: Step) -> bytes | None:
        data = self._unpacked(step, "snapshot")
        # Only an import leaves a step without one, and never the last.
        if step == self.last() if data is None else digest_of(data) != step.digest:
            raise Damaged(self.path, f"the snapshot of step {step.number} is not as it was saved")
        return data and self._upgraded(step, "game", data)

    def rulebook(self, step: Step) -> Rulebook:
        query = "SELECT data FROM rulebooks WHERE digest = (SELECT rulebook FROM steps WHERE number = ?)"
        row = self._database.execute(query, (step.number,)).fetchone()
        try:
            return Rulebook(**json.loads(self._upgraded(step, "rulebook", zlib.decompress(row[0]))))
        except (zlib.error, TypeError, ValueError):
            raise Damaged(self.path, f"the rules of step {step.number} cannot be read") from None

    # Earlier formats

    def format_of(self, step: Step) -> int:
        """The one that it was written in. Its row stays so, and is upgraded as it is read."""
        return next((old for old, last in self._earlier_formats if step.number <= last), self._format)

    @cached_property
    def _format(self) -> int:
        return int(self._database.execute("PRAGMA user_version").fetchone()[0])

    @cached_property
    def _earlier_formats(self) -> list[tuple[int, int]]:
        query = "SELECT format, last_step FROM formats ORDER BY format"
        return self._database.execute(query).fetchall() if self._format > 1 else []

    @cached_property
    def _setup(self) -> dict[str, Any]:
        return dict(json.loads(self._unpacked(self.step(1), "entries") or b"")[0]["setup"])

    def _upgraded(self, step: Step, part: str, data: bytes) -> bytes:
        if not (upgrades := upgrades_for(part, self.format_of(step))):
            return data
        plain = json.loads(data)
        for upgrade in upgrades:
            upgrade(plain, self._setup)
        return json.dumps(plain, separators=(",", ":")).encode()

    def _leave_old_format(self) -> None:
        """In the transaction of its first new step. The version that made it can still open the copy."""
        kept = self.path.parent / FOLDER / f"format-{self._format}-step-{self.last().number}{ENDING}"
        if not kept.exists():
            with Store.reading(self.path.parent) as reader:
                reader.keep_copy(kept)
        self._database.execute(_FORMATS)
        self._database.execute("INSERT INTO formats VALUES (?, ?)", (self._format, self.last().number))
        self._database.execute(f"PRAGMA user_version = {FORMAT}")
        del self._format
        vars(self).pop("_earlier_formats", None)

    # The whole file

    def seals(self) -> list[tuple[int, int]]:
        """Two files have the same history as far as their seals agree."""
        return self._database.execute("SELECT seal, contents_seal FROM steps ORDER BY number").fetchall()

    def flaws(self) -> list[str]:
        """Whatever is not as it was saved. It reads every byte but unpacks no step, so it is quick."""
        found = [
            f"SQLite finds that {' '.join(fault.split())}"
            for (fault,) in self._database.execute("PRAGMA integrity_check(1)")
            if fault != "ok"
        ]
        rulebooks = set()
        for digest, data in self._database.execute("SELECT digest, data FROM rulebooks"):
            with suppress(zlib.error, TypeError):
                if digest_of(zlib.decompress(data)) == digest:
                    rulebooks.add(digest)
        rows = self._database.execute(f"SELECT {_STEP}, contents_seal, {_CONTENTS} FROM steps ORDER BY number")
        due, width = 1, _STEP.count(",")
        for row in rows:
            number, (seal, contents_seal, *held) = row[0], row[width:]
            if number != due:
                found.append(f"step {due} is missing")
            if (seal_of(*row[:width]), seal_of(*held)) != (seal, contents_seal):
                found.append(f"step {number} is not as it was saved")
            elif held[0] not in rulebooks:
                found.append(f"the rules of step {number} cannot be read")
                rulebooks.add(held[0])  # once is enough
            due = number + 1
        return found if due > 1 else [*found, "it holds no steps"]

    def copy_to(self, path: Path) -> None:
        """Onto the disk, not just into its cache. Until it returns, `path` holds no whole campaign."""
        with closing(sqlite3.connect(path)) as target:
            durable(target).execute("PRAGMA journal_mode = OFF")
            self._database.backup(target)

    def keep_copy(self, path: Path) -> None:
        """Whole or not at all. Only a writer may call it, since the unfinished file has one name."""
        unfinished = path.with_name("unfinished.part")
        try:
            path.parent.mkdir(exist_ok=True)
            unfinished.unlink(missing_ok=True)
            self.copy_to(unfinished)
            unfinished.replace(path)
            sync_folder(path.parent)
        finally:
            with suppress(OSError):
                unfinished.unlink()

    def _one(self, where: str, values: tuple[int, ...], fault: str) -> Step:
        row = self._database.execute(f"SELECT {_STEP} FROM steps {where}", values).fetchone()
        if row is None:
            raise Damaged(self.path, fault)
        return self._sealed(row)

    def _sealed(self, row: tuple[Any, ...]) -> Step:
        if seal_of(*row[:-1]) != row[-1]:
            raise Damaged(self.path, f"step {row[0]} is not as it was saved")
        return Step(*row[:-1])

    def _unpacked(self, step: Step, column: str) -> bytes | None:
        row = self._database.execute(f"SELECT {column} FROM steps WHERE number = ?", (step.number,)).fetchone()
        try:
            return None if row[0] is None else zlib.decompress(row[0])
        except (zlib.error, TypeError):
            raise Damaged(self.path, f"the {column} of step {step.number} cannot be read") from None


def _connect(path: Path) -> sqlite3.Connection:
    _check_ours(path)
    # `mode=rw` makes no file where there is none, and lets SQLite take back a save that was cut short.
    return sqlite3.connect(f"{_uri(path)}?mode=rw", BUSY_SECONDS, isolation_level=None, uri=True)


def _uri(path: Path) -> str:
    """SQLite takes no host in a URI, so a shared folder's server goes into the path."""
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _check_ours(path: Path) -> None:
    """From the header alone, so that a file that is not ours to change is neither locked nor written."""
    if not path.is_file():
        if backups(path.parent):
            raise Damaged(path, "it is missing")
        raise Refused(
            f"There is no campaign in {path.parent.absolute()}. "
            "Name its folder with -C, or start one with `ftbridge new`."
        )
    if path.stat().st_size == 0:
        raise Damaged(path, "it is empty")
    # Read through SQLite, since closing a file of our own would drop this process's locks on it.
    with closing(sqlite3.connect(f"{_uri(path)}?immutable=1", uri=True)) as database:
        try:
            database.execute("PRAGMA writable_schema = ON")  # the header alone counts, even in the middle of a save
            (application,) = database.execute("PRAGMA application_id").fetchone()
            (version,) = database.execute("PRAGMA user_version").fetchone()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_NOTADB:
                raise
            application = version = 0
    if application != _OURS or version < 1:
        raise Damaged(path, "it is not an ftbridge campaign, or its beginning has been overwritten")
    if version > FORMAT:
        raise Refused(
            f"{path} was saved by a newer ftbridge (format {version}; this one reads format {FORMAT}). "
            "Upgrade ftbridge to open it. The file has not been touched."
        )


def _name(unfinished: Path, path: Path) -> None:
    Store.check_free(path.parent)
    Path(f"{path}-journal").unlink(missing_ok=True)  # SQLite would play a deleted campaign's journal into this one
    put_aside(path.parent, backups(path.parent))  # those of a campaign that was here before
    try:
        path.hardlink_to(unfinished)  # unlike renaming, this never replaces a file
    except OSError:  # a memory stick has no links
        Store.check_free(path.parent)
        unfinished.rename(path)
    sync_folder(path.parent)

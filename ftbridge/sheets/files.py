"""The one writer of the files that people ask for. It spares their work, and writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.results.filled_form import filled_form
from ftbridge.refusals import gathering
from ftbridge.sheets.seal import untouched_kind
from ftbridge.store.backup_folder import ENDING

LARGEST = 200_000_000  # of an old file, no more is read
_OUR_HEADER = b"%PDF-1.7\n%\xf0\x9f\x96\xa4"  # as WeasyPrint writes it


@dataclass(frozen=True)
class File:
    path: Path
    kind: str  # it may replace an untouched file that was sealed as this kind
    data: bytes = b""
    grows: bool = False  # it has no room for a seal, and may replace a file that is only its own beginning


def check_files(files: Sequence[File], force: bool) -> None:
    """Refuses, naming each that may not be written. A file's data need not have been made yet."""
    problems: list[Problem] = []
    for file in files:
        with gathering(problems), _writing(file.path):
            _check(file, force)
    if problems:
        raise Refused(problems + [Problem("Nothing was written.")] * (len(files) > 1))


def write_files(files: Sequence[File], force: bool = False) -> list[str]:
    """All are on the disk before any takes its name, so a full disk changes nothing. Gives any warnings."""
    check_files(files, force)
    drafts: dict[Path, Path] = {}
    written: list[Path] = []
    warnings: list[str] = []
    try:
        for file in files:
            with _writing(file.path):
                if file.path.is_file() or not file.path.exists():
                    drafts[file.path] = _real(file.path).with_name(f".ftbridge-{secrets.token_hex(6)}.part")
                    _write_new(drafts[file.path], file.data)
        for file in files:
            with _writing(file.path):
                if file.path in drafts:
                    warnings += _put_in_place(drafts[file.path], file.path, force)
                else:  # such as /dev/stdout, which must not be replaced
                    file.path.write_bytes(file.data)
            written.append(file.path)
    except Refused as refusal:
        if len(files) == 1:
            raise
        rest = listed(str(each.path) for each in files if each.path not in written)
        told = f"Wrote {listed(map(str, written))}, but not {rest}." if written else "Nothing was written."
        raise Refused(" ".join([str(refusal), told, *warnings])) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    return warnings


def _check(file: File, force: bool) -> None:
    path = file.path
    if ENDING in (path.suffix.lower(), _real(path).suffix.lower()):
        raise Refused(f"A name that ends in {ENDING} is for a campaign's own files. Choose another name.")
    if path.is_dir():
        raise Refused(f"Cannot write {path}: it is a folder. Name a file inside it.")
    if not path.parent.is_dir():
        raise NotADirectoryError
    if not path.is_file():
        return
    if not path.stat().st_mode & 0o222:
        raise Refused(f"Cannot write {path}: it is marked read-only. Choose another name.")
    if force:
        return
    old = _read(path)
    kind = untouched_kind(old)
    if old in (b"", file.data) or kind == file.kind or (file.grows and file.data.startswith(old)):
        return
    if kind:
        cause = f"is already there, and holds another kind of output ({kind})"
    elif _is_marked_pack(old):
        cause = "is a pack that may have been filled in or written on"
    else:
        cause = "is already there, and may hold somebody's work"
    raise Refused(f"{path} {cause}. Choose another name, or add --force.")


def _put_in_place(draft: Path, path: Path, force: bool) -> list[str]:
    """A marked pack may be the only record of a battle, so even `force` only moves it aside."""
    real, warnings = _real(path), []
    if real.exists():
        with suppress(OSError):  # a memory stick has no permissions to keep
            shutil.copymode(real, draft)
        if force and _is_marked_pack(_read(real)):
            names = (real.with_stem(f"{real.stem}-kept{f'-{number}' * (number > 1)}") for number in count(1))
            kept = real.rename(next(each for each in names if not os.path.lexists(each)))
            warnings.append(f"{path} may have been filled in or written on, so the old one is kept as {kept.name}.")
    draft.replace(real)
    return warnings


def _is_marked_pack(data: bytes) -> bool:
    """Any that another program has saved, since there are more ways to write on a PDF than can be looked for."""
    if not data.startswith(b"%PDF-") or untouched_kind(data):
        return False
    if data.startswith(_OUR_HEADER) and data.count(b"%%EOF") == 1:  # a download has no seal
        return False
    try:
        filled_form("", data)
    except Refused:
        return False
    return True


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(min(path.stat().st_size, LARGEST))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _write_new(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise Refused(f"Cannot write {path}: there is no folder {path.parent}.") from None
    except PermissionError:
        raise Refused(f"Cannot write {path}: you do not have permission, or another program has it open.") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror or error}.") from None

"""Writes a file whole or not at all."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from fleetthrust.core.problems import Refused


def write_file(path: Path, data: bytes) -> None:
    """A failure leaves whatever was there before, and is refused with its cause."""
    try:
        if path.is_dir():
            raise Refused(f"Cannot write {path}: it is a folder. Name a file inside it.")
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (FileNotFoundError, NotADirectoryError):
        raise Refused(f"Cannot write {path}: there is no folder {path.parent}.") from None
    except PermissionError:
        raise Refused(f"Cannot write {path}: you do not have permission, or another program has it open.") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror or error}.") from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".ftbridge-{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()

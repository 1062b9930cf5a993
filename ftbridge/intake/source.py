"""A file's text, whichever editor or system saved it."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from fleetthrust.core.problems import Problem, Refused

LARGEST_FILE = 5_000_000

_SAVE_AS_TEXT = "Save it as plain text (UTF-8) and try again."
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a word processor's document, a spreadsheet or a zip archive",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"{\\rtf": "rich text (RTF)",
    b"SQLite format 3\0": "a database",
}
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@dataclass(frozen=True)
class Source:
    """Text, and the name that problems in it go by."""

    name: str
    text: str


def read_source(path: Path, limit: int = LARGEST_FILE) -> Source:
    return source_from_bytes(_name_of(path), read_bytes(path, limit), limit)


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """For a file that need not be text."""
    name = _name_of(path)
    try:
        if path.is_dir():
            raise _refused(name, "This is a folder. Name a file inside it.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise _refused(name, "There is no such file.", _lookalike(path)) from None
    except PermissionError:
        raise _refused(name, "You do not have permission to read this file.") from None
    except OSError as error:
        raise _refused(name, f"This file cannot be read: {error.strerror or error}.") from None
    _check_size(name, data, limit)
    return data


def source_from_bytes(name: str, data: bytes, limit: int = LARGEST_FILE) -> Source:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252, with any line ending."""
    _check_size(name, data, limit)
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise _refused(name, f"This is {what}, not a text file. {_SAVE_AS_TEXT}")
    try:
        text = _decode(data).lstrip("\ufeff").removesuffix("\x1a")
    except UnicodeDecodeError:
        raise _refused(name, f"This is not a text file, or it was cut short. {_SAVE_AS_TEXT}") from None
    if "\0" in text or len(re.findall(r"[\x01-\x08\x0e-\x1f]", text)) > max(2, len(text) // 50):
        raise _refused(name, f"This is not a text file. {_SAVE_AS_TEXT}")
    return Source(name, with_plain_newlines(text))


def with_plain_newlines(text: str) -> str:
    return re.sub(r"\r\r?\n|\r", "\n", text)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    # Without a mark, UTF-16 shows in the zero half of each plain letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 8:
        return data.decode("utf-16-be" if even > odd else "utf-16-le")
    # Line by line, since a file that two editors have touched may hold both encodings.
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252")


def _check_size(name: str, data: bytes, limit: int) -> None:
    if len(data) > limit:
        size = f"{limit / 1_000_000:g} MB" if limit >= 1_000_000 else f"{limit:,} bytes"
        raise _refused(name, f"This file is too large: the limit is {size}. Is it the right file?")


def _lookalike(path: Path) -> str | None:
    """Notepad saves `orders.toml` as `orders.toml.txt`, and hides the ending."""
    try:
        return next((_name_of(each) for each in (Path(f"{path}.txt"), Path(f"{path}.toml")) if each.is_file()), None)
    except OSError:
        return None


def _name_of(path: Path) -> str:
    return str(path).encode(errors="replace").decode()


def _refused(name: str, message: str, nearest: str | None = None) -> Refused:
    return Refused([Problem(message, nearest=nearest, file=name)])

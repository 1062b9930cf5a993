"""A file's text, whichever editor or system saved it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from fleetthrust.core.problems import Problem, Refused

LARGEST_FILE = 5_000_000

_MOST_DOUBTS = 12
_SAVE_AS_TEXT = "Save it as plain text (UTF-8) and try again."
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a word processor's document, a spreadsheet or a zip archive",
    b"\xd0\xcf\x11\xe0": "a Word or Excel document",
    b"{\\rtf": "rich text (RTF)",
    b"SQLite format 3\0": "a database",
}
# What our users' editors and spreadsheets save. With more to choose from, short files are misread more often.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "mac-roman"),
)


@dataclass(frozen=True)
class Source:
    """Text, and the name that problems in it go by."""

    name: str
    text: str
    guessed: bool = field(default=False, compare=False, kw_only=True)  # it was not Unicode, so letters may be wrong
    sheets: dict[str, str] = field(default_factory=dict, hash=False, kw_only=True)  # a spreadsheet's, as CSV by title

    @property
    def doubts(self) -> list[str]:
        """Only a person can tell whether a name has come out right."""
        words = re.findall(r"""[^\s,;="'<>\[\]{}]+""", self.text) if self.guessed else []
        if not (doubtful := list(dict.fromkeys(word[:40] for word in words if not word.isascii()))[:_MOST_DOUBTS]):
            return []
        return [
            f"{self.name} is not saved as UTF-8, so check these words: {', '.join(doubtful)}. "
            'If one is wrong, save the file as UTF-8 (in Excel, "CSV UTF-8") and use that instead.'
        ]


def read_source(path: Path, limit: int = LARGEST_FILE) -> Source:
    return source_from_bytes(name_of(path), read_bytes(path, limit), limit)


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """For a file that need not be text."""
    name = name_of(path)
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
    """Reads Unicode, Windows-1250 to -1252 and Mac Roman, with any line ending."""
    import chardet  # slow to import, and most commands read no file

    _check_size(name, data, limit)
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise _refused(name, f"This is {what}, not a text file. {_SAVE_AS_TEXT}")
    encoding = chardet.detect(data.removesuffix(b"\x1a"), include_encodings=_ENCODINGS, max_bytes=limit)["encoding"]
    if encoding is None:
        raise _refused(name, f"This is not a text file. {_SAVE_AS_TEXT}")
    try:
        text = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
    except UnicodeDecodeError:
        raise _refused(name, f"This is not a text file, or it was cut short. {_SAVE_AS_TEXT}") from None
    return Source(name, with_plain_newlines(text), guessed=not encoding.lower().startswith(("ascii", "utf")))


def with_plain_newlines(text: str) -> str:
    return re.sub(r"\r\r?\n|\r", "\n", text)


def _check_size(name: str, data: bytes, limit: int) -> None:
    if len(data) > limit:
        size = f"{limit / 1_000_000:g} MB" if limit >= 1_000_000 else f"{limit:,} bytes"
        raise _refused(name, f"This file is too large: the limit is {size}. Is it the right file?")


def _lookalike(path: Path) -> str | None:
    """Notepad saves `orders.toml` as `orders.toml.txt`, and hides the ending."""
    try:
        return next((name_of(each) for each in (Path(f"{path}.txt"), Path(f"{path}.toml")) if each.is_file()), None)
    except OSError:
        return None


def name_of(path: Path) -> str:
    return str(path).encode(errors="replace").decode()


def _refused(name: str, message: str, nearest: str | None = None) -> Refused:
    return Refused([Problem(message, nearest=nearest, file=name)])

"""A forgiving first pass over TOML, for what tomllib cannot do: give lines, read on after a slip, and mend."""

import re
from bisect import bisect_left

from fleetthrust.core.forms.errors import Path, shown
from fleetthrust.core.forms.names import fold
from fleetthrust.core.problems import Problem
from ftbridge.intake.values import BLANKS, QUOTES, Slip, quoted, read_bare, read_string, text_of

DEEPEST = 32
MOST_PROBLEMS = 50
MOST_ENTRIES = 5000  # in one list
MOST_VALUES = 100_000

_S = f"[{BLANKS}]*+"
_WORD = rf"[\w-]++(?:[{BLANKS}]++[\w-]++)*+"
_KEY = rf"(?:{_WORD}|[{QUOTES}][^{QUOTES}\n]*+[{QUOTES}])"
_SPACE = re.compile(rf"{_S}(?:#[^\n]*+)?")
_GAP = re.compile(rf"(?:[{BLANKS}\n]++|#[^\n]*+)*+")
_BARE_KEY = re.compile(_WORD)
_ASSIGNMENT = re.compile(rf"{_KEY}(?:\.{_KEY})*+{_S}=")
_HEADING = re.compile(rf"\[\[?{_S}(?!(?i:true|false|nan|inf)\b)[^\W\d][\w .-]*+\]\]?{_S}(?:#[^\n]*+)?$", re.MULTILINE)
_ITEM = re.compile(r"[^,\]}#\n]*+")
# A comma between digits is part of a key's number, unless it is the comma before the next key.
_KEY_VALUE = re.compile(rf"(?:[^,\]}}#\n]|(?<=[0-9]),(?=[0-9])(?!{_ASSIGNMENT.pattern}))*+")
_GROUPED_ITEM = re.compile(r"[1-9][0-9]{0,2},0[0-9]{2}(?![0-9.])")
_FENCE = re.compile(rf"```\w*+{_S}$", re.MULTILINE)  # round orders copied from a chat
_REST_OF_LINE = re.compile(r"[^\n]*+")
_REST_OF_ENTRY = re.compile(r"[^}\n]*+")


class _Stop(Exception):
    """Nothing after this point could be trusted."""


class Scanner:
    """After `run`, either there are `problems`, or `strict` is the same file as strict TOML."""

    def __init__(self, text: str) -> None:
        self.problems: list[Problem] = []
        self.lines: dict[Path, int] = {}
        self.strict: list[str] = []
        self.strict_lines: list[int] = []  # the typed line of each strict one
        self._text = text
        self._at = 0
        self._newlines = [found.start() for found in re.finditer("\n", text)]
        self._table: Path = ()
        self._given: set[Path] = set()
        self._entries: dict[Path, int] = {}  # how many each [[list]] has so far
        self._spellings: dict[tuple[Path, str], str] = {}

    def run(self) -> None:
        try:
            while self._skip(_GAP):
                if not self._take(_FENCE):
                    self._statement()
        except _Stop as stop:
            self.problems.append(Problem(str(stop), line=self._line))

    def _statement(self) -> None:
        line, slips = self._line, len(self.problems)
        try:
            strict = self._heading() if self._next == "[" else self._pair(self._table)
            # A list that was never closed has left us at the start of the next statement.
            if not self._starts_line() and self._skip(_SPACE) not in ("", "\n"):
                self._stray(slips)
        except Slip as slip:
            self._note(str(slip))
            self._take(_REST_OF_LINE)
            return
        self.strict.append(strict)
        self.strict_lines += [line] * (strict.count("\n") + 1)

    def _stray(self, slips: int) -> None:
        rest = self._take(_REST_OF_LINE).strip(BLANKS)
        if len(self.problems) > slips:
            return
        if rest.startswith(","):
            raise Slip("A comma cannot follow this value. Give each key its own line, and put a list in [ ].")
        raise Slip(f"{shown(rest)} is left over at the end of the line. Check the quotes; a note must start with #.")

    def _heading(self) -> str:
        brackets = 2 if self._text.startswith("[[", self._at) else 1
        self._at += brackets
        # If the heading is unreadable, the keys under it must not seem to repeat those above it.
        self._table = (self._at,)
        keys = self._keys(())
        path: Path = ()
        for index, key in enumerate(keys):
            last = index == len(keys) - 1
            if last and brackets == 2:  # [[Move]] and [[move]] are one list
                self._spellings.setdefault((path, fold(key)), key)
            keys[index] = self._spellings.get((path, fold(key)), key)
            path = (*path, keys[index])
            self.lines.setdefault(path, self._line)
            if path in self._entries and not last:
                path = (*path, self._entries[path] - 1)
        if not self._text.startswith("]" * brackets, self._at):
            raise Slip(f"This heading must end with {']' * brackets}.")
        self._at += brackets
        if path in self._given and not (brackets == 2 and path in self._entries):
            advice = "For a list, give every entry a heading in double brackets, or put them all in one [ ]."
            raise Slip(f"{self._twice(path)} {advice}")
        self._given.add(path)
        if brackets == 2:
            self._entries[path] = self._entries.get(path, 0) + 1
            self._check_length(self._entries[path])
            path = (*path, self._entries[path] - 1)
        self._table, self.lines[path] = path, self._line
        return "[" * brackets + ".".join(map(_strict_key, keys)) + "]" * brackets

    def _pair(self, table: Path) -> str:
        keys = self._keys(table)
        if self._next == ":":
            raise Slip(f"Write = after {shown(keys[-1])}, not a colon.")
        if self._next != "=":
            raise Slip(f"There is no = after {shown(keys[-1])}. Write key = value, or start a note with #.")
        self._at += 1
        path = (*table, *keys)
        if path in self._given:
            self._note(f"{self._twice(path)} Keep one, or start a new entry before the second.")
            path = (self._at,)
        self._given.add(path)
        for depth in range(len(table), len(path)):
            self.lines.setdefault(path[: depth + 1], self._line)
        if self._skip(_SPACE) in ("", "\n", ",", "}", "]"):
            raise Slip(f"{shown(keys[-1])} has no value after its =. Give it one, or take it out.")
        return f"{'.'.join(map(_strict_key, keys))} = {self._value(path, _KEY_VALUE)}"

    def _keys(self, table: Path) -> list[str]:
        keys: list[str] = []
        while True:
            if (first := self._skip(_SPACE)) and first in QUOTES:
                keys.append(text_of(self._string()))
            elif key := self._take(_BARE_KEY):
                keys.append(key)
            else:
                rest = _REST_OF_LINE.match(self._text, self._at)
                found = shown(rest[0]) if rest and rest[0] else "nothing"
                raise Slip(f"A key is expected here, but there is {found}. Check the brackets; a note starts with #.")
            self._check_size(len(table) + len(keys))
            if self._skip(_SPACE) != ".":
                return keys
            self._at += 1

    def _value(self, path: Path, bare: re.Pattern[str]) -> str:
        self._check_size(len(path))
        if self._next == "[":
            return self._list(path)
        if self._next == "{":
            return self._entry(path)
        string = self._string() if self._next in QUOTES else None
        try:
            if string is None:
                return read_bare(self._take(bare).rstrip(BLANKS))
            text_of(string)
        except Slip as slip:
            self._note(str(slip))
        return string or '""'

    def _string(self) -> str:
        found = read_string(self._text, self._at)
        if found is None and self._text.startswith(('"""', "'''"), self._at):
            raise _Stop("The text that starts here with three quotes is never closed.")
        if found is None:
            raise Slip("A quote is missing: text needs one at each end, on the same line.")
        string, self._at = found
        if self._next.isalnum():
            raise Slip("The quotes on this line do not pair up. One is missing, or a name has quotes inside it.")
        return string

    def _list(self, path: Path) -> str:
        opened, items = self._line, list[str]()
        self._at += 1
        while self._skip(_GAP) != "]":
            if not self._next or self._starts_statement():
                self._note("The list that starts here with [ is never closed with ].", opened)
                return "[]"
            start, slips = self._at, len(self.problems)
            self._check_length(len(items) + 1)
            try:
                items.append(self._item((*path, len(items))))
            except Slip as slip:
                self._note(str(slip))
                if self._take(_REST_OF_LINE).rstrip(BLANKS).endswith("]") and self._line == opened:
                    return "[]"
            line = self._line
            if self._skip(_GAP) == ",":
                self._at += 1
            elif self._next not in ("]", "") and len(self.problems) == slips and not self._starts_statement():
                self._note("A comma is missing between two entries of this list.", line)
            elif self._at == start:
                self._at += 1
        self._at += 1
        return f"[{', '.join(items)}]"

    def _item(self, path: Path) -> str:
        self.lines[path] = self._line
        if self._next in ",}":
            raise Slip(f"There is a {shown(self._next)} too many in this list.")
        if _ASSIGNMENT.match(self._text, self._at):
            raise Slip("An entry of this list needs { before its first key and } after its last value.")
        if grouped := _GROUPED_ITEM.match(self._text, self._at):
            raise Slip(f"In a list, {grouped[0]} could be one number or two. Write each in digits alone.")
        return self._value(path, _ITEM)

    def _entry(self, path: Path) -> str:
        opened, pairs, slips = self._line, list[str](), len(self.problems)
        self._at += 1
        goes_on = True
        while True:
            before, line = self._at, self._line
            if self._skip(_GAP) == "}":
                self._at += 1
                return f"{{{', '.join(pairs)}}}"
            if self._next in ("", "{", "[", "]") or (self._line > line and not goes_on):
                if len(self.problems) == slips:
                    self._note("The entry that starts here with { is never closed with }, or lacks a comma.", opened)
                self._at = before
                return "{}"
            try:
                if not goes_on:
                    raise Slip("A comma is missing between two keys of this entry.")
                pairs.append(self._pair(path))
            except Slip as slip:
                self._note(str(slip))
                self._take(_REST_OF_ENTRY)
            goes_on = self._skip(_SPACE) == ","
            self._at += goes_on

    def _starts_statement(self) -> bool:
        """Whether we have run out of a list into the rest of the file."""
        if not self._starts_line():
            return False
        if _HEADING.match(self._text, self._at):
            return True
        rest = _REST_OF_LINE.match(self._text, self._at) if _ASSIGNMENT.match(self._text, self._at) else None
        return rest is not None and not rest[0].rstrip(BLANKS).endswith((",", "}"))

    def _starts_line(self) -> bool:
        at = self._at
        while at and self._text[at - 1] in BLANKS:
            at -= 1
        return at == 0 or self._text[at - 1] == "\n"

    def _twice(self, path: Path) -> str:
        return f"{shown(path[-1])} is given twice: here and on line {self.lines.get(path, self._line)}."

    def _check_size(self, depth: int) -> None:
        if depth > DEEPEST:
            raise _Stop(f"Lists and entries are nested too deeply here: the limit is {DEEPEST}.")
        if len(self.lines) > MOST_VALUES:
            raise _Stop(f"This file holds too many values: the limit is {MOST_VALUES:,}.")

    def _check_length(self, entries: int) -> None:
        if entries > MOST_ENTRIES:
            raise _Stop(f"This list has too many entries: the limit is {MOST_ENTRIES:,}.")

    def _note(self, message: str, line: int | None = None) -> None:
        if len(self.problems) >= MOST_PROBLEMS:
            raise _Stop(f"Reading stopped here, after {MOST_PROBLEMS} problems. Is this the right file?")
        self.problems.append(Problem(message, line=line or self._line))

    @property
    def _next(self) -> str:
        return self._text[self._at : self._at + 1]

    @property
    def _line(self) -> int:
        return bisect_left(self._newlines, self._at) + 1

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found[0] if found else ""

    def _skip(self, pattern: re.Pattern[str]) -> str:
        """Passes over the pattern, and gives the character after it."""
        self._take(pattern)
        return self._next


def _strict_key(key: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f]", lambda found: f"\\u{ord(found[0]):04x}", quoted(key))

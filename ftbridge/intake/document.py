"""A TOML file's data, with the line of every value in it."""

import re
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from fleetthrust.core.forms.errors import Path, fill, locate
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.scanner import Scanner
from ftbridge.intake.source import Source, with_plain_newlines

F = TypeVar("F")


@dataclass(frozen=True)
class Document:
    source: Source
    data: dict[str, Any]
    lines: dict[Path, int] = field(default_factory=dict, repr=False)

    @property
    def keys(self) -> set[str]:
        """Its top-level keys, folded."""
        return set(map(fold_key, self.data))

    @property
    def name(self) -> str:
        """Whatever it gives as its name, before that is checked."""
        return next((str(value) for key, value in self.data.items() if fold_key(key) == "name"), "")

    def entries(self, key: str) -> "list[tuple[Path, Document | None]]":
        """Those of a list, or a lone one, each with its lines in the whole file. None is one that has no keys."""
        value = self.data[key]
        places: dict[Path, Any] = (
            {(key, at): each for at, each in enumerate(value)} if isinstance(value, list) else {(key,): value}
        )
        return [(at, self._part(at, each) if isinstance(each, dict) else None) for at, each in places.items()]

    def _part(self, at: Path, data: dict[str, Any]) -> "Document":
        return Document(
            self.source, data, {path[len(at) :]: line for path, line in self.lines.items() if path[: len(at)] == at}
        )

    def line_of(self, path: Path) -> int | None:
        """The line of a value, or of the nearest entry round it; None for the file as a whole."""
        return self.lines.get(locate(self.data, path)[0])

    def peek(self, key: str) -> str | None:
        """A key's text before the file is checked, to tell what it should be checked as."""
        value = next((value for typed, value in self.data.items() if fold_key(typed) == key), None)
        return str(value) if isinstance(value, str | int) else None

    def place(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems with file and line, in the file's order. One that names a file already is left as it is."""
        placed = (
            each if each.file else replace(each, file=self.source.name, line=each.line or self.line_of(each.path))
            for each in problems
        )
        return sorted(placed, key=lambda each: each.line or 0)


def parse_toml(source: Source) -> Document:
    """Raises `Refused` with every slip of syntax that can be told from the others."""
    scan = Scanner(with_plain_newlines(source.text))
    scan.run()
    problems = scan.problems
    if not problems:
        try:
            return Document(source, tomllib.loads("\n".join(scan.strict)), scan.lines)
        except tomllib.TOMLDecodeError as error:
            # The scanner has passed each line, so what is left is a clash between two of them.
            at = re.search(r"at line (\d+)", str(error))
            message = "This line adds to something that was given in full further up. Give it all in one place."
            problems = [Problem(message, line=scan.strict_lines[int(at[1]) - 1 if at else -1])]
    raise Refused(Document(source, {}).place(problems))


def read_form(document: Document, model: type[F], check: Callable[[F], Iterable[Problem]] | None = None) -> F:
    """The form, if neither its model nor the rules' `check` finds fault. Otherwise `Refused`, with both's problems."""
    filled = fill(model, document.data)
    later: list[Problem] = []
    if filled.form is not None and check is not None:
        try:
            later = list(check(filled.form))
        except Refused as refused:
            later = refused.problems
    problems = filled.merge(later)
    if problems or filled.form is None:
        raise Refused(document.place(problems))
    return filled.form

"""What is wrong with someone's input, collected so that they hear all of it at once."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from fleetthrust.core.forms.names import match, nearest


class _Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T")
Named = TypeVar("Named", bound=_Named)
Key = str | int
_MOST_HINTS = 50  # finding the nearest of thousands of names is slow


@dataclass(frozen=True)
class Problem:
    """One fault. The rules give the `path` to the value; whoever read the file adds `file` and `line`."""

    message: str
    path: tuple[Key, ...] = ()
    nearest: str | None = None
    typed: str | None = None  # the name that was not found, if that is the fault
    file: str | None = None
    line: int | None = None
    lacks: tuple[str, ...] = ()  # keys beside the value, if the fault may be only that one of them is not there

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.file, self.line and f"line {self.line}") if part)
        hint = f' Did you mean "{self.nearest}"?' if self.nearest else ""
        return f"{place}: {self.message}{hint}" if place else f"{self.message}{hint}"


class Refused(Exception):
    """The input was not taken, and nothing has changed."""

    def __init__(self, problems: Iterable[Problem] | str) -> None:
        self.problems = [Problem(problems)] if isinstance(problems, str) else list(problems)
        super().__init__("\n".join(map(str, self.problems)))


class Problems:
    """A list of problems being gathered. `at` gives the same list, pointed deeper into the input."""

    def __init__(self, found: list[Problem] | None = None, path: tuple[Key, ...] = ()) -> None:
        self.found = [] if found is None else found
        self.path = path

    def at(self, *keys: Key) -> "Problems":
        return Problems(self.found, (*self.path, *keys))

    def each(self, key: str, items: Iterable[T]) -> Iterator[tuple[T, "Problems"]]:
        """The entries of one of the input's lists, each with its own place."""
        return ((item, self.at(key, index)) for index, item in enumerate(items))

    def add(
        self, message: str, nearest: str | None = None, typed: str | None = None, lacks: Iterable[str] = ()
    ) -> None:
        self.found.append(Problem(message, self.path, nearest, typed, lacks=tuple(lacks)))

    def name(self, typed: str, names: Iterable[str], what: str) -> str | None:
        """The name that was meant, or None and a problem. `what` follows "There is no": `ship in this battle`."""
        known = list(names)
        found = match(typed, known)
        if found is None:
            hint = nearest(typed, known) if len(self.found) < _MOST_HINTS else None
            self.add(f'There is no {what} called "{typed}".', hint, typed)
        return found

    def find(self, typed: str, things: Mapping[str, T], what: str) -> T | None:
        """As `name`, giving the thing itself."""
        found = typed if typed in things else self.name(typed, things, what)
        return None if found is None else things[found]

    def pick(self, typed: str, things: Iterable[Named], what: str) -> Named | None:
        """As `find`, among things that go by their own names."""
        return self.find(typed, {each.name: each for each in things}, what)

    def refuse(self) -> None:
        """Raises `Refused` if anything was found."""
        if self.found:
            raise Refused(self.found)

    def __len__(self) -> int:
        return len(self.found)


def meant(typed: str, names: Iterable[str], what: str) -> str:
    """As `Problems.name`, where the name is all of the input. Raises `Refused` if there is none such."""
    problems = Problems()
    if (found := problems.name(typed, names, what)) is None:
        raise Refused(problems.found)
    return found

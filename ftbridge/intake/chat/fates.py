"""What became of each line of a paste."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from fleetthrust.core.problems import Problem
from ftbridge.intake.source import Source, with_plain_newlines

Fate = Literal["taken", "heading", "passed over", "dropped", "given again", "sent already", "refused"]
LEFT_OUT = ("passed over", "dropped", "sent already")
_LONGEST_SHOWN = 120


@dataclass(frozen=True)
class ReadLine:
    file: str
    number: int
    text: str
    fate: Fate
    why: str = ""
    empire: str = ""
    doubtful: bool = False  # its writer may have meant it to count

    @property
    def words(self) -> str:
        """Of a line that was left out."""
        text = "".join(each if each.isprintable() or each == "\u200d" else " " for each in self.text)
        cited = f'line {self.number}, "{text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 3] + "..."}"'
        if self.fate == "sent already":
            return f"{self.empire} has that order already, so {cited} is not added again. {self.why}"
        return f"{self.fate.capitalize()} {cited}" + (f". {self.why}" if self.why else "")


def line_by_line(source: Source, read: Sequence[ReadLine], problems: Sequence[Problem]) -> list[ReadLine]:
    """Every line that is not blank, as it was pasted. Nothing is read in a chat program's own lines."""
    # A heading may have an order on its line, which says more.
    known = {each.number: each for each in sorted(read, key=lambda each: each.fate != "heading")}
    faults: dict[int | None, list[str]] = {}
    for problem in problems:
        faults.setdefault(problem.line, []).append(str(replace(problem, file=None, line=None)))
    lines = []
    for number, text in enumerate(with_plain_newlines(source.text).split("\n"), 1):
        line = ReadLine(source.name, number, text.strip(), "passed over")
        if number in faults:
            lines.append(replace(line, fate="refused", why=" ".join(faults[number])))
        elif line.text:
            lines.append(replace(known.get(number, line), text=line.text))
    return lines

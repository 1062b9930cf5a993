"""Questions at the terminal, or answered from a pipe."""

import sys
from collections.abc import Callable
from typing import TypeVar

from fleetthrust.core.problems import Refused
from ftbridge.cli.output import prompt, say

T = TypeVar("T")


class Back(Exception):
    """The player wants the question before."""


def at_terminal() -> bool:
    return sys.stdin.isatty()


def ask(question: str, read: Callable[[str], T]) -> T:
    """Asks until `read` takes the answer. `back` and `quit` work at every question."""
    while True:
        answer = _answer(question)
        if answer.lower() == "quit":
            raise Refused("Stopped. Nothing was saved.")
        if answer.lower() == "back":
            raise Back
        try:
            return read(answer)
        except Refused as refusal:
            say(*(f"  {problem}" for problem in refusal.problems))


def yes_or_no(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise Refused("Answer yes or no.")
    return answer.lower().startswith("y")


def confirm(question: str) -> None:
    """Returns only on a yes."""
    try:
        if ask(f"{question} (yes or no)", yes_or_no):
            return
    except Back:
        pass
    raise Refused("Nothing was changed.")


def _answer(question: str) -> str:
    prompt(f"{question}: ")
    line = sys.stdin.readline()
    if not line:
        say("")
        raise Refused("The answers ran out before the end. Nothing was saved.")
    answer = line.strip().removeprefix("\ufeff")
    if not at_terminal():
        say(answer)
    return answer

"""What `--only` and `--name` choose, and what was imported, for any kind of design."""

from collections.abc import Sequence

from fleetthrust.core.forms.names import fold, nearest
from fleetthrust.core.output.wording import counted
from fleetthrust.core.problems import Problem, Refused
from ftbridge.commands.change import Done


def not_there(only: Sequence[str], names: Sequence[str]) -> list[Problem]:
    known = {fold(name): name for name in names}
    return [
        Problem(f'There is no design called "{typed}" to choose.', nearest=nearest(typed, known.values()))
        for typed in only
        if fold(typed) not in known
    ]


def check_one(name: str | None, designs: int) -> None:
    if name is not None and designs > 1:
        raise Refused(f"--name is for one design, and here are {designs}. Choose one with --only NAME.")


def imported(added: Sequence[str], book: bool, lines: list[str]) -> Done:
    if not added:
        return Done("Nothing changes: the campaign has every design already.", lines)
    what = counted(len(added), "book design" if book else "design")
    return Done(f"Imported {what}{f': {added[0]}' * (len(added) == 1)}.", lines)

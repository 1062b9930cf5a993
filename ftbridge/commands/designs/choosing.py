"""What the options of an import choose, and what was imported, for any kind of design."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from fleetthrust.core.forms.names import fold, nearest
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.commands.change import Change, Done
from ftbridge.commands.designs.owning import OWNER, give, owners_of


@dataclass(frozen=True)
class Options:
    only: Sequence[str] = ()
    name: str | None = None
    book: bool = False
    owner: str | None = None
    public: bool = False
    replace: bool = False
    fighters: Sequence[str] = ()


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


@dataclass
class Tally:
    """What an import has done so far."""

    added: list[str] = field(default_factory=list)
    corrected: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def share(self, change: Change, name: str, owner: str | None) -> None:
        """For a design that the campaign has already. A player who brings the very same class owns it too."""
        owners = owners_of(change.runner, name)
        if owners and owner is None:
            self.lines.append(f"  It belongs to {listed(owners)}. To make it common, use: adjust {OWNER}")
        elif owners and owner and owner not in owners:
            self.lines += give(change, name, [*owners, owner])
            self.added.append(name)

    def done(self, book: bool) -> Done:
        kinds = (("Corrected", self.corrected, "design"), ("Imported", self.added, "book design" if book else "design"))
        said = [
            f"{verb} {counted(len(names), what)}{f': {names[0]}' * (len(names) == 1)}."
            for verb, names, what in kinds
            if names
        ]
        return Done(" ".join(said) or "Nothing changes: the campaign has every design already.", self.lines)

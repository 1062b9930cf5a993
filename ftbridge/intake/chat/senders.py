"""Whose orders a sender's lines are, where no header says."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.intake.chat.meaning import Reader
from ftbridge.intake.chat.sifting import Block

Signatures = Callable[[], Iterable[tuple[str, str]]]  # each sender of earlier orders, and the empire


class Senders:
    def __init__(self, blocks: Sequence[Block], reader: Reader, empires: Sequence[str], earlier: Signatures) -> None:
        self._blocks, self._reader, self._empires, self._earlier = blocks, reader, empires, earlier

    def empire_of(self, block: Block, example: str) -> str:
        """Or `Refused`. To name an empire's ship is not enough for somebody who is known not to play it."""
        claims = {said.number: owners for said in block.said if (owners := self._reader.owners(said.text))}
        sender = block.sender
        own = {empire for name, empire in self._signatures if fold(name) == fold(sender)} if sender else set()
        cure = "Take it out, or if it is an order, put a header above it."
        for line, owners in claims.items():
            if own and not own & owners:
                message = f"{sender} gives orders for {listed(sorted(own))}, but this line is about a unit of"
                raise Refused([Problem(f"{message} {listed(sorted(owners), 'or')}. {cure}", line=line)])
        possible = [*claims.values(), *([own] if own else [])]
        if not possible or len(found := set.intersection(*possible)) != 1:
            message = f'Whose orders are these? Put a line such as "{example}" above each set.'
            raise Refused([Problem(message, line=block.line)])
        empire = found.pop()
        if sender and not own:
            if players := list(dict.fromkeys(name for name, each in self._signatures if each == empire)):
                message = f"This line is from {sender}, but {empire}'s orders come from {listed(players, 'or')}."
                raise Refused([Problem(f"{message} {cure}", line=min(claims))])
            self._signatures.append((sender, empire))
        return empire

    @cached_property
    def _signatures(self) -> list[tuple[str, str]]:
        here = [
            (block.sender, empire)
            for block in self._blocks
            if block.sender and (empire := match(block.heading.get("empire") or _played(block.sender), self._empires))
        ]
        return [*self._earlier(), *here]


def _played(sender: str) -> str:
    """`Red`, `Red player` and `Ann (Red)` say what they play. `Jim Green` does not."""
    found = re.fullmatch(r".*[(\[](.+)[)\]]|(.+) player", sender, re.IGNORECASE)
    return found[1] or found[2] if found else sender

"""An empire's books, turn by turn, in players' words."""

from dataclasses import dataclass
from itertools import groupby

from fleetthrust.story.battles import capitalised
from ftbridge.campaign import Campaign

# The other kinds are plain as they are.
_KINDS = {
    "opening": "Opening funds",
    "start": "Opening funds",
    "closing": "Books closed",
    "policy": "Government",
    "stockpile": "Set aside",
    "construction": "Building",
    "design-fee": "Design fee",
    "colony": "New colony",
    "repair": "Repairs",
    "scrap": "Sold for scrap",
    "loss": "Lost",
    "bank limit": "Over the savings limit",
    "adjustment": "By the referee",
}


@dataclass(frozen=True)
class Line:
    what: str
    amount: int  # 0 for money moved between its own purses
    working: str


@dataclass(frozen=True)
class Leaf:
    when: str
    lines: list[Line]
    left: int  # at its end

    @property
    def earned(self) -> int:
        return sum(each.amount for each in self.lines if each.amount > 0)

    @property
    def spent(self) -> int:
        return -sum(each.amount for each in self.lines if each.amount < 0)


@dataclass(frozen=True)
class Books:
    purses: dict[str, int]  # those that hold anything
    leaves: list[Leaf]  # the latest first


def books(now: Campaign, empire: str) -> Books:
    leaves, left = [], 0
    for turn, posted in groupby(now.ledger(empire), lambda each: each.turn):
        lines = [Line(_KINDS.get(each.kind, capitalised(each.kind)), each.amount, each.note) for each in posted]
        left += sum(each.amount for each in lines)
        leaves.append(Leaf(capitalised(now.clock_at(turn)), lines, left))
    purses = now.view(empire).balances.get(empire, {})
    return Books({capitalised(name): amount for name, amount in purses.items() if amount}, leaves[::-1])

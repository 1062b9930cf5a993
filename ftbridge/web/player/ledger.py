"""An empire's books, turn by turn, in players' words."""

from dataclasses import dataclass
from itertools import groupby

from fleetthrust.story.battles import capitalised
from ftbridge.campaign import Campaign
from ftbridge.queries.overview import LedgerLine

LONG_WORKING = 250  # letters; more would push the next sum off a phone's screen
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
class Heading:
    """One kind of sum. Money moved between the empire's own purses counts as 0."""

    what: str
    lines: list[LedgerLine]

    @property
    def amount(self) -> int:
        return sum(each.amount for each in self.lines)

    @property
    def is_long(self) -> bool:
        return sum(len(each.note) for each in self.lines) > LONG_WORKING


@dataclass(frozen=True)
class Leaf:
    when: str
    lines: list[LedgerLine]
    left: int  # at its end

    @property
    def headings(self) -> list[Heading]:
        kinds: dict[str, list[LedgerLine]] = {}
        for line in self.lines:
            kinds.setdefault(_KINDS.get(line.kind, capitalised(line.kind)), []).append(line)
        return [Heading(*each) for each in kinds.items()]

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
        lines = list(posted)
        left += sum(each.amount for each in lines)
        leaves.append(Leaf(capitalised(now.clock_at(turn)), lines, left))
    purses = now.view(empire).balances.get(empire, {})
    return Books({capitalised(name): amount for name, amount in purses.items() if amount}, leaves[::-1])

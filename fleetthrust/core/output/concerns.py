"""What a player should act on, in a shape that can be ranked."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto


class Matter(StrEnum):
    """The gravest first."""

    ENDING = auto()
    CAPITAL = auto()  # it is in enemy hands
    AWAITED = auto()  # a result or a decision, without which nobody can play on
    INVASION = auto()
    SIEGE = auto()  # enemy ships are over a colony
    LOSS = auto()  # a colony has just been taken
    UNPAID = auto()
    THREAT = auto()  # enemy ships are one step away
    SLUMP = auto()
    SHORTFALL = auto()  # money will run out
    SUPPLY = auto()
    OFFER = auto()
    ORDERS = auto()  # they are due every turn, so they are seldom news
    DELAY = auto()
    IDLE = auto()
    CONTACT = auto()  # an enemy is seen, far from anything that it can harm


@dataclass(frozen=True)
class Concern:
    matter: Matter
    text: str
    advice: str = ""  # what to do about it

    @property
    def in_full(self) -> str:
        return f"{self.text} {self.advice}".strip()


def ranked(concerns: Iterable[Concern]) -> list[Concern]:
    """The gravest of each matter comes before the second of any, so that three battles cannot hide an invasion."""
    order = list(Matter)
    firsts: dict[Matter, Concern] = {}
    others = []
    for each in sorted(concerns, key=lambda each: order.index(each.matter)):
        if firsts.setdefault(each.matter, each) is not each:
            others.append(each)
    return [*firsts.values(), *others]

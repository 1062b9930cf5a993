"""Orders that a change takes out of force go back to their owners as drafts."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.drafts.order_list import hand_back, take_back


@dataclass
class Sent:
    ask: Ask
    turn: int
    orders: dict[str, Any]

    @classmethod
    def of(cls, orders: dict[str, Any]) -> "Sent":
        return cls(Ask(orders["empire"], orders["ask"]), orders["turn"], orders)


def in_force(runner: Runner) -> list[Sent]:
    return [Sent(answer.ask, runner.game.turn, answer.orders) for answer in runner.game.answers]


@dataclass
class Returned:
    dropped: list[Sent]
    standing: list[Sent]
    why: str

    @classmethod
    def of(cls, before: Iterable[Sent], after: list[Sent], why: str) -> "Returned":
        newest = {(each.turn, each.ask): each for each in before}
        return cls([each for each in newest.values() if each not in after], after, why)

    @property
    def warnings(self) -> list[str]:
        return [
            f"{each.ask.empire}'s orders for turn {each.turn} are out of force, and go back to {each.ask.empire} "
            "as a draft to send again."
            for each in self.dropped
        ]

    def deliver(self, folder: Path) -> list[str]:
        """The change itself is saved by now, so a failure here is a warning. It returns those."""
        try:
            for each in self.dropped:
                hand_back(folder, each.ask, each.turn, each.orders, self.why)
            for each in self.standing:
                take_back(folder, each.ask, each.turn, each.orders)
        except Refused as refusal:
            return [f"This is saved, but the drafts are not. {refusal}"]
        return []

"""A turn as the referee works through it: orders, run, print, results."""

from dataclasses import dataclass
from typing import Literal

from fleetthrust.core.ruleset import Ask
from ftbridge.campaign import Campaign

StepName = Literal["orders", "run", "print", "results"]
STEPS: tuple[StepName, ...] = ("orders", "run", "print", "results")


@dataclass(frozen=True)
class Seat:
    """One line of the roll call."""

    empire: str
    awaited: list[str]  # each in words that follow "Waiting for"
    sent: bool
    caretaken: bool


@dataclass(frozen=True)
class Steps:
    current: StepName | None  # None once the campaign is over
    done: list[StepName]

    @property
    def in_order(self) -> list[StepName]:
        """The current one, and then those to come."""
        if self.current is None:
            return ["print"]
        at = STEPS.index(self.current)
        return [*STEPS[at:], *STEPS[:at]]


def steps(now: Campaign, printed: bool) -> Steps:
    if now.winners is not None:
        return Steps(None, [])
    if now.holding_the_turn:
        under_way = printed or now.played
        return Steps("results", ["orders", "run", "print"]) if under_way else Steps("print", ["orders", "run"])
    if now.waiting:
        return Steps("orders", [])
    return Steps("run", ["orders", "print", "results"] if now.stage == "battles" else ["orders"])


def roll_call(now: Campaign) -> list[Seat]:
    """Those who are awaited come first. Rebels and pirates are in it while the referee is asked for their orders."""
    waiting, caretaken = now.waiting, now.caretaken
    seats = [
        Seat(
            empire,
            [now.awaited(ask) for ask in waiting if ask.empire == empire],
            any(now.handed_in(Ask(empire, name)) is not None for name in now.order_forms),
            empire in caretaken,
        )
        for empire in dict.fromkeys([*now.players, *(ask.empire for ask in waiting)])
    ]
    return sorted(seats, key=lambda each: not each.awaited)

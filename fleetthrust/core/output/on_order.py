"""What an empire's yards are at work on, in the shape that any rule set gives it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OnOrder:
    name: str
    at: str  # the yard, as players say it
    ready: str  # "week 5", if nothing more is ordered; empty if it has no date
    design: str = ""
    paid: int = 0
    cost: int = 0  # 0 where only time is spent
    state: str = ""  # "waiting for room"

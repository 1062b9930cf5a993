"""What is stored of an empire's politics, research and gifts, and the rulings on them that a group may change."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from fleetthrust.core.forms.base import AnyCase
from fleetthrust.core.output.wording import counted, listed
from fleetthrust.core.ruleset import Settings

Terms = Literal["war", "peace", "alliance"]
Policy = Literal["none", "war", "squeeze", "bread-and-circuses"]
Economy = Literal["normal", "recession", "depression", "exhausted"]

POLICY_NAMES: dict[Policy, str] = {
    "none": "no policy",
    "war": "war",
    "squeeze": "the squeeze",
    "bread-and-circuses": "bread and circuses",
}


@dataclass
class Polity:
    policy: Policy = "none"  # as declared
    in_force: Policy = "none"  # the one that this month's income was figured on
    enemy: str | None = None  # whom it has mobilised against
    months: int = 0  # under its policy
    modifier: int = 0
    economy: Economy = "normal"
    surge: bool = False
    fought: bool = False  # this month
    had_breakthrough: bool = False
    research: int = 0  # towards the next tech level
    learned: int | None = None  # a tech level that it was given or has captured, and has yet to pay for
    fee_paid: int = 0


@dataclass
class Declaration:
    policy: Policy
    enemy: str | None = None

    def __str__(self) -> str:
        return f"war on {self.enemy}" if self.enemy else POLICY_NAMES[self.policy]


@dataclass
class Programme:
    """A month's research."""

    dice: int
    team: list[str] = field(default_factory=list)  # in the agreed order, for joint research
    repeat = True  # not stored, except by a game in which an order for one month can wait

    def __str__(self) -> str:
        team = f", in the team of {listed(self.team)}" if self.team else ""
        return f"{counted(self.dice, 'research die', 'research dice')}{' a month' * self.repeat}{team}"


@dataclass
class Present:
    money: int = 0
    tech: bool = False

    def __str__(self) -> str:
        return listed([f"{self.money:,}"] * bool(self.money) + ["its technology"] * self.tech)


class PolitySettings(Settings):
    politics: bool = Field(True, description="Each empire makes a political roll every month.")
    opening_politics: bool = Field(True, description="There is a political roll in week 1 too.")
    economy: Annotated[Literal["recovers", "needs-surge"], AnyCase] = Field(
        "recovers", description="recovers: a roll under 10 eases a recession or depression. needs-surge: only a surge."
    )
    exhaustion: Annotated[Literal["exactly-16", "16-and-up"], AnyCase] = Field(
        "exactly-16", description="The roll that exhausts an empire at war and in recession: exactly-16 or 16-and-up."
    )
    research: Annotated[Literal["flat", "rising"], AnyCase] = Field(
        "flat", description="A month's dice cost the level sought times flat: 25, 50, 50... or rising: 25, 50, 75..."
    )

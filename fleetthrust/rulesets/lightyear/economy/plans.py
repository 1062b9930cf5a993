"""What is stored of an empire's standing orders and books. Nobody else sees it."""

from dataclasses import dataclass, field

from fleetthrust.economy.polity import Present, Programme


@dataclass
class Mission:
    target: str
    dice: int
    unit: str | None = None  # the name of the base or task force to sabotage
    harm: str = "endurance"


@dataclass
class Plans:
    deposits: dict[str, int] = field(default_factory=dict)  # each month, by stockpile
    pay_first: list[str] = field(default_factory=list)  # unit ids
    prizes: list[str] = field(default_factory=list)  # the classes that it would capture first
    programme: Programme | None = None  # each month
    funded: Programme | None = None  # paid for, and yet to be rolled
    gifts: dict[str, Present] = field(default_factory=dict)  # by whom they are for
    offered: dict[str, Present] = field(default_factory=dict)  # by whom they are from
    accepts: list[str] = field(default_factory=list)
    missions: list[Mission] = field(default_factory=list)
    settling: dict[str, int] = field(default_factory=dict)  # by system: the sum paid towards a colony or its next size
    dismantling: list[str] = field(default_factory=list)  # the ids of bases
    spent: dict[str, int] = field(default_factory=dict)  # by builder's id: its rating used this month
    budget: dict[str, int] = field(default_factory=dict)  # this month's, for spies to find
    last_budget: dict[str, int] = field(default_factory=dict)
    untried: dict[str, str] = field(default_factory=dict)  # by officer's number: the crew that the roll will go by
    pirates: str | None = None  # the names of those who have risen against it
    rebels: str | None = None

    def note(self, heading: str, amount: int) -> None:
        self.budget[heading] = self.budget.get(heading, 0) + amount

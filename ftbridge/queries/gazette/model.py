"""What an edition of the gazette holds."""

from dataclasses import asdict, dataclass, field
from typing import Any

from fleetthrust.core.output.chart import Chart
from fleetthrust.core.output.sections import Facts, Section
from fleetthrust.story.standings import Standings


@dataclass(frozen=True)
class Quote:
    """A player's dispatch."""

    text: str
    signed: str


@dataclass
class Losses:
    empire: str
    sunk: list[str] = field(default_factory=list)
    brigades: list[str] = field(default_factory=list)  # destroyed
    captured: list[str] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len(self.sunk) + len(self.brigades) + len(self.captured)


@dataclass
class BattleNews:
    id: str
    name: str
    place: str
    sides: list[list[str]]
    victors: list[str]  # empty for a draw
    verdict: str  # who won, in a few words
    account: str
    losses: list[Losses]
    side_game: bool = False
    dispatches: list[Quote] = field(default_factory=list)

    @property
    def units_lost(self) -> int:
        return sum(each.count for each in self.losses)


@dataclass
class Gazette:
    # These are the keys of a player's report too.
    campaign: str
    empire: None
    turn: int
    clock: str
    attention: list[str]
    news: list[Section]  # every public event, with a section for each turn
    chart: Chart | None
    sections: list[Section]  # the rule set's own
    figures: Facts

    dateline: str
    headline: str
    standfirst: str  # the sentences under the headline
    battles: list[BattleNews]  # the greatest first
    columns: list[Section]  # the other news, by its kind
    dispatches: list[Quote]  # on battles that are not in this edition
    features: list[Section]  # not news, and so the first to make room
    standings: Standings
    counts_battles: bool  # whether the standings have any that everybody knows of
    last_edition: bool
    colours: dict[str, str]

    @property
    def title(self) -> str:
        return f"Gazette, {self.clock}"

    @property
    def masthead(self) -> str:
        name = "War" if self.campaign == "Campaign" else self.campaign
        return f"{name} Gazette" if name.casefold().startswith("the ") else f"The {name} Gazette"

    @property
    def data(self) -> dict[str, Any]:
        return asdict(self)

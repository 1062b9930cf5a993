"""The checked inputs that make up a campaign. Playing them in order from the start gives its state."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.battle.side_game import SideGame


@dataclass
class Start:
    setup: dict[str, Any]  # with its rules and seed filled in
    tables: dict[str, Any]
    kind: Literal["start"] = "start"


@dataclass
class Orders:
    orders: dict[str, Any]
    by_caretaker: bool = False  # so an amendment may have them written afresh
    sender: str | None = None  # who signed them in a chat, so that nobody else's line passes for this empire's
    kind: Literal["orders"] = "orders"


@dataclass
class Turn:
    carry: bool = False
    options: dict[str, Any] = field(default_factory=dict)  # the rule set's own flags
    instead_of_dice: list[Outcome] = field(default_factory=list)  # amended results of battles carried too long
    played: list[str] = field(default_factory=list)  # side games that do not lapse, since their results wait
    side_games: list[SideGame] | None = None  # when an amendment plays it again, those that it first offered
    kind: Literal["turn"] = "turn"


@dataclass
class Result:
    outcome: Outcome
    kind: Literal["result"] = "result"


@dataclass
class Resolve:
    battle: str
    kind: Literal["resolve"] = "resolve"


@dataclass
class CallOff:
    battle: str
    reason: str
    kind: Literal["call-off"] = "call-off"


@dataclass
class ChooseScenario:
    battle: str
    scenario: str
    kind: Literal["scenario"] = "scenario"


@dataclass
class Adjust:
    what: str
    change: dict[str, Any]
    reason: str
    kind: Literal["adjust"] = "adjust"


@dataclass
class Join:
    """A player takes an empire over from the caretaker, or founds a new one."""

    empire: str
    at: str | None = None
    kind: Literal["join"] = "join"


@dataclass
class Leave:
    """A player goes. The caretaker plays the empire from now on, unless it is disbanded."""

    empire: str
    disband: bool = False
    drops_orders: bool = False  # False in older histories, where the leaver's unrun orders still ran
    kind: Literal["leave"] = "leave"


@dataclass
class HouseRule:
    """Only what changes: the rest of the settings and tables stand."""

    settings: dict[str, Any] = field(default_factory=dict)
    tables: dict[str, Any] = field(default_factory=dict)
    kind: Literal["house-rule"] = "house-rule"


@dataclass
class BattleIds:
    """Goes before an entry that an amendment plays again, so that no battle is renumbered and no id is used twice."""

    again: list[str]  # the ids that the entry gave out the first time
    numbered: dict[str, int]  # the last number given out, by turn
    kind: Literal["battle-ids"] = "battle-ids"


@dataclass
class Dispatch:
    """A player's own words on a battle, for the gazette. It changes nothing, and replaces any that they sent before."""

    battle: str
    place: str  # an undo may give the id to another battle
    empire: str
    turn: int  # when it was sent
    text: str  # empty to withdraw it
    kind: Literal["dispatch"] = "dispatch"


Entry = (
    Start
    | Orders
    | Turn
    | Result
    | Resolve
    | CallOff
    | ChooseScenario
    | Adjust
    | Join
    | Leave
    | HouseRule
    | BattleIds
    | Dispatch
)

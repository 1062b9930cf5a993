"""The checked inputs that make up a campaign. Playing them in order from the start gives its state."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fleetthrust.core.battle import Outcome


@dataclass
class Start:
    setup: dict[str, Any]  # with its rules and seed filled in
    tables: dict[str, Any]
    kind: Literal["start"] = "start"


@dataclass
class Orders:
    orders: dict[str, Any]
    kind: Literal["orders"] = "orders"


@dataclass
class Turn:
    carry: bool = False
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
class Adjust:
    what: str
    change: dict[str, Any]
    reason: str
    kind: Literal["adjust"] = "adjust"


@dataclass
class HouseRule:
    """Only what changes: the rest of the settings and tables stand."""

    settings: dict[str, Any] = field(default_factory=dict)
    tables: dict[str, Any] = field(default_factory=dict)
    kind: Literal["house-rule"] = "house-rule"


Entry = Start | Orders | Turn | Result | Resolve | Adjust | HouseRule

"""Where a campaign stands: all that a snapshot holds."""

from dataclasses import dataclass, field
from typing import Any, Generic

from fleetthrust.core.battle.side_game import SideGame
from fleetthrust.core.colours import Colour
from fleetthrust.core.ledger import Balances
from fleetthrust.core.ruleset import Ask, State


@dataclass
class Answer:
    ask: Ask
    orders: dict[str, Any]


@dataclass
class Game(Generic[State]):
    """Read and write it with `adapter(Game[rules.state_type])`."""

    name: str
    rules: str
    seed: str
    state: State
    turn: int = 1
    done: str = ""  # the last phase finished this turn
    asks: list[Ask] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    battles_numbered: int = 0  # this turn
    carried: dict[str, int] = field(default_factory=dict)  # the turn each battle was first carried from
    side_games: list[SideGame] = field(default_factory=list)  # on offer
    caretaken: list[str] = field(default_factory=list)  # empires with no player behind them
    disbanded: list[str] = field(default_factory=list)
    colours: dict[str, Colour] = field(default_factory=dict)  # by empire; one that is not here is dealt a colour
    balances: Balances = field(default_factory=dict)  # kept so that opening adds nothing up; `verify` does

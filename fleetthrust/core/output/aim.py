"""How a game is won, and how near each empire is to winning it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Progress:
    """`words`, `score` and `out` hold only what everybody knows. Of two scores the greater leads."""

    words: str  # "3 colonies, of total size 14"
    score: tuple[int, ...]
    out: bool = False  # beaten, and ranked below all who are not
    secret_words: str = ""  # for that empire and the referee
    secret_score: tuple[int, ...] | None = None  # takes the place of `score` for whoever may know everything


@dataclass(frozen=True)
class Aim:
    sentence: str = ""
    progress: dict[str, Progress] = field(default_factory=dict)  # by empire
    last_turn: int = 0  # 0 is no limit
    turn_name: str = "turn"  # what the game calls one

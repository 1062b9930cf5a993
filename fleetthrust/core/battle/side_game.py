"""A game off the map, offered to two players who have no battle worth an evening."""

from dataclasses import dataclass


@dataclass
class SideGame:
    """All is fixed when it is offered, so a pack printed twice is the same game."""

    id: str  # "S3-1", apart from the battles' numbers
    turn: int
    ships: dict[str, list[str]]  # the class of each, by empire, the raider first
    stake: int  # the winner's money
    table: int  # seeds the dice that lay its table out

    @property
    def empires(self) -> list[str]:
        return list(self.ships)

"""What a war gives its players to put on the table, going by the advice that `battles` gives."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from fleetthrust.core.analysis import game_night
from fleetthrust.core.battle.model import Battle


@dataclass
class TableGames:
    """Counts, so that those of many wars add up. A week is one player's."""

    weeks: int = 0
    weeks_with_a_game: int = 0
    weeks_on_the_map: int = 0  # with a game that is not a side game
    on_the_map: int = 0  # games, as are the next
    close: int = 0
    between_players: int = 0
    naval: Counter[str] = field(default_factory=Counter)  # by scenario

    def add_week(self, battles: Sequence[Battle], side_games: Sequence[Battle], players: Sequence[str]) -> None:
        games = _advised(battles, players)
        on_the_map = {empire for game in games for empire in game.empires}
        on_the_side = {empire for game in _advised(side_games, players) for empire in game.empires}
        self.weeks += len(players)
        self.weeks_on_the_map += len(on_the_map.intersection(players))
        self.weeks_with_a_game += len((on_the_map | on_the_side).intersection(players))
        self.on_the_map += len(games)
        for game in games:
            self.close += (game_night.opening_odds(game) or 1) <= game_night.CLOSE_ODDS
            self.between_players += sum(not set(side.empires).isdisjoint(players) for side in game.sides) > 1
            if game.kind == "naval":
                self.naval[game.plan.scenario if game.plan else game.scenario] += 1


@dataclass(frozen=True)
class GameShares:
    on_the_map: int  # how many games were advised for play, apart from side games
    weeks_with_a_game: float
    weeks_without_side_games: float
    close: float | None  # of those on the map, like the next
    between_players: float | None
    naval_scenarios: dict[str, float]  # the commonest first


def game_shares(wars: Sequence[TableGames]) -> GameShares:
    weeks, games = max(1, sum(war.weeks for war in wars)), sum(war.on_the_map for war in wars)
    naval = sum((war.naval for war in wars), Counter[str]())
    return GameShares(
        on_the_map=games,
        weeks_with_a_game=sum(war.weeks_with_a_game for war in wars) / weeks,
        weeks_without_side_games=sum(war.weeks_on_the_map for war in wars) / weeks,
        close=sum(war.close for war in wars) / games if games else None,
        between_players=sum(war.between_players for war in wars) / games if games else None,
        naval_scenarios={scenario: count / naval.total() for scenario, count in naval.most_common()},
    )


def _advised(battles: Sequence[Battle], players: Sequence[str]) -> list[Battle]:
    return [each.battle for each in game_night.plan(battles, players).suggestions if each.advice == "play"]

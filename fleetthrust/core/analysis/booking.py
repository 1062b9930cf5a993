"""Seats the players at the tables: the best games, with nobody booked twice."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

MOST_WEIGHED = 12  # every choice among the best games is tried, so their number is bounded
STAND_IN_COST = 0.3  # the share of a game's merit that each side loses without its own player

Chair = tuple[str, int]  # a game's id, and which of its sides


@dataclass(frozen=True)
class Game:
    id: str
    sides: list[list[str]]
    merit: float


@dataclass(frozen=True)
class Seat:
    side: list[str]
    players: list[str]  # by their own empires; nobody means that the referee plays it, or the opponent does
    stand_in: bool


def book(games: Sequence[Game], people: Sequence[str], present: Sequence[str], tables: int) -> dict[str, list[Seat]]:
    """The games to play, best first as given. A side with no player of its own may be left without anybody."""
    best: tuple[float, Sequence[Game], dict[Chair, str]] = 0, (), {}
    for count in range(1, min(tables, len(present), MOST_WEIGHED) + 1):
        for chosen in combinations(games[:MOST_WEIGHED], count):
            if sum(game.merit for game in chosen) > best[0] and (taken := _seated(chosen, people, present)):
                best = max(best, (_worth(chosen, taken), chosen, taken), key=lambda each: each[0])
    _, played, taken = best
    free = [each for each in present if each not in taken.values()]
    return {game.id: [_seat(game, number, taken, free) for number in range(len(game.sides))] for game in played}


def _seated(games: Sequence[Game], people: Sequence[str], present: Sequence[str]) -> dict[Chair, str] | None:
    """Own players first, then stand-ins, who have no forces in the battle. None if there are too few."""
    own: dict[Chair, list[str]] = {}
    anyone: dict[Chair, list[str]] = {}
    needed: list[Chair] = []
    for game in games:
        outsiders = [each for each in present if not any(each in side for side in game.sides)]
        for number, side in enumerate(game.sides):
            own[game.id, number] = [each for each in side if each in present]
            anyone[game.id, number] = own[game.id, number] + outsiders
            needed += [(game.id, number)] if set(side) & set(people) else []
    chairs: dict[str, Chair] = {}
    without = [chair for chair in needed if not _find_player(chair, own, chairs, set())]
    if not all(_find_player(chair, anyone, chairs, set()) for chair in without):
        return None
    for chair in (each for each in anyone if each not in needed):
        if player := next((each for each in anyone[chair] if each not in chairs), None):
            chairs[player] = chair
    return {chair: player for player, chair in chairs.items()}


def _find_player(chair: Chair, may: dict[Chair, list[str]], chairs: dict[str, Chair], tried: set[str]) -> bool:
    """Somebody free, or else somebody whose present chair another can fill."""
    for player in sorted(may[chair], key=lambda each: each in chairs):
        if player not in tried:
            tried.add(player)
            if player not in chairs or _find_player(chairs[player], may, chairs, tried):
                chairs[player] = chair
                return True
    return False


def _worth(games: Sequence[Game], taken: dict[Chair, str]) -> float:
    return sum(
        game.merit
        * (1 - STAND_IN_COST) ** sum(taken.get((game.id, n)) not in side for n, side in enumerate(game.sides))
        for game in games
    )


def _seat(game: Game, number: int, taken: dict[Chair, str], free: list[str]) -> Seat:
    """Allies who are still free join their own side, and are struck from `free`."""
    side, first = game.sides[number], taken.get((game.id, number))
    allies = [each for each in side if each in free]
    free[:] = [each for each in free if each not in allies]
    return Seat(side, ([first] if first else []) + allies, first is not None and first not in side)

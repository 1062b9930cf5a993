"""Which battles are worth an evening at the table, and which to leave to the dice."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from fleetthrust.core.analysis.booking import Game, Seat, book
from fleetthrust.core.battle.model import Battle
from fleetthrust.core.output.wording import listed

Advice = Literal["play", "carry", "dice", "skip"]  # only a side game is skipped

# Rules of thumb of our own. 1,500 FT points a side take 2.5 hours, and a Regular brigade a side takes 3.
SETTING_UP = 30  # minutes
POINTS_A_MINUTE = {"FT": 25, "DS": 80}
MINUTES_A_UNIT = 6  # where the points are neither game's
USUAL_TURNS = 8  # of a game that is fought to a finish; a lower turn limit shortens the play in proportion
SHORTEST_GAME = 45  # minutes; anything less is mostly setting up
FULL_GAME = 150  # a game of this length matters as much as any
CLOSE_ODDS = 1.5
LONGEST_ODDS = 3  # beyond these, only a short game is worth playing
SHORT_GAME = 6  # turns
USUAL_HOURS = 4
SIDE_GAME_MERIT = 0.001  # so that it takes no table from a battle on the map


@dataclass(frozen=True)
class Suggestion:
    battle: Battle
    advice: Advice
    why: str
    odds: Fraction | None  # the heaviest side to the next, with all its waves; None if that has nothing of value
    minutes: int
    merit: float = 0
    table: int | None = None
    seats: list[Seat] = field(default_factory=list)

    @property
    def odds_in_words(self) -> str:
        whole, opening = _odds_words(self.odds), _odds_words(opening_odds(self.battle))
        return whole if whole == opening else f"{opening} at first, {whole} in all"


@dataclass(frozen=True)
class Evening:
    suggestions: list[Suggestion]  # in the order raised
    idle: list[str]  # present, and at no table


def plan(
    battles: Sequence[Battle],
    people: Sequence[str],
    *,
    tables: int | None = None,
    hours: float = USUAL_HOURS,
    away: Collection[str] = (),
    last_chance: Collection[str] = (),
    side_games: Sequence[Battle] = (),
) -> Evening:
    """`people` are the empires with a player. Dice settle the `last_chance` battles when this turn ends."""
    weighed = [_weigh(each, people, hours, away, each.id in last_chance) for each in battles]
    weighed += [_weigh_side_game(each, hours, away) for each in side_games]
    present = [each for each in people if each not in away]
    if tables is None:
        return Evening(weighed, [each for each in present if not _has_a_game(each, weighed)])
    wanted = sorted((each for each in weighed if each.advice == "play"), key=lambda each: -each.merit)
    games = [Game(each.battle.id, [side.empires for side in each.battle.sides], each.merit) for each in wanted]
    booked = book(games, people, present, tables)
    seated = {player for seats in booked.values() for seat in seats for player in seat.players}
    numbers = {battle: number for number, battle in enumerate(booked, 1)}
    no_room = "Every table is taken" if len(booked) == tables else "Too few players are free"

    def placed(each: Suggestion) -> Suggestion:
        if each.battle.id in booked:
            return replace(each, table=numbers[each.battle.id], seats=booked[each.battle.id])
        if each.advice == "play" and each.battle in side_games:
            return replace(each, advice="skip", why=f"{no_room}.")
        return _put_off(each, no_room, each.battle.id in last_chance) if each.advice == "play" else each

    return Evening([placed(each) for each in weighed], [each for each in present if each not in seated])


def idle(battles: Iterable[Battle], people: Sequence[str]) -> list[str]:
    """Those whom `plan` gives no game on a usual evening. It reads no more battles once everybody has one."""
    left = list(people)
    for battle in battles:
        weighed = [_weigh(battle, people, USUAL_HOURS, (), last=False)]
        if not (left := [each for each in left if not _has_a_game(each, weighed)]):
            break
    return left


def minutes_for(battle: Battle) -> int:
    """About how long it takes, to the nearest five."""
    units = list(battle.on_table)
    if battle.ds_per_ft:
        play = sum((unit.fielded for unit in units), Fraction(0)) / POINTS_A_MINUTE[battle.scale]
    else:
        play = Fraction(MINUTES_A_UNIT * len(units))
    if battle.plan:
        play *= Fraction(min(battle.plan.turn_limit, USUAL_TURNS), USUAL_TURNS)
    return int((SETTING_UP + play) / 5 + Fraction(1, 2)) * 5


def in_hours(minutes: int) -> str:
    return f"{minutes // 60}h{minutes % 60:02}"


def whole_odds(battle: Battle) -> Fraction | None:
    strongest, second, *_ = sorted([*(side.weight for side in battle.sides), Fraction(0)], reverse=True)
    return strongest / second if second else None


def opening_odds(battle: Battle) -> float | None:
    """Before any wave has come. None if it is unopposed."""
    if battle.plan:
        return battle.plan.opening_odds
    return None if (odds := whole_odds(battle)) is None else float(odds)


def _odds_words(odds: Fraction | float | None) -> str:
    return "unopposed" if odds is None else f"{float(odds):,.1f}".removesuffix(".0") + " to 1"


def _weigh(battle: Battle, people: Sequence[str], hours: float, away: Collection[str], last: bool) -> Suggestion:
    odds, minutes = whole_odds(battle), minutes_for(battle)
    dice = Suggestion(battle, "dice", "", odds, minutes)
    players = [each for each in battle.empires if each in people]
    if not players:
        return replace(dice, why="No player has forces in it.")
    opening = opening_odds(battle) or 1
    one_sided = max(odds or 1, opening) > LONGEST_ODDS
    is_short = battle.plan is not None and battle.plan.turn_limit <= SHORT_GAME
    if odds is None or battle.overrun or (one_sided and not is_short):
        return replace(dice, why="Too one-sided to be a game." + _from_orbit(battle))
    if minutes < SHORTEST_GAME:
        return replace(dice, why="Too small to be worth setting up.")
    if minutes > hours * 60:
        return _put_off(dice, f"Too long for {hours:g} {'hour' if hours == 1 else 'hours'}", last)
    if all(each in away for each in players):
        return _put_off(dice, f"{listed(players)} {'is' if len(players) == 1 else 'are'} away", last)
    size = "large enough to matter" if minutes >= FULL_GAME / 2 else "quick"
    if one_sided:
        why = "One-sided, so only a short game, which the weaker side wins by its mission. The dice would do too."
    elif opening > CLOSE_ODDS:
        why = f"Uneven but playable, and {size}."
    elif odds > CLOSE_ODDS:
        why = f"Close at first, and {size}."
    else:
        why = f"Close, and {size}."
    why += _from_orbit(battle) + (" Tonight is its last chance." if last else "")
    if absent := [each for each in players if each in away]:
        why += f" It needs a stand-in for {listed(absent)}."
    merit = min(1, minutes / FULL_GAME) / ((float(odds) + opening) / 2) * (2 if last else 1)
    return replace(dice, advice="play", why=why, merit=merit)


def _weigh_side_game(battle: Battle, hours: float, away: Collection[str]) -> Suggestion:
    """It is for its own two players, so it needs no stand-in."""
    skip = Suggestion(battle, "skip", "", whole_odds(battle), minutes_for(battle))
    if absent := [each for each in battle.empires if each in away]:
        return replace(skip, why=f"{listed(absent)} {'is' if len(absent) == 1 else 'are'} away.")
    if skip.minutes > hours * 60:
        return replace(skip, why=f"Too long for {hours:g} {'hour' if hours == 1 else 'hours'}.")
    return replace(skip, advice="play", why="For two players with no battle to play.", merit=SIDE_GAME_MERIT)


def _from_orbit(battle: Battle) -> str:
    fire = [f"{side.strikes} for {listed(side.empires)}" for side in battle.sides if side.strikes]
    return f" Orbital strikes: {listed(fire)}." if fire else ""


def _put_off(each: Suggestion, why: str, last: bool) -> Suggestion:
    if last:
        return replace(each, advice="dice", why=f"{why}, and it can wait no longer.")
    return replace(each, advice="carry", why=f"{why}.")


def _has_a_game(empire: str, suggestions: Sequence[Suggestion]) -> bool:
    return any(each.advice == "play" and empire in each.battle.empires for each in suggestions)

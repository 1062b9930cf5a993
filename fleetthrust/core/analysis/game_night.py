"""Which battles are worth an evening at the table, and which to leave to the dice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from fleetthrust.core.analysis.booking import Game, Seat, book
from fleetthrust.core.battle.model import Battle
from fleetthrust.core.output.wording import listed

Advice = Literal["play", "carry", "dice"]

# Rules of thumb of our own. 1,500 FT points a side take 2.5 hours, and a Regular brigade a side takes 3.
SETTING_UP = 30  # minutes
POINTS_A_MINUTE = {"FT": 25, "DS": 80}
MINUTES_A_UNIT = 6  # where the points are neither game's
SHORTEST_GAME = 45  # minutes; anything less is mostly setting up
FULL_GAME = 150  # a game of this length matters as much as any
LONGEST_ODDS = 3
USUAL_HOURS = 4


@dataclass(frozen=True)
class Suggestion:
    battle: Battle
    advice: Advice
    why: str
    odds: Fraction | None  # the strongest side to the next; None if that has nothing of value
    minutes: int
    merit: float = 0
    table: int | None = None
    seats: list[Seat] = field(default_factory=list)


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
) -> Evening:
    """`people` are the empires with a player. Dice settle the `last_chance` battles when this turn ends."""
    weighed = [_weigh(each, people, hours, away, each.id in last_chance) for each in battles]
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
        return _put_off(each, no_room, each.battle.id in last_chance) if each.advice == "play" else each

    return Evening([placed(each) for each in weighed], [each for each in present if each not in seated])


def minutes_for(battle: Battle) -> int:
    """About how long it takes, to the nearest five."""
    units = list(battle.on_table)
    if battle.ds_per_ft:
        play = sum((unit.fielded for unit in units), Fraction(0)) / POINTS_A_MINUTE[battle.scale]
    else:
        play = Fraction(MINUTES_A_UNIT * len(units))
    return int((SETTING_UP + play) / 5 + Fraction(1, 2)) * 5


def in_hours(minutes: int) -> str:
    return f"{minutes // 60}h{minutes % 60:02}"


def odds_words(odds: Fraction | None) -> str:
    return "unopposed" if odds is None else f"{float(odds):,.1f}".removesuffix(".0") + " to 1"


def _weigh(battle: Battle, people: Sequence[str], hours: float, away: Collection[str], last: bool) -> Suggestion:
    strengths = [battle.ft_points(*side.empires) for side in battle.sides]
    strongest, second, *_ = sorted([*strengths, Fraction(0)], reverse=True)
    odds, minutes = strongest / second if second else None, minutes_for(battle)
    dice = Suggestion(battle, "dice", "", odds, minutes)
    players = [each for each in battle.empires if each in people]
    if not players:
        return replace(dice, why="No player has forces in it.")
    if odds is None or odds > LONGEST_ODDS or battle.overrun:
        return replace(dice, why="Too one-sided to be a game.")
    if minutes < SHORTEST_GAME:
        return replace(dice, why="Too small to be worth setting up.")
    if minutes > hours * 60:
        return _put_off(dice, f"Too long for {hours:g} {'hour' if hours == 1 else 'hours'}", last)
    if all(each in away for each in players):
        return _put_off(dice, f"{listed(players)} {'is' if len(players) == 1 else 'are'} away", last)
    closeness = "Close" if odds <= Fraction(3, 2) else "Uneven but playable"
    size = "large enough to matter" if minutes >= FULL_GAME / 2 else "quick"
    why = f"{closeness}, and {size}." + (" Tonight is its last chance." if last else "")
    if absent := [each for each in players if each in away]:
        why += f" It needs a stand-in for {listed(absent)}."
    merit = min(1, minutes / FULL_GAME) / float(odds) * (2 if last else 1)
    return replace(dice, advice="play", why=why, merit=merit)


def _put_off(each: Suggestion, why: str, last: bool) -> Suggestion:
    if last:
        return replace(each, advice="dice", why=f"{why}, and it can wait no longer.")
    return replace(each, advice="carry", why=f"{why}.")


def _has_a_game(empire: str, suggestions: Sequence[Suggestion]) -> bool:
    return any(each.advice == "play" and empire in each.battle.empires for each in suggestions)

"""The pending battles, with advice on which to play tonight and who sits where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Any

from fleetthrust.core.analysis import game_night
from fleetthrust.core.analysis.booking import Seat
from fleetthrust.core.analysis.game_night import Suggestion, in_hours
from fleetthrust.core.battle.mission_results import missions_of
from fleetthrust.core.battle.model import Battle
from fleetthrust.core.engine import membership, side_games
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems
from fleetthrust.story.story import Story
from ftbridge.commands.sent_results import Claim
from ftbridge.queries import overview

_HEADINGS = {
    "play": "Play tonight",
    "carry": "Carry to another night",
    "dice": "Leave to the dice",
    "skip": "Side games to skip",
}


@dataclass(frozen=True)
class Tonight(Description[Sequence[Facts]]):
    """Its data is the battles of `status`, then the side games, each with its advice: `confirm` if it is played."""

    suggestions: dict[str, Suggestion]  # by battle, for those that are not played
    claims: Mapping[str, Claim]
    tables: list[str]  # who plays where
    landings: dict[str, list[str]]  # what follows each naval battle, in words


def tonight(
    runner: Runner,
    tables: int | None,
    hours: float | None,
    away: Sequence[str],
    claims: Mapping[str, Claim],
    story: Story,
) -> Tonight:
    problems = Problems()
    absent = membership.named(runner, away, problems)
    if tables is not None and tables < 1:
        problems.add(f"Give at least 1 table, not {tables:,}.")
    if hours is not None and not (isfinite(hours) and hours > 0):
        problems.add(f"Give the length of the evening in hours, more than 0, not {hours:g}.")
    problems.refuse()
    battles = overview.pending_battles(runner, runner.view())
    offers = side_games.battles(runner)
    hours = hours or game_night.USUAL_HOURS
    evening = game_night.plan(
        [each for each in battles if each.id not in claims],
        runner.people,
        tables=tables,
        hours=hours,
        away=absent,
        last_chance=runner.last_chance,
        side_games=[each for each in offers if each.id not in claims],
    )
    suggestions = {each.battle.id: each for each in evening.suggestions}
    combat, state = runner.rules.combat, runner.game.state
    expected = [combat.battle(state, each) for each in combat.expected(state)]
    waiting = game_night.plan(expected, runner.people, hours=hours, away=absent).suggestions
    follow = {b.id: [each for each in waiting if b.kind == "naval" and each.battle.hex == b.hex] for b in battles}
    landings = {id: _landings(id, suggestions.get(id), each, hours) for id, each in follow.items()}
    sections = []
    for advice, heading in _HEADINGS.items():
        group = [each for each in evening.suggestions if each.advice == advice]
        rows = [_row(runner, each, story) for each in sorted(group, key=lambda each: (each.table or 0, -each.merit))]
        if rows:
            sections.append(Section(heading, table=Table(["Battle", "Place", "Sides", "Odds", "About", "Why"], rows)))
    if waiting:
        sections.append(Section("Landings to follow", [line for lines in landings.values() for line in lines]))
    booked = sorted((each for each in evening.suggestions if each.table), key=lambda each: each.table or 0)
    lines = [f"Table {each.table}, {each.battle.id}: {_line_up(each)}." for each in booked]
    if booked:
        lines += [f"Free to stand in or to umpire: {listed(evening.idle)}."] if evening.idle else []
        sections.insert(1, Section("Tables", lines))
    if claims:
        sections.insert(0, Section("Played, but not confirmed", [claim.words for claim in claims.values()]))
    advised = {each.battle.id: _data(each) for each in evening.suggestions}
    data = [
        overview.pending_data(runner, each, claims.get(each.id))
        | _scenario(each)
        | (advised.get(each.id) or _played(claims[each.id]))
        | {
            "followed_by": [
                overview.battle_data(e.battle) | _scenario(e.battle) | _data(e) for e in follow.get(each.id, [])
            ]
        }
        | {"kind": _kind(runner, each), "name": story.name_of(each)}
        for each in battles + offers
    ]
    return Tonight(sections, data, suggestions, claims, lines, landings)


def _row(runner: Runner, each: Suggestion, story: Story) -> list[Cell]:
    battle, deadline = each.battle, runner.dice_deadline(each.battle.id)
    carried = "" if deadline is None else f" Carried: dice settle it at the end of turn {deadline}."
    if battle.id in side_games.on_offer(runner):
        carried = f" {side_games.lapses(battle.turn)}"
    name, sides = f"{battle.id} {_kind(runner, battle)}", overview.sides_in_words(battle)
    name += "" if battle.side_game else f", {story.name_of(battle)}"
    return [name, battle.place, sides, each.odds_in_words, in_hours(each.minutes), _title(battle) + each.why + carried]


def _kind(runner: Runner, battle: Battle) -> str:
    return "side" if battle.id in side_games.on_offer(runner) else battle.kind


def _title(battle: Battle) -> str:
    return f"{battle.plan.title}, {battle.plan.turn_limit} turns. " if battle.plan else ""


def _landings(naval_id: str, naval: Suggestion | None, landings: list[Suggestion], hours: float) -> list[str]:
    lines = [
        f"After {naval_id}, if the troops get down: {each.battle.id} at {each.battle.place}, "
        f"{overview.sides_in_words(each.battle)}, {each.odds_in_words}, about {in_hours(each.minutes)}. "
        f"{_title(each.battle)}{each.why}{' One for the dice.' * (each.advice == 'dice')}"
        for each in landings
    ]
    games = [each for each in landings if each.advice == "play"]
    if games and naval and naval.advice == "play":
        minutes, ids = sum(each.minutes for each in (naval, *games)), [each.battle.id for each in (naval, *games)]
        too_long = ", which is more than the evening" * (minutes > hours * 60)
        lines.append(f"One after the other, {listed(ids)} take about {in_hours(minutes)}{too_long}.")
    return lines


def _scenario(battle: Battle) -> dict[str, Any]:
    plan, opening = battle.plan, game_night.opening_odds(battle)
    return {
        "scenario": plan.scenario if plan else battle.scenario,
        "title": plan and plan.title,
        "turn_limit": plan and plan.turn_limit,
        "opening_odds": opening and round(opening, 2),
        "missions": [{"empire": empire, "aim": each.aim} for each in missions_of(battle) for empire in each.empires],
    }


def _line_up(each: Suggestion) -> str:
    return " against ".join(map(_who, each.seats))


def _who(seat: Seat) -> str:
    if not seat.players:
        return f"{listed(seat.side)} (played by the referee, or solo)"
    if seat.stand_in:
        return f"{listed(seat.players)} (standing in for {listed(seat.side)})"
    return listed(seat.players)


def _played(claim: Claim) -> dict[str, Any]:
    return {
        "advice": "confirm",
        "why": claim.words,
        "odds": None,
        "minutes": 0,
        "table": None,
        "seats": [],
        "line_up": "",
    }


def _data(each: Suggestion) -> dict[str, Any]:
    return {
        "advice": each.advice,
        "why": each.why,
        "odds": None if each.odds is None else round(float(each.odds), 2),
        "minutes": each.minutes,
        "table": each.table,
        "seats": [{"side": s.side, "players": s.players, "stand_in": s.stand_in} for s in each.seats],
        "line_up": _line_up(each),
    }

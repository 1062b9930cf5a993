"""Side games are offered when a week's orders have run, and lapse when the next week's do. None is ever pending."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from fleetthrust.core.analysis import game_night
from fleetthrust.core.battle.model import Battle, Outcome
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.battle.results import check_fit, tidied
from fleetthrust.core.battle.side_game import SideGame
from fleetthrust.core.dice import Dice
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Context, Settled
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import News, Weight
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Problems, Refused

if TYPE_CHECKING:
    from fleetthrust.core.engine.runner import Runner


def on_offer(runner: Runner) -> dict[str, SideGame]:
    """By id."""
    in_play = set(runner.empires).difference(runner.game.disbanded)
    return {each.id: each for each in runner.game.side_games if in_play.issuperset(each.empires)}


def battles(runner: Runner, viewer: str | None = None) -> list[Battle]:
    """An empire is shown only its own."""
    games = (each for each in on_offer(runner).values() if viewer in (None, *each.empires))
    return [runner.rules.side_games.battle(runner.game.state, each) for each in games]


def refuse_dice(runner: Runner, battle_id: str) -> None:
    if battle_id in on_offer(runner):
        raise Refused(f"{battle_id} is a side game, which dice never settle. Play it, or let it lapse.")


def refuse_lapsed(runner: Runner, typed: str) -> None:
    if re.fullmatch(r"[Ss]\d+-\d+", typed.strip()) and not match(typed, runner.playable):
        message = (
            f'No side game called "{typed}" is on offer. One lapses when the next week\'s orders are run. '
            "If it was played, undo that turn, hand the result in, and run the turn again."
        )
        raise Refused([Problem(message, ("battle",), typed=typed)])


def lapses(week: int) -> str:
    return f"It lapses when the orders of turn {week + 1} are run."


def renew(runner: Runner, entry: journal.Turn, week: int, ctx: Context) -> None:
    """When that week's orders have run, and its battles are raised."""
    game, last = runner.game, runner.game.side_games
    game.side_games = [each for each in on_offer(runner).values() if each.id in entry.played]
    for each in last:
        if each not in game.side_games:
            ctx.tell(f"The side game {each.id} lapses.", each.empires, News.BATTLE, Weight.ROUTINE, battle=each.id)
    if runner.winners is not None:
        return
    for each in _offers(runner, week, last) if entry.side_games is None else entry.side_games:
        game.side_games.append(each)
        news = f"{listed(each.empires)} are offered a side game, {each.id}, for a prize of {each.stake:,}. " + lapses(
            week
        )
        ctx.tell(news, each.empires, News.BATTLE, battle=each.id)


def settle(runner: Runner, battle: Battle, outcome: Outcome, ctx: Context) -> None:
    problems, side_game = Problems(), on_offer(runner)[battle.id]
    check_fit(outcome, battle, problems)
    problems.refuse()
    outcome = tidied(outcome, battle)
    for line in in_words(outcome, battle):
        ctx.tell(line, battle.empires, News.RESULT, battle=battle.id)
    sound = [each for each in runner.game.answers if each.ask.empire in battle.empires and runner.still_good(each)]
    runner.rules.side_games.reward(runner.game.state, side_game, outcome, ctx)
    for empire in (each.ask.empire for each in sound if not runner.still_good(each)):
        news = (
            f"After {battle.id}, {empire} cannot pay for all the orders that it has sent, and should send them again."
        )
        ctx.tell(news, empire, News.SHORTFALL, empire=empire, battle=battle.id)
    runner.game.side_games.remove(side_game)
    runner.record.settled.append(Settled(battle, outcome))


def _offers(runner: Runner, week: int, last: Sequence[SideGame]) -> list[SideGame]:
    rules, state = runner.rules, runner.game.state
    free = rules.side_games.open_to(state, runner.people)
    if len(free) < 2:
        return []
    raised = (rules.combat.battle(state, each) for each in (*runner.pending, *rules.combat.expected(state)))
    dice = Dice(runner.game.seed, week).aside("side games")
    free = dice.draw("players", game_night.idle(raised, free))
    # If one must be left out, it is one who was offered a game last week.
    free.sort(key=lambda empire: any(empire in each.empires for each in last))
    offers: list[SideGame] = []
    for pair in _pairs(free, lambda one, other: rules.side_games.may_meet(state, one, other)):
        if offer := rules.side_games.offer(state, f"S{week}-{len(offers) + 1}", pair, dice):
            offers.append(offer)
    return offers


def _pairs(free: Sequence[str], may_meet: Callable[[str, str], bool]) -> list[tuple[str, str]]:
    """Each takes the first opponent left. Then any two left over split a pair between them, if they can."""
    pairs: list[tuple[str, str]] = []
    alone: list[str] = []
    for empire in free:
        if other := next((each for each in alone if may_meet(each, empire)), None):
            alone.remove(other)
            pairs.append((other, empire))
            continue
        splits = (
            (pair, (one, two), spare)
            for pair in pairs
            for one, two in (pair, pair[::-1])
            for spare in alone
            if may_meet(one, empire) and may_meet(two, spare)
        )
        if split := next(splits, None):
            pair, (one, two), spare = split
            pairs.remove(pair)
            alone.remove(spare)
            pairs += [(one, empire), (two, spare)]
        else:
            alone.append(empire)
    return pairs

"""Players who join or leave a campaign that is under way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fleetthrust.core.battle.model import NOBODY
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Context
from fleetthrust.core.forms.names import match
from fleetthrust.core.output.events import EVERYBODY, News
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problems, Refused
from fleetthrust.core.ruleset import Ask

if TYPE_CHECKING:
    from fleetthrust.core.engine.runner import Runner


def named(runner: Runner, typed: Sequence[str], problems: Problems) -> list[str]:
    """Players' empires, as the campaign spells them."""
    players = runner.rules.players(runner.game.state)
    return list(dict.fromkeys(filter(None, (problems.name(each, players, "player's empire") for each in typed))))


def join(runner: Runner, entry: journal.Join, ctx: Context) -> None:
    game, known = runner.game, match(entry.empire, runner.empires)
    _check_going_on(runner)
    if gone := match(entry.empire, game.disbanded):
        raise Refused(f"{gone} was disbanded, and its books and its news stay its own. Choose another name.")
    if known is None:
        _admit(runner, entry, ctx)
    elif known not in game.caretaken:
        taken = "already has a player" if known in runner.rules.players(game.state) else "is no player's empire"
        free = f", or take over {listed(game.caretaken, 'or')} from the caretaker" if game.caretaken else ""
        raise Refused(f"{known} {taken}. Found a new empire under another name{free}.")
    elif entry.at is not None:
        raise Refused(f"{known} is on the map already, so it takes no place to start at.")
    else:
        game.caretaken.remove(known)
        ctx.tell(f"A player takes {known} over from the caretaker.", EVERYBODY, News.SEAT, empire=known)


def leave(runner: Runner, entry: journal.Leave, ctx: Context) -> None:
    problems = Problems()
    if gone := match(entry.empire, runner.game.disbanded):
        raise Refused(f"{gone} has been disbanded already.")
    empires = named(runner, [entry.empire], problems)
    problems.refuse()
    _check_going_on(runner)
    if entry.disband:
        _disband(runner, empires[0], ctx)
    elif empires[0] in runner.caretaken:
        raise Refused(f"The caretaker plays {empires[0]} already.")
    else:
        runner.game.caretaken.append(empires[0])
        ctx.tell(
            f"The player of {empires[0]} leaves. The caretaker plays it from now on.",
            EVERYBODY,
            News.SEAT,
            empire=empires[0],
        )
        if entry.drops_orders:
            _drop_orders(runner, empires[0], ctx)


def _drop_orders(runner: Runner, empire: str, ctx: Context) -> None:
    game = runner.game
    if any(answer.ask.empire == empire for answer in game.answers):
        game.answers = [answer for answer in game.answers if answer.ask.empire != empire]
        ctx.tell(
            f"The orders sent for {empire} in turn {game.turn} will not run. The caretaker writes its own.",
            empire,
            News.LAPSE,
        )


def _admit(runner: Runner, entry: journal.Join, ctx: Context) -> None:
    _check_turn_opening(runner, "A new empire can be founded")
    if match(entry.empire, [NOBODY]):
        raise Refused(f'An empire cannot be called "{entry.empire}": results use that word for a field left empty.')
    problems = Problems()
    runner.rules.seats.admit(runner.game.state, entry.empire, entry.at, ctx, problems)
    problems.refuse()
    runner.game.asks.append(Ask(entry.empire))


def _disband(runner: Runner, empire: str, ctx: Context) -> None:
    game, problems = runner.game, Problems()
    _check_turn_opening(runner, "An empire can be disbanded")
    if battles := [each for each in runner.pending if empire in runner.battle(each).empires]:
        raise Refused(f"{empire} cannot be disbanded until there is a result for {listed(battles)}.")
    if all(ask.empire == empire for ask in game.asks):
        raise Refused(f"{empire} is the last empire in play, so it cannot be disbanded.")
    runner.rules.seats.disband(game.state, empire, ctx, problems)
    problems.refuse()
    game.asks = [ask for ask in game.asks if ask.empire != empire]
    game.disbanded.append(empire)
    game.caretaken = [each for each in game.caretaken if each != empire]
    game.answers = [answer for answer in game.answers if answer.ask.empire != empire]
    # Orders may have named it or its units, and the turn takes those that it holds as sound.
    for answer in list(game.answers) if runner.winners is None else ():
        if not runner.still_good(answer):
            game.answers.remove(answer)
            ctx.tell(
                f"The orders of {answer.ask.empire} no longer fit, and must be sent again.",
                answer.ask.empire,
                News.LAPSE,
            )


def _check_going_on(runner: Runner) -> None:
    if runner.winners is not None:
        raise Refused("The campaign is over.")


def _check_turn_opening(runner: Runner, what: str) -> None:
    if runner.stage != "orders":
        raise Refused(f"{what} only while a turn waits for orders. Settle its battles and decisions first.")

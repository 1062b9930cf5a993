"""Correcting a result: everything since is played again with the new outcome, as one step."""

from collections import Counter

from fleetthrust.core.battle.credit import same_but_for_credit
from fleetthrust.core.battle.model import Outcome
from fleetthrust.core.battle.result_words import in_words
from fleetthrust.core.engine.context import Settled
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ledger import unspent
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.commands.change import Change, taken_up
from ftbridge.history.past import as_it_was
from ftbridge.history.replay import Replay
from ftbridge.queries.overview import standing

_MOST_NEWS = 12  # of each kind
_OTHER_WAYS = "Undo back to before that first, or put things right with an adjustment."


def amend(change: Change, old: Settled, base: int, outcome: Outcome) -> list[str]:
    """Puts the corrected game in the change and says what differs. After `Refused` the change is as it was."""
    past = as_it_was(change, base)
    if past is None:
        raise Refused(
            f"{outcome.battle} cannot be amended: this version's rules do not play the steps since then as they were "
            f"first played. {_OTHER_WAYS}"
        )
    replay = Replay(taken_up(change.store, change.store.step(base)), past, Settled(old.battle, outcome))
    replay.run()
    if replay.misfits:
        raise Refused(map(Problem, _misfits(outcome.battle, replay.misfits)))
    change.base, change.runner = base, replay.runner
    return _differences(past.runner, replay, old, outcome)


def _misfits(battle_id: str, misfits: list[tuple[str, str]]) -> list[str]:
    (first, why), *later = misfits
    lines = [f"{battle_id} cannot be amended in this way, because {first} would no longer fit. {why}"]
    lines += [f"Nor, without that, would {what}. {why}" for what, why in later]
    return [*lines, _OTHER_WAYS]


def _differences(was: Runner, replay: Replay, old: Settled, outcome: Outcome) -> list[str]:
    now = replay.runner
    before, after = in_words(old.outcome, old.battle), in_words(outcome, old.battle)
    lines = [f"The result of {outcome.battle} changes."]
    lines += [f"Was: {line}" for line in before if line not in after]
    lines += [f"Now: {line}" for line in after if line not in before]
    lines += _settled_since(was, now, outcome.battle) + _pending(was, now)
    for empire, turns in replay.rewritten.items():
        when = f"turn{'s' * (len(set(turns)) > 1)} {listed(map(str, dict.fromkeys(turns)))}"
        lines.append(f"The caretaker's orders for {empire} in {when} no longer fit, and are written afresh.")
    lines += dict.fromkeys(replay.notes)
    told_was, told_now = _other_news(was), _other_news(now)
    left_out = 0
    for label, news in (("Also", told_now - told_was), ("No longer", told_was - told_now)):
        lines += [f"{label}: {text}" for text in list(news)[:_MOST_NEWS]]
        left_out += max(0, len(news) - _MOST_NEWS)
    if left_out:
        lines.append(f"And {left_out:,} more lines of news. Once amended, each turn's history has it all.")
    for empire in now.empires:
        had, has = unspent(was.game.balances, empire), unspent(now.game.balances, empire)
        if had != has:
            lines.append(f"{empire}'s treasury is {has:,} instead of {had:,}.")
    return lines if standing(was) == standing(now) else [*lines, standing(now)]


def _other_news(runner: Runner) -> Counter[str]:
    """All but the battles' results, which are given apart."""
    results = Counter(line for each in runner.record.settled for line in in_words(each.outcome, each.battle))
    return Counter(event.text for event in runner.record.events) - results


def _result(settled: Settled) -> list[str]:
    return [f"  {line}" for line in in_words(settled.outcome, settled.battle)]


def _settled_since(was: Runner, now: Runner, amended: str) -> list[str]:
    first = {each.battle.id: each for each in was.record.settled if each.battle.id != amended}
    again = {each.battle.id: each for each in now.record.settled if each.battle.id != amended}
    stand, lines = [], []
    for battle_id, each in again.items():
        if battle_id not in first:
            lines.append(f"{battle_id} is now fought, at {each.battle.place}, and dice settle it.")
            lines += _result(each)
        elif not each.by_dice and each.battle.sides != first[battle_id].battle.sides:
            lines.append(f"The result of {battle_id} stands, though its forces would not have been as printed.")
        elif same_but_for_credit(each.outcome, first[battle_id].outcome):
            stand.append(battle_id)
        else:
            lines.append(f"{battle_id} comes out differently, since its forces have changed.")
            lines += _result(each)
    lines += [
        f"{battle_id}, which dice settled at {each.battle.place}, is no longer fought."
        for battle_id, each in first.items()
        if battle_id not in again and battle_id not in now.pending
    ]
    words = "The result of {} stands." if len(stand) == 1 else "The results of {} stand."
    return [words.format(listed(stand)), *lines] if stand else lines


def _pending(was: Runner, now: Runner) -> list[str]:
    open_or_fought = {*now.pending, *(each.battle.id for each in now.record.settled)}
    lines = [f"{battle} is no longer waiting to be fought." for battle in was.pending if battle not in open_or_fought]
    for battle in now.pending:
        if battle not in was.pending:
            lines.append(f"{battle} is now to be fought, at {now.battle(battle).place}.")
        elif was.battle(battle) != now.battle(battle):
            lines.append(f"{battle} has changed: print it again.")
    return lines

"""Correcting a result: everything since is played again with the new outcome, as one step."""

from collections import Counter
from dataclasses import dataclass, field, replace

from fleetthrust.core import journal
from fleetthrust.core.battle import Battle, Outcome
from fleetthrust.core.context import Settled
from fleetthrust.core.ledger import unspent
from fleetthrust.core.problems import Refused
from fleetthrust.core.result_words import in_words
from fleetthrust.core.runner import Runner
from fleetthrust.core.wording import listed
from ftbridge.draft import Draft, load, snapshot_of
from ftbridge.overview import standing

_MOST_NEWS = 20


@dataclass
class _Played:
    """An entry, and what it did the first time."""

    entry: journal.Entry
    turn: int
    raised: list[str]
    settled: list[Settled]


@dataclass
class _Past:
    runner: Runner
    played: list[_Played] = field(default_factory=list)
    numbered: dict[str, int] = field(default_factory=dict)  # the last battle number, by turn


def amend(draft: Draft, old: Settled, base: int, outcome: Outcome) -> list[str]:
    """Puts the corrected game in the draft and says what differs. After `Refused` the draft is as it was."""
    past = _as_it_was(draft, base, outcome.battle)
    runner = load(draft.store, draft.store.step(base))
    for each in past.played:
        try:
            _play_again(runner, each, outcome, past.numbered)
        except Refused as refusal:
            why = " ".join(problem.message for problem in refusal.problems)
            raise Refused(
                f"{outcome.battle} cannot be amended in this way, because {_named(each)} would no longer fit. "
                f"{why} Undo back to before that first, or put things right with `adjust`."
            ) from None
    draft.base, draft.runner = base, runner
    return _differences(past.runner, runner, old, outcome)


def _as_it_was(draft: Draft, base: int, battle_id: str) -> _Past:
    """Plays the entries unchanged, to be sure that nothing but the amendment will make a difference."""
    store = draft.store
    steps = [step for step in store.line(draft.base) if step.number > base]
    entries = [entry for step in steps for entry in store.part(step, "entries")] + draft.runner.record.entries
    past = _Past(runner := load(store, store.step(base)))
    try:
        for entry in entries:
            turn, raised, settled = runner.game.turn, len(runner.raised), len(runner.record.settled)
            runner.play(entry)
            if not isinstance(entry, journal.BattleIds):
                past.played.append(_Played(entry, turn, runner.raised[raised:], runner.record.settled[settled:]))
            past.numbered[str(runner.game.turn)] = runner.game.battles_numbered
        same = runner.game == draft.runner.game or snapshot_of(runner) == snapshot_of(draft.runner)
    except Refused:
        same = False
    if not same:
        raise Refused(
            f"{battle_id} cannot be amended: this version's rules do not play the steps since then as they were "
            "first played. Undo back to that result, or put things right with `adjust`."
        )
    return past


def _play_again(runner: Runner, played: _Played, outcome: Outcome, numbered: dict[str, int]) -> None:
    entry = played.entry
    if played.turn != runner.game.turn:
        raise Refused(f"It would be turn {runner.game.turn}.")
    if isinstance(entry, journal.Result | journal.Resolve):
        battle = played.settled[0].battle
        if battle.id not in runner.pending or _identity(runner.battle(battle.id)) != _identity(battle):
            raise Refused(f"That battle at {battle.place} would not take place.")
        entry = journal.Result(outcome) if battle.id == outcome.battle else entry
    elif isinstance(entry, journal.Turn) and any(each.battle.id == outcome.battle for each in played.settled):
        others = [each for each in entry.instead_of_dice if each.battle != outcome.battle]
        entry = replace(entry, instead_of_dice=[*others, outcome])
    if not isinstance(entry, journal.Orders):
        turns = {str(played.turn), str(played.turn + 1)}
        runner.play(journal.BattleIds(played.raised, {turn: n for turn, n in numbered.items() if turn in turns}))
    runner.play(entry)


def _identity(battle: Battle) -> tuple[str, str]:
    return battle.kind, battle.place


def _named(played: _Played) -> str:
    match entry := played.entry:
        case journal.Orders():
            return f"{entry.orders['empire']}'s orders for turn {played.turn}"
        case journal.Result() | journal.Resolve():
            return f"the result of {played.settled[0].battle.id}"
        case journal.Adjust():
            return f'the adjustment "{entry.reason}" in turn {played.turn}'
        case journal.HouseRule():
            return f"the house rule of turn {played.turn}"
        case _:
            return f"the running of turn {played.turn}"


def _differences(was: Runner, now: Runner, old: Settled, outcome: Outcome) -> list[str]:
    before, after = in_words(old.outcome, old.battle), in_words(outcome, old.battle)
    lines = [f"The result of {outcome.battle} changes."]
    lines += [f"Was: {line}" for line in before if line not in after]
    lines += [f"Now: {line}" for line in after if line not in before]
    lines += _other_battles(was, now, outcome.battle)
    told_was = Counter(event.text for event in was.record.events) - Counter(before)
    told_now = Counter(event.text for event in now.record.events) - Counter(after)
    news = [f"No longer: {text}" for text in told_was - told_now] + [f"Also: {text}" for text in told_now - told_was]
    lines += news[:_MOST_NEWS]
    if len(news) > _MOST_NEWS:
        lines.append(f"And {len(news) - _MOST_NEWS} more differences.")
    for empire in now.empires:
        had, has = unspent(was.game.balances, empire), unspent(now.game.balances, empire)
        if had != has:
            lines.append(f"{empire}'s treasury is {has:,} instead of {had:,}.")
    return lines if standing(was) == standing(now) else [*lines, standing(now)]


def _other_battles(was: Runner, now: Runner, amended: str) -> list[str]:
    first = {each.battle.id: each.outcome for each in was.record.settled}
    others = [each for each in now.record.settled if each.battle.id != amended]
    stand = [each.battle.id for each in others if first.get(each.battle.id) == each.outcome]
    words = "The result of {} stands." if len(stand) == 1 else "The results of {} stand."
    lines = [words.format(listed(stand))] if stand else []
    lines += [
        f"{each.battle.id} comes out differently, since its forces have changed."
        for each in others
        if each.battle.id not in stand
    ]
    lines += [f"{battle} is no longer waiting to be fought." for battle in was.pending if battle not in now.pending]
    for battle in now.pending:
        if battle not in was.pending:
            lines.append(f"{battle} is now to be fought, at {now.battle(battle).place}.")
        elif was.battle(battle) != now.battle(battle):
            lines.append(f"{battle} has changed: print it again.")
    return lines

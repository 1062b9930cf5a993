"""What the referee does: runs the turn, settles battles by dice, adjusts, and lets the caretaker play."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from fleetthrust.core.engine import journal
from fleetthrust.core.engine.autoplay import play_turn, resolve_all
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.base import Form, Text
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.commands.change import Done, Draft
from ftbridge.commands.results import pending_battle
from ftbridge.commands.sent_results import waiting_claims
from ftbridge.queries.overview import standing

Absent = Literal["hold", "wait", "auto"]
WAITS = "result waits"  # starts the path of a problem that overruling would lift; the battle's id follows


class _Why(Form):
    reason: Text


def minding_claims(folder: Path, overrule: bool, play: Callable[[Draft], Done]) -> Callable[[Draft], Done]:
    """The same change, refused if its dice would settle a battle whose played result awaits confirmation."""

    def minded(draft: Draft) -> Done:
        claims = waiting_claims(folder, draft.runner)
        done = play(draft)
        rolled = [
            claims[id] for each in draft.runner.record.settled if each.by_dice and (id := each.battle.id) in claims
        ]
        if rolled and not overrule:
            why = "was played, so dice may settle it only if the referee overrules its result."
            raise Refused(Problem(f"{each.battle} {why} {each.words}", (WAITS, each.battle)) for each in rolled)
        done.warnings += [
            f"Dice overruled the result of {each.battle} that was sent by {each.sender}. It is kept." for each in rolled
        ]
        return done

    return minded


def turn(draft: Draft, carry: bool, absent: Absent, options: Mapping[str, Any]) -> Done:
    runner, lines, warnings = draft.runner, [], []
    number = runner.game.turn
    late = listed(dict.fromkeys(ask.empire for ask in runner.waiting))
    if late and (carry or not runner.holding_the_turn):
        if absent == "wait":
            raise Refused(f"The turn waits: nothing has come from {late} yet.")
        if absent == "auto":
            warnings += _answer(runner, runner.waiting)
            lines.append(f"The caretaker gave orders for {late}.")
    flags = checked(runner.rules.turn_form, dict(options)).as_typed()
    warnings += _answer(runner, [ask for ask in runner.unanswered if ask.empire in runner.caretaken])
    lines += draft.play(journal.Turn(carry, flags))
    # Nobody should have to run the turn again just for decisions that are all the caretaker's.
    while runner.game.turn <= number + 1 and runner.stage == "decisions" and not runner.waiting:
        warnings += _answer(runner, runner.unanswered)
        lines += draft.play(journal.Turn(options=flags))
    ran = "is over" if runner.game.turn > number else "has run"
    return Done(f"Turn {number} {ran}. {standing(runner)}", lines, warnings)


def resolve(draft: Draft, battle_ids: Sequence[str] | None) -> Done:
    """With None, every battle."""
    runner, lines = draft.runner, []
    problems: list[Problem] = []
    if battle_ids is None:
        resolve_all(runner)
        lines = draft.news
    for typed in {fold(each): each for each in battle_ids or ()}.values():
        try:
            if not match(typed, runner.pending) and (found := draft.settled(typed)):
                raise Refused(f"{found[0].battle.id} is already settled. To change its result, amend it or undo.")
            lines += draft.play(journal.Resolve(pending_battle(runner, typed).id))
        except Refused as refusal:
            problems += refusal.problems
    if problems:
        raise Refused(problems)
    if not runner.record.settled:
        return Done("No battle is waiting for a result." if battle_ids is None else "No battle was named.")
    return Done(f"Dice settled {listed(each.battle.id for each in runner.record.settled)}.", lines)


def call_off(draft: Draft, folder: Path, typed: str, reason: str, overrule: bool) -> Done:
    runner = draft.runner
    if not match(typed, runner.pending) and (found := draft.settled(typed)):
        raise Refused(f"{found[0].battle.id} is already settled. Undo its result first.")
    battle = pending_battle(runner, typed).id
    if not reason.strip():
        raise Refused("Give a reason for calling it off, for the players to read in the history.")
    if (claim := waiting_claims(folder, runner).get(battle)) and not overrule:
        why = "was played, so it can be called off only if the referee overrules its result."
        raise Refused([Problem(f"{battle} {why} {claim.words}", (WAITS, battle))])
    reason = checked(_Why, {"reason": reason}).reason
    lines = draft.play(journal.CallOff(battle, reason))
    return Done(f"{battle} is called off: {reason.rstrip('.')}. {standing(runner)}", lines)


def autoplay(draft: Draft) -> Done:
    """The rest of this turn."""
    runner = draft.runner
    if runner.winners is not None:
        raise Refused(standing(runner))
    number = runner.game.turn
    play_turn(runner)
    return Done(f"The caretaker played turn {number}.", draft.news)


def adjust(draft: Draft, what: str, change: Mapping[str, Any], reason: str) -> Done:
    problems, forms = Problems(), draft.runner.adjustment_forms
    name = problems.name(what, forms, "kind of adjustment")
    try:
        typed = {} if name is None else checked(forms[name], dict(change)).as_typed()
    except Refused as refusal:
        problems.found += refusal.problems
    if not reason.strip():
        problems.add("Give a reason for the adjustment, for the other players to read in the history.")
    if problems or name is None:
        raise Refused(problems.found)
    reason = checked(_Why, {"reason": reason}).reason
    lines = draft.play(journal.Adjust(name, typed, reason))
    particulars = ", ".join(f"{key} {value}" for key, value in typed.items())
    return Done(f"The referee adjusted {name} ({particulars}): {reason.rstrip('.')}.", lines)


def _answer(runner: Runner, asks: Sequence[Ask]) -> list[str]:
    """By the caretaker. A slip of its own must not stop the campaign, so that is only a warning."""
    warnings = []
    for ask in asks:
        try:
            runner.play(runner.caretaker_orders(ask))
        except Refused as refusal:
            warnings.append(f"The caretaker's orders for {ask.empire} were refused, so it gave none: {refusal}")
    return warnings

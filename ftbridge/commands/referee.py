"""What the referee does: runs the turn, settles battles by dice, adjusts, and lets the caretaker play."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from fleetthrust.core.engine import journal, side_games
from fleetthrust.core.engine.autoplay import play_turn, resolve_all
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.base import Form, Text
from fleetthrust.core.forms.checked import checked
from fleetthrust.core.forms.names import fold
from fleetthrust.core.output.wording import counted, in_words, listed
from fleetthrust.core.problems import Problem, Problems, Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.commands.change import Change, Done
from ftbridge.commands.results import pending_battle
from ftbridge.commands.saving import OpenCampaign, Play, check_unseen
from ftbridge.commands.sent_results import WAITS, waiting_claims
from ftbridge.queries.overview import standing
from ftbridge.refusals import gathering
from ftbridge.store import GOING_BACK
from ftbridge.store.backups import KEPT

Absent = Literal["hold", "wait", "auto"]
MOST_TURNS = 1000  # that one `autoplay`, or one game of `balance`, may play


class _Why(Form):
    reason: Text


def _minding_claims(folder: Path, overrule: bool, play: Play) -> Play:
    """The same change, refused if its dice would settle a battle whose played result awaits confirmation."""

    def minded(change: Change) -> Done:
        claims = waiting_claims(folder, change.runner)
        done = play(change)
        rolled = [
            claims[id] for each in change.runner.record.settled if each.by_dice and (id := each.battle.id) in claims
        ]
        if rolled and not overrule:
            why = "was played, so dice may settle it only if the referee overrules its result."
            raise Refused(Problem(f"{each.battle} {why} {each.words}", (WAITS, each.battle)) for each in rolled)
        if any(isinstance(each, journal.Turn) for each in change.runner.record.entries):
            kept = (claims[each] for each in side_games.on_offer(change.runner) if each in claims)
            done.warnings += [f"{each.words} It is kept until it is confirmed or called off." for each in kept]
        done.warnings += [
            f"Dice overruled the result of {each.battle} that was sent by {each.sender}. It is kept." for each in rolled
        ]
        return done

    return minded


def _played_side_games(folder: Path, runner: Runner) -> list[str]:
    """Those whose results await confirmation. The turn neither waits for them nor lets them lapse."""
    return [each for each in waiting_claims(folder, runner) if each in side_games.on_offer(runner)]


def turn(campaign: OpenCampaign, carry: bool, absent: Absent, options: Mapping[str, Any], overrule: bool) -> Done:
    seen = campaign.last.number

    def play(change: Change) -> Done:
        # Two people who run the turn at once mean one turn, not two.
        check_unseen(
            [step for step in change.store.steps(after=seen) if step.kind in ("turn", "autoplay", *GOING_BACK)]
        )
        return _run_turn(change, carry, absent, options, _played_side_games(campaign.folder, change.runner))

    return campaign.save("turn", _minding_claims(campaign.folder, overrule, play))


def _run_turn(change: Change, carry: bool, absent: Absent, options: Mapping[str, Any], played: list[str]) -> Done:
    runner, lines, warnings = change.runner, [], []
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
    lines += change.play(journal.Turn(carry, flags, played=played))
    # Nobody should have to run the turn again just for decisions that are all the caretaker's.
    while runner.game.turn <= number + 1 and runner.stage == "decisions" and not runner.waiting:
        warnings += _answer(runner, runner.unanswered)
        lines += change.play(journal.Turn(options=flags, played=played))
    ran = "is over" if runner.game.turn > number else "has run"
    return Done(f"Turn {number} {ran}. {standing(runner)}", lines, warnings)


def resolve(campaign: OpenCampaign, battle_ids: Sequence[str] | None, overrule: bool) -> Done:
    """With None, every battle."""
    return campaign.save(
        "resolve", _minding_claims(campaign.folder, overrule, lambda change: _roll(change, battle_ids))
    )


def _roll(change: Change, battle_ids: Sequence[str] | None) -> Done:
    runner, lines = change.runner, []
    problems: list[Problem] = []
    if battle_ids is None:
        resolve_all(runner)
        lines = change.news
    for typed in {fold(each): each for each in battle_ids or ()}.values():
        with gathering(problems):
            if found := change.settled(typed):
                raise Refused(f"{found[0].battle.id} is already settled. To change its result, amend it or undo.")
            lines += change.play(journal.Resolve(pending_battle(runner, typed).id))
    if problems:
        raise Refused(problems)
    if not runner.record.settled:
        return Done("No battle is waiting for a result." if battle_ids is None else "No battle was named.")
    return Done(f"Dice settled {listed(each.battle.id for each in runner.record.settled)}.", lines)


def call_off(change: Change, folder: Path, typed: str, reason: str, overrule: bool) -> Done:
    runner = change.runner
    if found := change.settled(typed):
        raise Refused(f"{found[0].battle.id} is already settled. Undo its result first.")
    battle = pending_battle(runner, typed).id
    if not reason.strip():
        raise Refused("Give a reason for calling it off, for the players to read in the history.")
    if (claim := waiting_claims(folder, runner).get(battle)) and not overrule:
        why = "was played, so it can be called off only if the referee overrules its result."
        raise Refused([Problem(f"{battle} {why} {claim.words}", (WAITS, battle))])
    reason = checked(_Why, {"reason": reason}).reason
    lines = change.play(journal.CallOff(battle, reason))
    return Done(f"{battle} is called off: {reason.rstrip('.')}. {standing(runner)}", lines)


def autoplay(campaign: OpenCampaign, turns: int, overrule: bool) -> Done:
    if turns < 1:
        raise Refused("Give at least 1 turn to play.")
    if turns > MOST_TURNS:
        raise Refused(f"Give at most {MOST_TURNS:,} turns to play at a time.")
    play = _minding_claims(campaign.folder, overrule, lambda change: _play_rest_of_turn(change, campaign.folder))
    played: list[Done] = []
    while len(played) < turns and not (played and campaign.runner.winners is not None):
        try:
            with campaign.changing() as change:
                done = change.save("autoplay", play(change))
            # Only the last few backups are kept, so a long run spares itself the rest.
            kept_up = len(played) >= turns - KEPT or campaign.runner.winners is not None
            played.append(campaign.backed_up(done) if kept_up else done)
        except Refused as refusal:
            kept = [Problem(f"Autoplay stopped here, with {counted(len(played), 'turn')} played and saved.")]
            raise Refused(refusal.problems + kept if played else refusal.problems) from refusal
    return Done(
        f"The caretaker played {counted(len(played), 'turn')}. {standing(campaign.runner)}",
        [line for done in played for line in done.lines],
        [each for done in played for each in done.warnings],
        changed=True,
    )


def _play_rest_of_turn(change: Change, folder: Path) -> Done:
    runner = change.runner
    if runner.winners is not None:
        raise Refused(standing(runner))
    number = runner.game.turn
    play_turn(runner, played=_played_side_games(folder, runner))
    return Done(f"The caretaker played turn {number}.", change.news)


def adjust(change: Change, what: str, given: Mapping[str, Any], reason: str) -> Done:
    problems, forms = Problems(), change.runner.adjustment_forms
    name = problems.name(what, forms, "kind of adjustment")
    with gathering(problems.found):
        typed = {} if name is None else checked(forms[name], dict(given)).as_typed()
    if not reason.strip():
        problems.add("Give a reason for the adjustment, for the other players to read in the history.")
    if problems or name is None:
        raise Refused(problems.found)
    reason = checked(_Why, {"reason": reason}).reason
    lines = change.play(journal.Adjust(name, typed, reason))
    return Done(f"The referee adjusted {name} ({in_words(typed)}): {reason.rstrip('.')}.", lines)


def _answer(runner: Runner, asks: Sequence[Ask]) -> list[str]:
    """By the caretaker. A slip of its own must not stop the campaign, so that is only a warning."""
    warnings = []
    for ask in asks:
        try:
            runner.play(runner.caretaker_orders(ask))
        except Refused as refusal:
            warnings.append(f"The caretaker's orders for {ask.empire} were refused, so it gave none: {refusal}")
    return warnings

"""Status, ledger and history: what every rule set shows in the same way."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import floor
from typing import Any

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.battle.side_game import SideGame
from fleetthrust.core.engine import side_games
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.ledger import OUTSIDE, Posting
from fleetthrust.core.output.sections import Cell, Description, Facts, Section, Table
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import ORDERS, Ask, View
from ftbridge.commands.sent_results import Claim
from ftbridge.store import NEVER_UNDONE, Step


@dataclass(frozen=True)
class LedgerLine:
    turn: int
    empire: str
    kind: str
    amount: int
    note: str


@dataclass(frozen=True)
class HistoryLine:
    step: int
    turn: int  # in which it was taken
    kind: str
    summary: str
    undone: bool


def standing(runner: Runner) -> str:
    """Where the campaign has stopped, in a sentence."""
    turn = runner.game.turn
    if runner.winners is not None:
        return f"The campaign is over: {listed(runner.winners) + ' won' if runner.winners else 'it is a draw'}."
    if runner.holding_the_turn:
        return f"Turn {turn} waits for the result of {listed(runner.holding_the_turn)}."
    if runner.stage == "battles" or not runner.waiting:
        return f"Turn {turn} is ready to run."
    names = (ask.empire if ask.name == ORDERS else f"{ask.empire} ({awaited(runner, ask)})" for ask in runner.waiting)
    return f"Turn {turn} waits for {runner.stage} from {listed(names)}."


def awaited(runner: Runner, ask: Ask) -> str:
    return "orders" if ask.name == ORDERS else runner.rules.referee.decisions.get(ask.name, "a decision")


def _is_whole(runner: Runner, view: View[Any]) -> bool:
    """The referee's view, or anyone's in an open game."""
    return view.state is runner.game.state


def waiting_in(runner: Runner, view: View[Any]) -> list[Ask]:
    return [ask for ask in runner.waiting if _is_whole(runner, view) or ask.empire == view.viewer]


def standing_in(runner: Runner, view: View[Any]) -> str:
    """As `standing`, naming no battle or decision that the viewer has no part in."""
    turn = runner.game.turn
    if _is_whole(runner, view) or runner.winners is not None:
        return standing(runner)
    if own := [each for each in runner.rules.pending(view.state) if each in runner.holding_the_turn]:
        return f"Turn {turn} waits for the result of {listed(own)}."
    if runner.stage != "battles" and waiting_in(runner, view):
        return f"Turn {turn} waits for {runner.stage} from {view.viewer}."
    return f"Turn {turn} needs nothing more from {view.viewer} for now."


def pending_battles(runner: Runner, view: View[Any]) -> list[Battle]:
    return [runner.rules.combat.battle(view.state, battle_id) for battle_id in runner.rules.pending(view.state)]


def battle_data(battle: Battle) -> dict[str, Any]:
    """A battle as the JSON of `status` gives it."""
    sides = [
        {"empire": name, "ft_points": floor(battle.ft_points(name)), "ds_points": floor(battle.ds_points(name))}
        for name in battle.empires
    ]
    return {"id": battle.id, "kind": battle.kind, "hex": battle.hex, "place": battle.place, "sides": sides}


def pending_data(runner: Runner, battle: Battle, claim: Claim | None) -> dict[str, Any]:
    return battle_data(battle) | {"dice_deadline": runner.dice_deadline(battle.id), "sent_result": claim and claim.data}


def status(
    runner: Runner, view: View[Any], claims: Mapping[str, Claim] = {}, notices: Sequence[str] = ()
) -> Description[Facts]:
    game, own, battles = runner.game, runner.rules.status(view), pending_battles(runner, view)
    clock = runner.rules.clock(view.state, game.turn)
    claims = {id: claim for id, claim in claims.items() if view.viewer in (None, *claim.empires)}
    data: Facts = {
        "name": game.name,
        "rules": game.rules,
        "turn": game.turn,
        "clock": clock,
        "phase": runner.stage,
        "waiting": [{"empire": ask.empire, "ask": ask.name} for ask in waiting_in(runner, view)],
        "winners": runner.winners or [],
        "caretaker": runner.caretaken,
        "notices": list(notices),
        **own.data,
        "battles": [pending_data(runner, each, claims.get(each.id)) for each in battles],
    }
    sections = [Section(game.name, [f"{runner.rules.title}, turn {game.turn}: {clock}.", standing_in(runner, view)])]
    if runner.caretaken:
        sections[0].lines.append(f"The caretaker plays {listed(runner.caretaken)}.")
    if notices:
        sections.append(Section("Notices", list(notices)))
    if battles:
        table = Table(
            ["Battle", "Kind", "Place", "Sides", "Note"], [_row(runner, each, each.id in claims) for each in battles]
        )
        sections.append(Section("Battles", [claims[each.id].words for each in battles if each.id in claims], table))
    if offers := [each for each in side_games.on_offer(runner).values() if view.viewer in (None, *each.empires)]:
        sections.append(Section("Side games", [_side_game_line(each, claims.get(each.id)) for each in offers]))
    return Description(sections + own.sections, data)


def _side_game_line(game: SideGame, claim: Claim | None) -> str:
    return claim.words if claim else f"{game.id}: {' v '.join(game.empires)}. {side_games.lapses(game.turn)}"


def sides_in_words(battle: Battle) -> str:
    points = battle.ds_points if battle.scale == "DS" and battle.ds_per_ft else battle.ft_points
    scale = battle.points_name.split()[0]
    return " v ".join(f"{listed(side.empires)} ({floor(points(*side.empires)):,} {scale})" for side in battle.sides)


def _row(runner: Runner, battle: Battle, played: bool) -> list[Cell]:
    deadline = runner.dice_deadline(battle.id)
    note = "" if deadline is None else f"carried: dice settle it at the end of turn {deadline}"
    return [
        battle.id,
        battle.kind,
        battle.place,
        sides_in_words(battle),
        "played: its result waits" if played else note,
    ]


def ledger(postings: Iterable[Posting], empire: str | None) -> list[LedgerLine]:
    """A line for each empire that a posting touches. Money moved between one empire's own purses shows as 0."""
    return [
        LedgerLine(posting.turn, party, posting.kind, posting.amount_for(party), posting.note)
        for posting in postings
        for party in dict.fromkeys((posting.payer, posting.payee))
        if party != OUTSIDE and empire in (None, party)
    ]


def ledger_since(lines: list[LedgerLine], since: int, now: int) -> list[LedgerLine]:
    """One line for each empire stands for all its earlier ones, so that its amounts still add up to its money."""
    if not 1 <= since <= now:
        raise Refused(f"There is no turn {since} to start the ledger from: the first was turn 1, and it is turn {now}.")
    earlier: dict[str, int] = {}
    for line in lines:
        if line.turn < since:
            earlier[line.empire] = earlier.get(line.empire, 0) + line.amount
    note = f"The balance at the end of turn {since - 1}"
    forward = [LedgerLine(since, empire, "brought forward", amount, note) for empire, amount in earlier.items()]
    return forward + [line for line in lines if line.turn >= since]


def history(steps: list[Step]) -> list[HistoryLine]:
    """Every step. Those that an amendment played again still count, so they are not marked as undone."""
    in_force: set[int | None] = {steps[-1].number}
    for step in reversed(steps):
        if step.number in in_force:
            in_force.add(step.base if step.kind in NEVER_UNDONE else step.previous)
    return [
        HistoryLine(
            step.number,
            before.turn,
            step.kind,
            step.summary,
            step.kind not in NEVER_UNDONE and step.number not in in_force,
        )
        for before, step in zip([steps[0], *steps], steps, strict=False)
    ]

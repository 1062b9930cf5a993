"""The entries since some step, each with what it did when it was first played."""

from dataclasses import dataclass, field, replace

from fleetthrust.core.battle.model import Battle
from fleetthrust.core.engine import journal
from fleetthrust.core.engine.context import Settled
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import Ask
from ftbridge.commands.change import Change, snapshot_of, taken_up

Moment = tuple[int, int]  # the turn, and how many of its phases are done
Identity = tuple[int, str, str, frozenset[str]]


@dataclass
class Played:
    entry: journal.Entry
    moment: Moment
    unanswered: list[Ask]
    answered: list[Ask]
    settled: list[Settled] = field(default_factory=list)
    replaced: bool = False  # orders that later ones took the place of, or that left with their player

    @property
    def turn(self) -> int:
        return self.moment[0]


@dataclass
class Past:
    runner: Runner  # as the last entry left it
    played: list[Played] = field(default_factory=list)
    raised: dict[str, Identity | None] = field(default_factory=dict)  # by battle id
    numbered: dict[str, int] = field(default_factory=dict)  # the last battle number, by turn


def as_it_was(change: Change, base: int) -> Past | None:
    """None unless the entries still give the stored state, for then more than an amendment would make a difference."""
    store = change.store
    steps = [step for step in store.line(change.base) if step.number > base]
    entries = [entry for step in steps for entry in store.part(step, "entries")] + change.runner.record.entries
    past = Past(taken_up(store, store.step(base)))
    try:
        for entry in entries:
            _play(past, entry)
    except Refused:
        return None
    _mark_replaced(past.played)
    same = past.runner.game == change.runner.game or snapshot_of(past.runner) == snapshot_of(change.runner)
    return past if same else None


def moment_of(runner: Runner) -> Moment:
    return runner.game.turn, ["", *(phase.name for phase in runner.rules.turn.phases())].index(runner.game.done)


def identity(battle: Battle) -> Identity:
    """What makes it the same battle, though its forces change."""
    return battle.turn, battle.kind, battle.place, frozenset(battle.empires)


def identities(runner: Runner, battle_ids: list[str]) -> list[Identity | None]:
    """None for a battle that was called off as soon as it was raised."""
    if not battle_ids:
        return []
    rules, state = runner.rules, runner.game.state
    battles = {each.battle.id: each.battle for each in runner.record.settled}
    battles |= {
        each: rules.combat.battle(state, each)
        for each in (*runner.pending, *rules.combat.expected(state))
        if each in battle_ids
    }
    return [identity(battles[each]) if each in battles else None for each in battle_ids]


def turn_and_number(battle_id: str) -> tuple[str, int]:
    turn, number = battle_id.removeprefix("T").split("-")
    return turn, int(number)


def _play(past: Past, entry: journal.Entry) -> None:
    runner = past.runner
    played = Played(entry, moment_of(runner), runner.unanswered, [each.ask for each in runner.game.answers])
    raised, settled = len(runner.raised), len(runner.record.settled)
    on_offer = list(runner.game.side_games)
    runner.play(entry)
    if isinstance(entry, journal.Turn):  # side games are off the map, so no amendment changes them
        played.entry = replace(entry, side_games=[each for each in runner.game.side_games if each not in on_offer])
    ids, played.settled = runner.raised[raised:], runner.record.settled[settled:]
    past.raised |= zip(ids, identities(runner, ids), strict=True)
    used = [*map(turn_and_number, ids), (str(runner.game.turn), runner.game.battles_numbered)]
    if isinstance(entry, journal.BattleIds):
        used += entry.numbered.items()
    else:
        past.played.append(played)
    for turn, number in used:
        past.numbered[turn] = max(number, past.numbered.get(turn, 0))


def _mark_replaced(entries: list[Played]) -> None:
    later: set[tuple[str, str | None]] = set()
    for played in reversed(entries):
        if isinstance(played.entry, journal.Turn):
            later.clear()
        elif isinstance(played.entry, journal.Leave) and played.entry.drops_orders:
            later |= {(ask.empire, ask.name) for ask in played.answered if ask.empire == played.entry.empire}
        elif isinstance(played.entry, journal.Orders):
            ask = played.entry.orders["empire"], played.entry.orders.get("ask")
            played.replaced = ask in later
            later.add(ask)

"""A step in the making: a game loaded from the store, played on, and saved or thrown away."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter, ValidationError

from fleetthrust.core.engine.context import Settled
from fleetthrust.core.engine.game import Game
from fleetthrust.core.engine.journal import Entry
from fleetthrust.core.engine.rulebook import Rulebook, completed, reopen_rules
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.forms.names import fold, match
from fleetthrust.core.problems import Refused
from fleetthrust.core.ruleset import RuleSet
from fleetthrust.rulesets import rule_set
from ftbridge.bundled_files import read_tables
from ftbridge.store import Contents, Step, Store, digest_of
from ftbridge.store.failures import not_understood

# How a snapshot starts, which spares reading it all twice.
_RULES_NAMED = re.compile(rb'\{"name":"(?:[^"\\]|\\.)*","rules":"([\w-]+)"')
_last_opened: dict[type[RuleSet[Any]], tuple[Rulebook, RuleSet[Any]]] = {}


@dataclass
class Done:
    """What a change did, or after a dry run what it would do."""

    summary: str
    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    changed: bool = False  # whether a step was saved
    amended: list[str] = field(default_factory=list)  # the battles whose results it replaces


class Change:
    """`runner.record` holds everything played since step `base`. Only amending moves `base` back from `last`."""

    def __init__(self, store: Store, last: Step) -> None:
        self.store = store
        self.last = last
        self.base = last.number
        self.runner = taken_up(store, last)

    def play(self, entry: Entry) -> list[str]:
        """What came of it, in words."""
        events = self.runner.record.events
        before = len(events)
        self.runner.play(entry)
        return [event.text for event in events[before:]]

    @property
    def news(self) -> list[str]:
        """What has come of everything played, in words."""
        return [event.text for event in self.runner.record.events]

    def settled(self, battle_id: str) -> tuple[Settled, int] | None:
        """A settled battle, and the step to replay from if its result is to change."""
        if match(battle_id, self.runner.playable):
            return None
        for each in self.runner.record.settled:
            if fold(each.battle.id) == fold(battle_id):
                return each, self.base
        return find_settled(self.store, self.base, battle_id)

    def save(self, kind: str, done: Done) -> Done:
        """Adds the step, if anything was played."""
        if self.runner.record.entries:
            number = self.last.number
            self.store.add(*step_of(self.runner, number + 1, kind, done.summary, self.base, number))
            done.changed = True
        return done


def game_adapter(kind: type[RuleSet[Any]]) -> TypeAdapter[Any]:
    game: Any = Game
    return adapter(game[kind.state_type])


def snapshot_of(runner: Runner) -> bytes:
    return game_adapter(type(runner.rules)).dump_json(runner.game)


def step_of(
    runner: Runner, number: int, kind: str, summary: str, base: int | None = None, previous: int | None = None
) -> tuple[Step, Contents]:
    snapshot = snapshot_of(runner)
    step = Step(number, kind, summary, runner.game.turn, base, previous, digest_of(snapshot))
    return step, Contents(runner.record, runner.rulebook, snapshot)


def restored(snapshot: bytes, rulebook: Rulebook) -> Runner:
    named = _RULES_NAMED.match(snapshot)
    _, kind = rule_set(named[1].decode() if named else str(json.loads(snapshot).get("rules")))
    return Runner(_rules(kind, rulebook), rulebook, game_adapter(kind).validate_json(snapshot, extra="forbid"))


def _rules(kind: type[RuleSet[Any]], rulebook: Rulebook) -> RuleSet[Any]:
    """A rule set holds no state, so a server need not read the same tables again for every page."""
    kept = _last_opened.get(kind)
    if kept is None or kept[0] != rulebook:
        kept = _last_opened[kind] = rulebook, reopen_rules(kind, rulebook, lambda: read_tables(kind.table_files))
    return kept[1]


def load(store: Store, step: Step) -> Runner:
    """The game as this step left it."""
    snapshot = store.snapshot(step)
    if snapshot is None:
        raise Refused(
            f"The campaign cannot go back to step {step.number}. It was made from an export, "
            "and this version's rules no longer play its early steps in the same way."
        )
    try:
        return restored(snapshot, store.rulebook(step))
    except ValidationError as error:
        raise not_understood(f"The campaign file {store.path}", error) from None


def taken_up(store: Store, step: Step) -> Runner:
    """As `load`, to be played on. What is saved next holds every figure that it was played with."""
    runner = load(store, step)
    runner.rulebook = up_to_date(type(runner.rules), runner.rulebook)
    return runner


def up_to_date(kind: type[RuleSet[Any]], rulebook: Rulebook) -> Rulebook:
    return completed(kind, rulebook, lambda: read_tables(kind.table_files))


def find_settled(store: Store, last: int, battle_id: str) -> tuple[Settled, int] | None:
    """A battle settled on the live line, and the base of the step that settled it."""
    for step in store.line_back(last):
        for each in store.part(step, "settled"):
            if fold(each.battle.id) == fold(battle_id) and step.base is not None:
                return each, step.base
    return None

"""The story, read from the battles settled on the live line."""

from collections.abc import Iterator
from dataclasses import replace

from fleetthrust.core.battle.model import Fate, Outcome
from fleetthrust.core.engine.context import Settled
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import adapter
from fleetthrust.story.battles import Fought, as_fought
from fleetthrust.story.records import Honour
from fleetthrust.story.story import Story
from ftbridge.bundled_files import read_tables
from ftbridge.store import Store
from ftbridge.store.steps import Step


def whole_story(store: Store, last: int, runner: Runner) -> Story:
    """The referee's."""
    honours = adapter(list[Honour]).validate_python(read_tables(["honours"])["honours"]["honours"])
    public = runner.rules.settings.battle_news == "public"
    return Story.of(_fought(store, last), public=public, fog=runner.rules.has_fog, honours=honours)


def _fought(store: Store, last: int) -> Iterator[Fought]:
    turn = 1
    for step in store.line(last):
        for each in store.part(step, "settled"):
            battle, outcome = each.battle, _whole(each, store, step)
            yield as_fought(battle, outcome, by_dice=each.by_dice, turn=max(turn, battle.turn), step=step.number)
        turn = step.turn


def _whole(settled: Settled, store: Store, step: Step) -> Outcome:
    """Where only the table's result was stored, the step's news tells which of the units left off were destroyed."""
    off_table = [] if settled.by_dice else [unit for unit in settled.battle.units if unit.off_table]
    if not off_table:
        return settled.outcome
    news = {each.text.partition(") is destroyed")[0] for each in store.part(step, "events")}
    lost = {unit.id: Fate("destroyed") for unit in off_table if f"{unit.name} ({unit.empire}" in news}
    return replace(settled.outcome, fates=settled.outcome.fates | lost)

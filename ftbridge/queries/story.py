"""The story, read from the battles and the news of the live line."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from fleetthrust.core.battle.model import Fate, Outcome, Unit
from fleetthrust.core.engine.context import Settled
from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.forms.checked import adapter
from fleetthrust.core.output.events import Event, News, Weight
from fleetthrust.story.battles import Aftermath, Combatant, Fought, Mishap, as_fought, combatant
from fleetthrust.story.records import Honour
from fleetthrust.story.story import Story
from ftbridge.bundled_files import read_tables
from ftbridge.commands.change import load
from ftbridge.store import Store
from ftbridge.store.steps import Step


def whole_story(store: Store, last: int, runner: Runner) -> Story:
    """The referee's."""
    fought: list[Fought] = []
    mishaps: list[Mishap] = []
    steps = store.line(last)
    before = _Forces(store, steps[0])
    for step in steps[1:]:
        after = _Forces(store, step)
        chapter = _Chapter(store.part(step, "settled"), store.part(step, "events"), before, after)
        fought += chapter.battles()
        mishaps += chapter.mishaps()
        before = after
    honours = adapter(list[Honour]).validate_python(read_tables(["honours"])["honours"]["honours"])
    public = runner.rules.settings.battle_news == "public"
    return Story.of(fought, mishaps, public=public, fog=runner.rules.has_fog, honours=honours)


class _Forces:
    """Every unit as a step left it. News has only names, so this finds their ids, and is loaded only for that."""

    def __init__(self, store: Store, step: Step) -> None:
        self.store, self.step = store, step
        self._of: dict[str, list[Unit]] = {}
        self._ds_per_ft = 0

    @cached_property
    def _runner(self) -> Runner | None:
        return None if self.store.snapshot(self.step) is None else load(self.store, self.step)

    def of(self, empire: str) -> list[Unit]:
        if empire not in self._of:
            self._of[empire], runner = [], self._runner
            if runner and empire in runner.empires and (roster := runner.rules.reports.roster(runner.view(), empire)):
                self._of[empire] = [unit for each in roster.formations for unit in each.units]
                self._ds_per_ft = roster.ds_per_ft
        return self._of[empire]

    def named(self, empire: str, name: str) -> Combatant | None:
        unit = next((each for each in self.of(empire) if each.name == name), None) if name else None
        return combatant(unit, Fate(), (unit.kind == "brigade" and self._ds_per_ft) or 1) if unit else None


class _Chapter:
    """What one step adds."""

    def __init__(self, settled: list[Settled], events: list[Event], before: _Forces, after: _Forces) -> None:
        self.events, self.before, self.after = events, before, after
        self.settled = [replace(each, outcome=self._whole(each)) for each in settled]

    def battles(self) -> Iterator[Fought]:
        deaths = (each.about for each in self.events if (each.kind, each.weight) == (News.OFFICER, Weight.HEADLINE))
        killed = {(each.get("empire", ""), each.get("officer", "")) for each in deaths}
        new_ids = self._new_ids()
        for each in self.settled:
            after = Aftermath(self.after.step.number, max(self.before.step.turn, each.battle.turn), killed, new_ids)
            yield as_fought(each.battle, each.outcome, after, by_dice=each.by_dice)

    def mishaps(self) -> Iterator[Mishap]:
        told = {(unit.empire, unit.name) for unit, _ in self._lost()}
        for event in (each for each in self.events if each.kind == News.LOSS and "unit" in each.about):
            about = event.about
            who = about.get("empire", ""), about["unit"]
            unit = None if who in told else self.before.named(*who)
            if unit and all(each.id != unit.id for each in self.after.of(unit.empire)):
                told.add(who)
                by = about.get("other", ""), about.get("by", "")
                yield Mishap(event, unit, self.before.named(*by) or self.after.named(*by))

    def _lost(self) -> Iterator[tuple[Unit, Fate]]:
        for each in (each for each in self.settled if not each.battle.side_game):
            fates = ((unit, each.outcome.fates.get(unit.id, Fate())) for unit in each.battle.units)
            yield from ((unit, fate) for unit, fate in fates if fate.is_lost)

    def _new_ids(self) -> dict[str, str]:
        """Some rule sets number a prize afresh. It is then its captor's newcomer of that class and name."""
        found: dict[str, str] = {}
        for prize, fate in self._lost():
            if not fate.captured_by or any(each.id == prize.id for each in self.after.of(fate.captured_by)):
                continue
            known = {each.id for each in self.before.of(fate.captured_by)}.union(found.values())
            new = [each for each in self.after.of(fate.captured_by) if each.id not in known]
            alike = [each for each in new if each.design == prize.design and each.name.startswith(prize.name[:60])]
            if alike:
                found[prize.id] = min(alike, key=lambda each: len(each.name)).id
        return found

    def _whole(self, settled: Settled) -> Outcome:
        """Format 1 holds only the table's result, so there the news tells which of those left off were destroyed."""
        if settled.whole or settled.by_dice:
            return settled.whole or settled.outcome
        news = {each.text.partition(") is destroyed")[0] for each in self.events if each.kind == News.OTHER}
        off_table = (unit for unit in settled.battle.units if unit.off_table)
        lost = {unit.id: Fate("destroyed") for unit in off_table if f"{unit.name} ({unit.empire}" in news}
        return replace(settled.outcome, fates=settled.outcome.fates | lost)

"""Saving a change: the lock, the check that nobody else got in first, and the backup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fleetthrust.core.engine.runner import Runner
from fleetthrust.core.problems import Refused
from ftbridge.commands.change import Change, Done, load
from ftbridge.store import Step, Store
from ftbridge.store.backups import keep_backup
from ftbridge.store.crops import remove_crops

Play = Callable[[Change], Done]


class OpenCampaign:
    """A campaign as it stood when opened or last changed here. A change always starts from the newest step."""

    def __init__(self, folder: Path, strict: bool) -> None:
        self.folder = folder
        self._strict = strict
        self._loaded: Runner | None = None
        with Store.reading(folder) as store:
            self.last = store.last()

    @property
    def runner(self) -> Runner:
        if self._loaded is None:
            with Store.reading(self.folder) as store:
                self._loaded = load(store, self.last)
        return self._loaded

    @contextmanager
    def writing(self) -> Iterator[Store]:
        self._loaded = None
        with Store.writing(self.folder) as store:
            seen, self.last = self.last.number, store.last()
            if self._strict:
                check_unseen(store.steps(after=seen))
            yield store
            saved = store.last()
        self.last = saved
        remove_crops(self.folder, lambda battle: battle not in self.runner.playable)

    @contextmanager
    def changing(self) -> Iterator[Change]:
        with self.writing() as store:
            yield Change(store, store.last())

    def save(self, kind: str, play: Play) -> Done:
        with self.changing() as change:
            done = change.save(kind, play(change))
        return self.backed_up(done)

    def dry_run(self, play: Play) -> Done:
        with Store.reading(self.folder) as store:
            return play(Change(store, store.last()))

    def backed_up(self, done: Done) -> Done:
        done.warnings += keep_backup(self.folder)
        return done


def check_unseen(steps: list[Step]) -> None:
    if steps:
        raise Refused(
            f"Someone else has just changed the campaign: {steps[-1].summary} "
            "Look at how things stand now, then try again if you still mean to."
        )

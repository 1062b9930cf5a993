"""Kills `ftbridge turn` and `ftbridge results submit` at many moments, and looks for anything lost."""

import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass, field

from ftbridge import Campaign, Refused
from ftbridge.store import FILE_NAME
from ftbridge.store.backup_folder import FOLDER, backups
from tests.cli.terminal import at_battle, run

JOURNAL, COPY = f"{FILE_NAME}-journal", f"{FOLDER}/unfinished.part"
MOMENTS = ("before the save", "during the save", "during the backup", "after the backup")


@dataclass
class Kills:
    landed: Counter = field(default_factory=Counter)  # by command and moment
    losses: list[str] = field(default_factory=list)
    missed: int = 0  # runs that ended before the signal came; they are not counted as kills


class Trial:
    """A command, the campaign that it starts from, and what an unbroken run makes of it."""

    def __init__(self, name, start, *words):
        self.name, self.start, self.words = name, start, [str(word) for word in words]
        self.folder = start.with_name(f"{start.name}-scratch")
        self.before = Campaign.open(start).export()
        self.reset()
        run("-C", self.folder, *self.words)
        self.after = Campaign.open(self.folder).export()
        self.backups_before, self.backups_after = self._backups(start), self._backups(self.folder)
        assert self.before != self.after

    def reset(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.start, self.folder)

    def aftermath(self):
        """When the command died, and what that has cost."""
        saving = (self.folder / JOURNAL).exists()
        try:
            campaign = Campaign.open(self.folder)
            found, losses = campaign.export(), campaign.verify()
        except Refused as refusal:
            return MOMENTS[1], [str(refusal)]
        if found == self.before:
            moment = MOMENTS[saving]
        else:
            moment = MOMENTS[2 + (self._backups(self.folder) == self.backups_after)]
        if found not in (self.before, self.after):
            losses.append("it opens at neither the step before nor the step after")
        kept = Campaign.backups(self.folder)
        losses += [f"{each.name}: {each.fault}" for each in kept if each.fault]
        if len(kept) < len(self.backups_before):
            losses.append("a backup has gone")
        # A turn that was saved is not given again, since that would run the next.
        if found == self.before or self.name != "turn":
            run("-C", self.folder, *self.words)
            if (Campaign.open(self.folder).export(), self._backups(self.folder)) != (self.after, self.backups_after):
                losses.append("giving the command again does not end as an unbroken run does")
        return moment, losses

    @staticmethod
    def _backups(folder):
        return [path.name for path in backups(folder)]


def trials(folder):
    """A result in turn 1, and a turn that pushes out the oldest of five backups."""
    club = at_battle(folder / "battle")
    battle = Campaign.open(club.folder).battle("T1-1")
    ship = next(battle.units)
    result = folder / "result.toml"
    result.write_text(
        f'battle = "T1-1"\nheld_by = "nobody"\nships = [{{ name = "{ship.empire}/{ship.name}", hull_lost = 1 }}]\n',
        encoding="utf-8",
    )
    late = Campaign.create(folder / "late", sample="ember-reach", seed="kills")
    late.autoplay(6)
    return [
        Trial("turn", late.folder, "turn", "--absent", "auto"),
        Trial("results submit", club.folder, "results", "submit", result),
    ]


def kills(folder, count=200):
    """A fifth are spread over the whole run. The rest are aimed at the moment that the save or the backup begins."""
    found, aims, both = Kills(), random.Random(0), trials(folder)
    whole_run = {}
    for trial in both:
        start = time.perf_counter()
        _killed(trial, None, 600)
        whole_run[trial.name] = time.perf_counter() - start
    while (number := found.landed.total()) < count:
        trial, sign = both[number % 2], (None, JOURNAL, JOURNAL, JOURNAL, COPY)[number % 5]
        delay = aims.uniform(0, whole_run[trial.name]) if sign is None else 10 ** aims.uniform(-5, -2)
        if not _killed(trial, sign, delay):
            found.missed += 1
            if found.missed > 5 * count + 20:
                raise RuntimeError("the commands keep ending before they can be killed")
            continue
        moment, losses = trial.aftermath()
        found.landed[trial.name, moment] += 1
        found.losses += [f"{trial.name}, killed {moment}: {loss}" for loss in losses]
    return found


def _killed(trial, sign, delay):
    """Whether the command was still running `delay` seconds after the file `sign` appeared."""
    trial.reset()
    words = [sys.executable, "-m", "ftbridge", "-C", trial.folder, *trial.words]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as child:
        while sign and child.poll() is None and not (trial.folder / sign).exists():
            time.sleep(0.0001)
        end = time.perf_counter() + delay
        while (left := end - time.perf_counter()) > 0 and child.poll() is None:
            time.sleep(min(left, 0.005))
        child.kill()
    if child.returncode > 0:
        raise subprocess.CalledProcessError(child.returncode, words)
    return child.returncode < 0

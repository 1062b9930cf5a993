"""Going back to a backup. Whatever it replaces is kept."""

import os
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from fleetthrust.core.forms.names import fold_key, nearest
from fleetthrust.core.output.wording import listed
from fleetthrust.core.problems import Problem, Refused
from ftbridge.commands.change import Done, load
from ftbridge.links import Links
from ftbridge.queries.overview import standing
from ftbridge.result_boxes import campaign_mark
from ftbridge.store import FILE_NAME, Damaged, Store
from ftbridge.store.backup_folder import ENDING, FOLDER, backups, free_aside_path, kept_aside, put_aside, turn_and_step
from ftbridge.store.backups import keep_backup
from ftbridge.store.copies import beyond
from ftbridge.store.disk import rename, renamed, sync_folder
from ftbridge.store.failures import explained

LATEST = "latest"


@dataclass
class Backup:
    name: str
    file: str
    turn: int | None = None
    step: int | None = None
    summary: str | None = None  # of its last step
    fault: str | None = None  # why it cannot be restored
    campaign: str | None = None  # its name
    mark: str | None = None


def listing(folder: Path) -> list[Backup]:
    return [checked_backup(path) for path in (*reversed(backups(folder)), *kept_aside(folder))]


def restore(folder: Path, typed: str, force: bool = False) -> Done:
    """`typed` is `latest`, a turn's number, a backup's name or the path of any copy of the campaign.

    Another campaign's file takes this one's place only by `force`.
    """
    backup, passed_over = _chosen(folder, typed)
    if backup.fault is not None or backup.step is None:
        raise Refused(f"{backup.name} cannot be restored: {backup.fault}. Nothing has changed.")
    ours = _ours(folder)
    other = ours is not None and ours.mark != backup.mark
    if ours and other and not force:
        raise Refused(
            f'{backup.name} is from another campaign, "{backup.campaign}", and is no copy of this folder\'s '
            f'"{ours.campaign}". Nothing has changed. To open it, restore it into an empty folder with -C. '
            "To put it in this one's place, add --force."
        )
    path, source = folder / FILE_NAME, Path(backup.file)
    unfinished = folder / f".{FILE_NAME}.{os.urandom(6).hex()}"
    with explained(path, saving=True):
        if path.exists():
            wait_for_saves(folder)
        try:
            (folder / FOLDER).mkdir(parents=True, exist_ok=True)
            with Store.reading(source.parent, source.name) as store, explained(path, saving=True):
                store.copy_to(unfinished)
                runner = load(store, store.last())
            aside = free_aside_path(folder)
            replaced = _put_in_place(unfinished, path, aside)
            sync_folder(folder)
        finally:
            with suppress(OSError):
                unfinished.unlink()
    done = Done(
        f"{runner.game.name} is back at step {backup.step}, from {backup.name}. {standing(runner)}", changed=True
    )
    done.warnings += [f"{each.name} was passed over: {each.fault}." for each in passed_over]
    if replaced:
        done.lines.append(f"The file that was there is kept as {aside}.")
    if other:
        done.warnings += Links(folder).start_afresh()
    with suppress(OSError), Store.reading(folder) as store:  # the next backup sees to it otherwise
        if later := put_aside(folder, [each for each in backups(folder) if beyond(each, store)], aside):
            done.lines.append(f"Later backups are kept as {listed(each.stem for each in later)}.")
    done.warnings += keep_backup(folder)
    return done


def _ours(folder: Path) -> Backup | None:
    """The campaign that the folder holds, known by a backup if its file cannot be read."""
    copies = map(checked_backup, (folder / FILE_NAME, *reversed(backups(folder))))
    return next((each for each in copies if each.fault is None), None)


def wait_for_saves(folder: Path) -> None:
    """It also takes back a save that was cut short, and refuses a newer format."""
    try:
        with suppress(Damaged), Store.writing(folder):
            pass
    except Refused as refusal:
        # Damage can make a file seem read-only, and one that is can still be put aside.
        if getattr(refusal.__cause__, "sqlite_errorcode", None) != sqlite3.SQLITE_READONLY:
            raise


def _put_in_place(unfinished: Path, path: Path, aside: Path) -> bool:
    """Whether there was a file to keep. If it is refused, everything is as it was."""
    moves = {}
    if there := path.exists():
        rename(path, path)  # refused if Windows has it open, and then a link to it could not be deleted either
        try:
            aside.hardlink_to(path)  # so that at no moment is there no campaign
        except OSError:
            moves[path] = aside
    if (journal := Path(f"{path}-journal")).exists():  # SQLite would play it into the restored file
        moves[journal] = Path(f"{aside}-journal")
    try:
        with renamed(moves):
            unfinished.replace(path)
    except OSError:
        if there and path not in moves:
            aside.unlink()  # it is the live file under a second name, and would change with it
        raise
    return there


def _chosen(folder: Path, typed: str) -> tuple[Backup, list[Backup]]:
    """The backup, and the newer ones that are damaged."""
    known, wanted = backups(folder), fold_key(typed.removesuffix(ENDING))
    if wanted == LATEST and known:
        damaged: list[Backup] = []
        for path in reversed(known):
            if (backup := checked_backup(path)).fault is None:
                return backup, damaged
            damaged.append(backup)
        raise Refused(Problem(f"{each.name} cannot be restored: {each.fault}.") for each in damaged)
    names = {path.stem: path for path in (*known, *kept_aside(folder))}
    called = {fold_key(name): path for name, path in names.items()}
    called |= {f"{word}{at[0]}": path for path in known if (at := turn_and_step(path)) for word in ("", "turn")}
    if wanted in called:
        return checked_backup(called[wanted]), []
    with suppress(OSError):
        if Path(typed).is_file():
            if Path(typed).suffix.lower() == ".toml":
                raise Refused(f"{typed} is not a backup. Start from an export with: ftbridge new DIR --from FILE")
            return checked_backup(Path(typed)), []
    message = f'There is no backup called "{typed}"' if names else f"There is no backup in {folder / FOLDER}"
    raise Refused(
        [Problem(f"{message}, and no file of that name." if names else f"{message}.", (), nearest(typed, names))]
    )


def checked_backup(path: Path) -> Backup:
    backup = Backup(path.stem, str(path))
    try:
        with Store.reading(path.parent, path.name) as store:
            if flaws := store.flaws():
                raise Damaged(path, flaws[0])
            game = load(store, last := store.last()).game
        backup.campaign, backup.mark = game.name, campaign_mark(game)
        backup.turn, backup.step, backup.summary = last.turn, last.number, last.summary
    except Damaged as damage:
        backup.fault = f"it is damaged ({damage.fault})"
    except Refused as refusal:
        backup.fault = str(refusal).rstrip(".")
    return backup

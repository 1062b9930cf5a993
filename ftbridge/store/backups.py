"""A copy of the campaign for each of its last few turns, as the last change in that turn left it."""

from contextlib import suppress
from pathlib import Path

from fleetthrust.core.problems import Refused
from ftbridge.shell import command
from ftbridge.store.backup_folder import FOLDER, backup_path, backups, put_aside, turn_and_step
from ftbridge.store.copies import beyond, conflicted_copies
from ftbridge.store.database import FILE_NAME, Store
from ftbridge.store.failures import Damaged, cause_of

KEPT = 5


def keep_backup(folder: Path) -> list[str]:
    """The campaign itself is saved by now, so a failure here is a warning. It returns those."""
    try:
        # The lock keeps two commands from writing and thinning the backups at once.
        with Store.writing(folder) as store:
            warnings = _back_up(folder, store)
    except Damaged as damage:
        return [f"This is saved, but no backup was made. {damage}"]
    except Refused as refusal:
        warnings = [_not_written(folder, refusal.__cause__)]
    return warnings + conflicted_copies(folder)


def _back_up(folder: Path, store: Store) -> list[str]:
    last = store.last()
    with Store.reading(folder) as reader:
        # Copies of a damaged file would push the sound ones out.
        if flaws := reader.flaws():
            raise Damaged(folder / FILE_NAME, flaws[0])
        strays = {path: lacking for path in backups(folder) if (lacking := beyond(path, reader))}
        aside = put_aside(folder, list(strays))
        reader.keep_copy(backup_path(folder, last.turn, last.number))
    _thin(folder)
    if not aside:
        return []
    return [
        f"A backup holds a change that this campaign's file lacks ({list(strays.values())[-1]}). "
        f"A folder sync may have replaced the file. The backup is kept as {aside[-1].stem}: "
        f"`{command(folder, 'restore', aside[-1].stem)}` goes to it."
    ]


def _thin(folder: Path) -> None:
    known = backups(folder)
    newest_of_turn = {at[0]: path for path in known if (at := turn_and_step(path))}
    kept = [path for path in known if path in newest_of_turn.values()][-KEPT:]
    for path in known:
        if path not in kept:
            with suppress(PermissionError):  # Windows keeps a file that is open, until the next time
                path.unlink()


def _not_written(folder: Path, error: BaseException | None) -> str:
    cause = cause_of(error) if isinstance(error, Exception) else "the campaign's file has gone"
    return f"This is saved, but its backup could not be written to {folder / FOLDER}: {cause}."

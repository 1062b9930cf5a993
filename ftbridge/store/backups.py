"""A copy of the campaign for each of its last few turns, as the last change in that turn left it."""

from contextlib import suppress
from pathlib import Path

from fleetthrust.core.problems import Refused
from ftbridge.store.backup_folder import FOLDER, backup_path, backups, put_aside, turn_and_step
from ftbridge.store.database import FILE_NAME, Store
from ftbridge.store.failures import Damaged, cause_of

KEPT = 5


def keep_backup(folder: Path) -> str | None:
    """The campaign itself is saved by now, so a failure here is a warning, which it returns."""
    try:
        # The lock keeps two commands from writing and thinning the backups at once.
        with Store.writing(folder) as store:
            _back_up(folder, store)
    except Damaged as damage:
        return f"This is saved, but no backup was made. {damage}"
    except Refused as refusal:
        return _not_written(folder, refusal.__cause__)
    return None


def _back_up(folder: Path, store: Store) -> None:
    last = store.last()
    copy, unfinished = backup_path(folder, last.turn, last.number), folder / FOLDER / "unfinished.part"
    put_aside(folder, last.number)
    try:
        if not copy.exists():
            copy.parent.mkdir(exist_ok=True)
            unfinished.unlink(missing_ok=True)
            with Store.reading(folder) as reader:
                # Copies of a damaged file would push the sound ones out.
                if flaws := reader.flaws():
                    raise Damaged(folder / FILE_NAME, flaws[0])
                reader.copy_to(unfinished)
            unfinished.replace(copy)
    finally:
        with suppress(OSError):
            unfinished.unlink()
    _thin(folder)


def _thin(folder: Path) -> None:
    known = backups(folder)
    newest_of_turn = {at[0]: path for path in known if (at := turn_and_step(path))}
    kept = [path for path in known if path in newest_of_turn.values()][-KEPT:]
    for path in known:
        if path not in kept:
            path.unlink()


def _not_written(folder: Path, error: BaseException | None) -> str:
    cause = cause_of(error) if isinstance(error, Exception) else "the campaign's file has gone"
    return f"This is saved, but its backup could not be written to {folder / FOLDER}: {cause}."

"""Puts a campaign aside with its backups, links and drafts, so that the folder is free, and gets it back."""

from contextlib import suppress
from pathlib import Path

from fleetthrust.core.problems import Refused
from ftbridge.history.restore import Backup, checked_backup, wait_for_saves
from ftbridge.links import Links
from ftbridge.store import FILE_NAME, Store
from ftbridge.store.backup_folder import ENDING, FOLDER, aside_names, backups, free_aside_path, kept_aside
from ftbridge.store.disk import renamed, sync_folder
from ftbridge.store.failures import explained
from ftbridge.store.side import Side

_LINKS = ".links"


def start_over(folder: Path) -> None:
    path = folder / FILE_NAME
    with explained(path, saving=True):
        wait_for_saves(folder)
        aside = free_aside_path(folder)
        links = Side(folder).keep_copy()
        try:
            with renamed({links: aside.with_suffix(_LINKS), **aside_names(backups(folder), aside), path: aside}):
                sync_folder(folder)
        finally:
            links.unlink(missing_ok=True)
    Links(folder).change_campaign()


def waiting_aside(folder: Path) -> list[Backup]:
    """The latest first."""
    found = [path for path in kept_aside(folder) if path.with_suffix(_LINKS).exists()]
    return [checked_backup(path) for path in sorted(found, key=lambda each: -each.with_suffix(_LINKS).stat().st_mtime)]


def get_back(folder: Path, name: str) -> None:
    Store.check_free(folder)
    found = next((each for each in waiting_aside(folder) if each.name == name), None)
    if found is None:
        raise Refused("That campaign is not among those put aside.")
    if found.fault:
        raise Refused(f"That campaign cannot be got back: {found.fault}.")
    aside, path = Path(found.file), folder / FILE_NAME
    links = aside.with_suffix(_LINKS)
    held = Side(links.parent, links.name).items()
    its_backups = (folder / FOLDER).glob(f"{name}-turn-*{ENDING}")
    moves = {aside: path} | {each: each.with_name(each.name.removeprefix(f"{name}-")) for each in its_backups}
    with explained(path, saving=True), renamed(moves):
        Links(folder).change_campaign(held)
    with suppress(OSError):  # without its campaign beside it, it is never read
        links.unlink()
    sync_folder(folder)

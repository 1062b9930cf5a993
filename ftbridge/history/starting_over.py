"""Puts a campaign aside with its backups, links and drafts, so that the folder is free, and gets it back."""

from pathlib import Path

from fleetthrust.core.problems import Refused
from ftbridge.history.restore import Backup, checked_backup, wait_for_saves
from ftbridge.links import Links
from ftbridge.store import FILE_NAME, Store
from ftbridge.store.backup_folder import ENDING, FOLDER, backups, free_aside_path, kept_aside, put_aside
from ftbridge.store.disk import sync_folder
from ftbridge.store.failures import explained
from ftbridge.store.side import Side

_LINKS = ".links"


def start_over(folder: Path) -> None:
    path = folder / FILE_NAME
    with explained(path, saving=True):
        wait_for_saves(folder)
        aside = free_aside_path(folder)
        Side(folder).keep_copy().replace(aside.with_suffix(_LINKS))
        put_aside(folder, backups(folder), aside)
        path.rename(aside)
        sync_folder(folder)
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
    with explained(path, saving=True):
        aside.rename(path)
        Links(folder).change_campaign(held)
        for backup in (folder / FOLDER).glob(f"{name}-turn-*{ENDING}"):
            backup.rename(backup.with_name(backup.name.removeprefix(f"{name}-")))
        links.unlink()
        sync_folder(folder)

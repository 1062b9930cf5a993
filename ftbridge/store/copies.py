"""Copies of a campaign that have gone another way, as a folder sync leaves them."""

from contextlib import suppress
from pathlib import Path

from fleetthrust.core.problems import Refused
from ftbridge.shell import command
from ftbridge.store.backup_folder import ENDING
from ftbridge.store.database import FILE_NAME, Store
from ftbridge.store.failures import Damaged
from ftbridge.store.side import SIDE_FILE


def beyond(path: Path, store: Store) -> str | None:
    """The last change in that copy, if the campaign lacks it. A damaged copy has nothing to offer."""
    try:
        with Store.reading(path.parent, path.name) as copy:
            seals, last = copy.seals(), copy.last()
            if seals == store.seals()[: len(seals)] or copy.flaws():
                return None
            return f"step {last.number}: {last.summary.rstrip('.')}"
    except Damaged:
        return None
    except Refused:
        return "it cannot be opened here"


def conflicted_copies(folder: Path) -> list[str]:
    """A warning for each. Every sync program names them its own way, but all keep the start and the ending."""
    warnings = []
    with suppress(OSError, Refused):  # whatever is wrong with the campaign itself is told elsewhere
        for path in _copies_of(folder / FILE_NAME):
            with Store.reading(folder) as store:
                lacking = beyond(path, store)
            if lacking:
                warnings.append(
                    f'"{path.name}" lies beside the campaign, and holds a change that the campaign lacks ({lacking}). '
                    "A folder sync leaves such a copy when two computers make changes. To play on from it: "
                    f"`{command(folder, 'restore', path)}`. Otherwise move it out of the folder."
                )
        warnings += [
            f'"{path.name}" lies beside the campaign, perhaps from a folder sync. It may hold links, drafts and '
            f"unconfirmed results that {SIDE_FILE} lacks. Keep the right one under that name, and move the other out."
            for path in _copies_of(folder / SIDE_FILE)
        ]
    return warnings


def _copies_of(path: Path) -> list[Path]:
    found = path.parent.glob(f"{path.stem}*{ENDING}*")
    return sorted(each for each in found if each != path and not each.name.endswith("-journal"))

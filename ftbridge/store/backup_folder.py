"""What lies in a campaign's `backups` folder, and under which names."""

import re
from itertools import count
from pathlib import Path

from ftbridge.store.disk import renamed

FOLDER = "backups"
ENDING = ".ftbridge"
_OF_A_TURN = re.compile(r"turn-([0-9]+)-step-([0-9]+)")


def backup_path(folder: Path, turn: int, step: int) -> Path:
    return folder / FOLDER / f"turn-{turn}-step-{step}{ENDING}"


def turn_and_step(path: Path) -> tuple[int, int] | None:
    found = _OF_A_TURN.fullmatch(path.stem)
    return (int(found[1]), int(found[2])) if found else None


def backups(folder: Path) -> list[Path]:
    """Oldest first. They go by step, since an undo takes the turn back."""
    steps = {path: at[1] for path in _files(folder) if (at := turn_and_step(path))}
    return sorted(steps, key=steps.__getitem__)


def kept_aside(folder: Path) -> list[Path]:
    """Every other campaign file there. These are never deleted."""
    return [path for path in _files(folder) if not turn_and_step(path)]


def free_aside_path(folder: Path) -> Path:
    taken = [path.name for path in _files(folder)]
    stem = next(f"aside-{n}" for n in count(1) if not any(re.match(rf"aside-{n}\b", name) for name in taken))
    return folder / FOLDER / f"{stem}{ENDING}"


def put_aside(folder: Path, paths: list[Path], beside: Path | None = None) -> list[Path]:
    """Backups from a course that the campaign has left must not be pushed out by new ones."""
    moves = aside_names(paths, beside or free_aside_path(folder))
    with renamed(moves):
        return list(moves.values())


def aside_names(paths: list[Path], beside: Path) -> dict[Path, Path]:
    return {path: path.with_name(f"{beside.stem}-{path.name}") for path in paths}


def _files(folder: Path) -> list[Path]:
    try:
        # On a memory stick or a shared drive, a Mac puts a `._` file beside each of ours.
        return sorted((folder / FOLDER).glob(f"[!.]*{ENDING}"))
    except OSError:
        return []

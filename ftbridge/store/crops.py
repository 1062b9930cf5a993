"""Parts of photographs that a person has been asked to look at. They are kept only until their battle is settled."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

FOLDER = "doubts"
_NAME = "{battle}_doubt_{number}.jpg"


def keep_crop(campaign: Path, battle: str, number: int, jpeg: bytes) -> Path | None:
    """None if it cannot be written."""
    path = campaign / FOLDER / _NAME.format(battle=battle, number=number)
    try:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(jpeg)
    except OSError:
        return None
    return path


def remove_crops(campaign: Path, is_done: Callable[[str], bool]) -> None:
    """Those of each battle that `is_done`. One that a viewer holds open goes next time."""
    folder = campaign / FOLDER
    crops = list(folder.glob(_NAME.format(battle="*", number="*")))
    for path in crops:
        if is_done(path.name.partition("_")[0]):
            with suppress(OSError):
                path.unlink()
    if crops:
        with suppress(OSError):
            folder.rmdir()

"""Names for files, made from what players typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence


def file_stem(text: str) -> str:
    """A player's text as part of a file's name."""
    return re.sub(r"\W+", "-", text).strip("-")[:50]


def file_names(empires: Iterable[str], turn: int, ending: str) -> list[str]:
    """One for each empire, then the gazette's. They differ even on a disk that ignores case."""
    stems: dict[str, str] = {}
    for empire in empires:
        # Four bytes a letter must still fit a file name's 255.
        stem = wanted = file_stem(unicodedata.normalize("NFKC", empire)) or "empire"
        number = 1
        while stem.upper().casefold() in stems:
            number += 1
            stem = f"{wanted}-{number}"
        stems[stem.upper().casefold()] = stem
    return [*(f"report-{turn}-{stem}.{ending}" for stem in stems.values()), f"gazette-{turn}.{ending}"]


def order_form_names(empires: Sequence[str], turn: int) -> dict[str, str]:
    """By empire, each to match its report's."""
    names = (name.replace("report", "orders", 1) for name in file_names(empires, turn, "html"))
    return dict(zip(empires, names, strict=False))

"""Matching the names that people type to the ones in the campaign."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# A phone or word processor swaps these in without being asked.
_PLAIN = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-"})


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """The same for two spellings of a name that differ only in case or spacing."""
    return "".join(unicodedata.normalize("NFKC", name).translate(_PLAIN).casefold().split())


def fold_key(key: str) -> str:
    """As `fold`, for keys and fixed words, where `-` and `_` count as spacing too."""
    return fold(key).replace("-", "").replace("_", "")


def match(typed: str, names: Iterable[str]) -> str | None:
    """The name that was meant, as the campaign spells it."""
    wanted = fold(typed)
    return next((name for name in names if fold(name) == wanted), None)


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The valid name most like a wrong one, however unlike; None only if there are no names."""
    wanted = fold(typed)[:100]
    return max(names, key=lambda name: difflib.SequenceMatcher(None, wanted, fold(name)).ratio(), default=None)


def unused(stem: str, taken: Iterable[str], *, bare: bool = False) -> str:
    """`Lance 1`, `Lance 2`...: the first that is free. With `bare`, the stem itself is tried first."""
    folded = {fold(name) for name in taken}
    if bare and fold(stem) not in folded:
        return stem
    number = 2 if bare else 1
    while fold(f"{stem} {number}") in folded:
        number += 1
    return f"{stem} {number}"

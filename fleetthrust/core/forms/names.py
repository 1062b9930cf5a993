"""Matching the names that people type to the ones in the campaign."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# A phone or word processor swaps these in without being asked.
_PLAIN = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-"})
_NEAR = 0.6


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
    """The valid name most like a wrong one, if any is a slip away from it, or is its longer or shorter form."""
    wanted = fold(typed)[:100]
    scored = ((difflib.SequenceMatcher(None, wanted, fold(name)).ratio(), name) for name in names)
    near = [(score, name) for score, name in scored if score >= _NEAR or _one_holds_the_other(wanted, fold(name))]
    return max(near, key=lambda each: each[0])[1] if near else None


def _one_holds_the_other(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return (len(short) >= 4 and short in long) or (len(short) == 3 and long.startswith(short))


def unused(stem: str, taken: Iterable[str], *, bare: bool = False) -> str:
    """`Lance 1`, `Lance 2`...: the first that is free. With `bare`, the stem itself is tried first."""
    folded = {fold(name) for name in taken}
    if bare and fold(stem) not in folded:
        return stem
    number = 2 if bare else 1
    while fold(f"{stem} {number}") in folded:
        number += 1
    return f"{stem} {number}"

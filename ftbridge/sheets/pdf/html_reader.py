"""Spares WeasyPrint's HTML reader from making the same few patterns afresh for every tag and attribute."""

import re
from collections.abc import Collection

_Stop = tuple[Collection[str], bool]  # letters, and whether a run is of them or ends at one


class _Patterns(dict[_Stop, re.Pattern[str]]):
    def __missing__(self, key: _Stop) -> re.Pattern[str]:
        letters, of_them = key
        self[key] = re.compile(f"[{'' if of_them else '^'}{re.escape(''.join(letters))}]+")
        return self[key]


def mend_its_cache() -> None:
    """tinyhtml5 files each pattern under the wrong key, so it never finds one again."""
    from tinyhtml5 import inputstream  # type: ignore[import-untyped]

    inputstream.characters_until_regex = _Patterns()

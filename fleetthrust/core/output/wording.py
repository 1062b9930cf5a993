"""Small helps for the sentences that players read."""

from collections.abc import Iterable


def counted(number: int, thing: str, plural: str = "") -> str:
    return f"{number:,} {thing if number == 1 else plural or thing + 's'}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """`Red`, `Red and Blue`, `Red, Blue and Green`."""
    words = list(things)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)

"""Small helps for the sentences that players read."""

from collections.abc import Iterable


def counted(number: int, thing: str, plural: str = "") -> str:
    return f"{number:,} {thing if number == 1 else plural or thing + 's'}"


def listed(things: Iterable[str], last: str = "and") -> str:
    """`Red`, `Red and Blue`, `Red, Blue and Green`."""
    words = list(things)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def in_words(typed: object) -> str:
    """What a form holds: `name Vigil, hull lost 3, systems out W1 and P1`."""
    if isinstance(typed, dict):
        return ", ".join(f"{key.replace('_', ' ')} {in_words(value)}" for key, value in typed.items())
    if isinstance(typed, list):
        return listed(map(in_words, typed))
    return ("yes" if typed else "no") if isinstance(typed, bool) else str(typed)

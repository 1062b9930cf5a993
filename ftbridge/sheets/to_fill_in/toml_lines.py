"""Lines of a TOML file for a player to edit. `##` starts an explanation, and `#` a line to switch on."""

import textwrap
from collections.abc import Iterable
from typing import Any

import tomli_w

WIDTH = 100


def explanation(text: str, indent: str = "") -> list[str]:
    plain = "".join(letter if letter.isprintable() else " " for letter in text)
    first, rest = f"## {indent}", f"## {indent * 2}"
    return textwrap.wrap(plain, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def values_line(label: str, values: Iterable[str]) -> list[str]:
    """Valid values as they would be typed, wrapped between values so that each can be copied whole."""
    lines = [f"##   {label}:"]
    for value in map(inline, values):
        if len(lines[-1]) + len(value) >= WIDTH:
            lines.append("##    ")
        lines[-1] += f" {value},"
    return [*lines[:-1], lines[-1].removesuffix(",")]


def pair(key: str, value: Any) -> str:
    return f"{spelt(key)} = {inline(value)}"


def switched_off(line: str) -> str:
    return f"# {line}"


def spelt(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def inline(value: Any) -> str:
    """On one line, which tomli-w does not do for lists and tables."""
    if isinstance(value, dict):
        return "{ " + ", ".join(pair(key, each) for key, each in value.items() if each is not None) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")

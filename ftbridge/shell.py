"""Commands that we suggest, written so that the user's own shell hands them back unchanged."""

import glob
import os
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path


def command(folder: Path, *words: str | Path) -> str:
    """Ready to paste."""
    where = [] if folder == Path() else ["-C", folder]
    return " ".join(_quoted(str(word)) for word in ("ftbridge", *where, *words))


def with_wildcards(words: Iterable[str]) -> list[str]:
    """Windows leaves `~` and `*` to the program. Typer would also expand `$` and `%`, even inside quotes."""
    typed = [os.path.expanduser(word) if re.match(r"~([\\/]|$)", word) else word for word in words]  # noqa: PTH111
    # Unlike a path's own, this glob passes over the `._` files that a Mac leaves.
    found = [sorted(glob.glob(word.replace("[", "[[]"))) if re.search(r"[*?]", word) else [] for word in typed]  # noqa: PTH207
    return [each for word, files in zip(typed, found, strict=True) for each in files or [word]]


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w.:/][\w.:/-]*|-[\w-]+", word, re.ASCII):
        return word
    shell = _windows_shell() if sys.platform == "win32" else "sh"
    if shell not in ("cmd", "powershell", "pwsh"):
        return f"'{word}'" if re.fullmatch(r"=\w+", word) else shlex.quote(word)  # zsh takes =name for a program
    if re.fullmatch(r"[\w.:\\/][\w.:\\/-]*", word):
        return word
    if shell == "cmd":
        # `%` is expanded even inside quotes, and a backslash before a quote would escape it.
        parts = (re.sub(r'(\\+)("|$)', r"\1\1\2", part).replace('"', '""') for part in word.split("%"))
        return "^%".join(f'"{part}"' if part else "" for part in parts) or '""'
    if shell == "powershell":  # before version 7, it passes quotes and a last backslash on as they are
        word = re.sub(r'(\\*)"', r'\1\1\\"', word)
        word = re.sub(r"(\\+)$", r"\1\1", word) if " " in word else word
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"  # it takes curly quotes for straight ones


def _windows_shell() -> str:
    import shellingham  # type: ignore[import-untyped]

    try:
        return str(shellingham.detect_shell()[0])
    except OSError:
        return "powershell"  # what Windows Terminal opens

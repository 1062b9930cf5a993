"""Everything the terminal shows. Text is printed as it is, and never read as markup."""

import errno
import io
import json
import os
import sys
from collections.abc import Iterable
from typing import Any, TextIO

from fleetthrust.core.output.sections import Description, Section, Table
from fleetthrust.core.problems import Refused

PIPED_WIDTH = 10_000  # a row that goes to a file or another program stays on one line


def say(*lines: str) -> None:
    _write(sys.stdout, "".join(f"{_harmless(line)}\n" for line in lines))


def warn(*lines: str) -> None:
    _write(sys.stderr, "".join(f"{_harmless(line)}\n" for line in lines))


def prompt(text: str) -> None:
    _write(sys.stdout, _harmless(text))


def say_file(text: str) -> None:
    """A file's content. Sent on to a file it is UTF-8, whatever the terminal's own encoding."""
    _write(sys.stdout, text if sys.stdout.isatty() else text.encode())


def say_black_on_white(lines: Iterable[str]) -> None:
    """Whatever the terminal's colours. rich writes it, since the classic console takes colours only from its calls."""
    from rich.console import Console

    console = Console(no_color=False)
    for line in lines:
        console.out(line, style="black on bright_white", highlight=False)


def say_json(data: Any) -> None:
    say(json.dumps(data, indent=2))


def show(description: Description[object], as_json: bool) -> None:
    if as_json:
        say_json(description.data)
    else:
        say_sections(description.sections)


def say_sections(sections: Iterable[Section]) -> None:
    for number, section in enumerate(sections):
        if number:
            say("")
        if section.title:
            _draw(section.title)
        say(*section.lines)
        if section.table and section.table.rows:
            _draw(section.table)
        elif section.table and not section.lines:
            say("None.")


def _draw(thing: str | Table) -> None:
    """A heading or a table. rich is imported here since `--json` and most changes need none of it."""
    from rich import box, table
    from rich.console import Console, detect_legacy_windows
    from rich.text import Text

    # It draws aside, in the terminal's encoding, so that only `_write` ever touches the stream.
    aside, on_screen = io.TextIOWrapper(io.BytesIO(), sys.stdout.encoding), sys.stdout.isatty()
    styled = on_screen and not detect_legacy_windows()  # the classic console would show the codes themselves
    console = Console(file=aside, force_terminal=styled, highlight=False, width=None if on_screen else PIPED_WIDTH)
    drawn: Text | table.Table
    if isinstance(thing, str):
        drawn = Text(_printable(thing), style="bold")
    else:
        drawn = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for index, heading in enumerate(thing.columns):
            figures = any(isinstance(row[index], int) for row in thing.rows if index < len(row))
            drawn.add_column(Text(_printable(heading)), justify="right" if figures else "left", overflow="fold")
        for row in thing.rows:
            drawn.add_row(*(Text(f"{cell:,}" if isinstance(cell, int) else _printable(cell)) for cell in row))
    with console.capture() as captured:
        console.print(drawn)
    _write(sys.stdout, "".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))


def _write(stream: TextIO, text: str | bytes) -> None:
    """When the reader has gone, as after `| head`, the command still finishes and gives its true exit code."""
    try:
        if isinstance(text, bytes):
            stream.buffer.write(text)
        else:
            stream.write(text)
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno != errno.EPIPE and (sys.platform, error.errno) != ("win32", errno.EINVAL):
            raise Refused(f"The output could not be written: {error.strerror}. The command itself has run.") from None


def _printable(text: str) -> str:
    """As this terminal will show it, so that columns still line up."""
    encoding = sys.stdout.encoding or "utf-8"
    return _harmless(text).encode(encoding, "replace").decode(encoding)


_CONTROLS = {code: "?" for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\n\t"}


def _harmless(text: str) -> str:
    """A control character in a typed word could drive the terminal."""
    return text.translate(_CONTROLS)

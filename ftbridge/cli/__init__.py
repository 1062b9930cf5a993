"""The `ftbridge` command."""

import gc
import io
import os
import sys

from ftbridge.cli.exit_codes import INTERRUPTED
from ftbridge.shell import with_wildcards


def main() -> None:
    # Most commands are little but imports, which leave the collector nothing to find.
    gc.set_threshold(100_000)
    # ftbridge uses no pydantic plugin, and looking for them reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # A photograph's sums are too small to share out, and numpy's idle threads would spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A terminal that is not UTF-8 shows `?` for a letter that it lacks.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        if _will_print(sys.argv[1:]):
            from ftbridge.sheets.pdf.workers import start_ahead

            start_ahead()
            gc.set_threshold(500_000)  # a pack's imports too
        from ftbridge.cli.app import app  # here, so that Ctrl-C during the imports is quiet too

        app(with_wildcards(sys.argv[1:]) if sys.platform == "win32" else None, prog_name="ftbridge")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # spares a last search on the way out


def _will_print(words: list[str]) -> bool:
    """A guess, made before the imports that reading them properly takes. A wrong one costs only time."""
    command, *rest = (words[2:] if words[:1] in (["-C"], ["--campaign"]) else words) or [""]
    if not rest or any(word.lower().endswith(("html", "txt")) or word in ("-h", "--help") for word in rest):
        return False
    return command == "print" or (command == "report" and "--json" not in rest and bool({"-o", "--all"} & {*rest}))

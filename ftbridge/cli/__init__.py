"""The `ftbridge` command."""

import gc
import io
import os
import sys

from ftbridge.cli.exit_codes import INTERRUPTED


def main() -> None:
    # Most commands are little but imports, which leave the collector nothing to find.
    gc.set_threshold(100_000)
    # ftbridge uses no pydantic plugin, and looking for them reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # A terminal that is not UTF-8 shows `?` for a letter that it lacks.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from ftbridge.cli.app import app  # here, so that Ctrl-C during the imports is quiet too

        app(prog_name="ftbridge")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # spares a last search on the way out

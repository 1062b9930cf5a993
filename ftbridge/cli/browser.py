"""Opening a page for the person at the keyboard."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress


def open_for_a_person(url: str) -> None:
    """Does nothing for a script, a remote login or a machine with no desktop."""
    if not _at_a_desktop():
        return
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        # These two kinds run inside the terminal, and would take it over.
        if type(browser) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
            threading.Thread(target=browser.open, args=[url], daemon=True).start()  # some wait for the page


def _at_a_desktop() -> bool:
    try:
        os.get_terminal_size(sys.stdout.fileno())  # on Windows, `isatty` is true of NUL too
    except (OSError, ValueError):
        return False
    if not (sys.stdin and sys.stdin.isatty()) or _any_set("CI", "SSH_CONNECTION", "SSH_TTY"):
        return False
    return sys.platform in ("win32", "darwin") or _any_set("DISPLAY", "WAYLAND_DISPLAY")


def _any_set(*names: str) -> bool:
    return any(os.environ.get(name) for name in names)

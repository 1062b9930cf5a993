"""Finds Chrome, Edge or Chromium, and has it print one page with no window and no network."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

VARIABLE = "CHROMIUM"
# In seconds.
TIME_LIMIT = 60.0  # and as much again for each LONG_PAGE
HAND_OVER = 20.0  # Edge may pass the work to another process, and end at once
REST = 30.0  # one that hung is left alone for so long, or each page of a batch would wait for it in turn

LONG_PAGE = 3_000_000  # letters
LONGEST_FOLDER = 55  # on Linux it puts a socket among its temporary files, and a socket's path must be short

MAC_FOLDERS = ("/Applications", "~/Applications")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
# Its program on Windows, its app on macOS, and its commands on Linux.
_KNOWN = {
    "Chrome": ("Google/Chrome/Application/chrome.exe", "Google Chrome", ("google-chrome", "google-chrome-stable")),
    "Edge": ("Microsoft/Edge/Application/msedge.exe", "Microsoft Edge", ("microsoft-edge", "microsoft-edge-stable")),
    "Chromium": ("Chromium/Application/chrome.exe", "Chromium", ("chromium", "chromium-browser")),
}
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--no-pdf-header-footer",
    "--disable-pdf-tagging",
    # Offline.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    # Nothing may ask the user a question.
    "--no-first-run",
    "--no-default-browser-check",
    "--use-mock-keychain",
    "--password-store=basic",
    # On Windows it would start itself afresh, out of our reach.
    "--do-not-de-elevate",
    "--edge-skip-compat-layer-relaunch",
)
_hung: dict["Browser", tuple[float, str]] = {}


class Failed(Exception):
    """Its words follow "Chrome made no PDF:"."""


@dataclass(frozen=True)
class Browser:
    name: str
    path: Path


def installed(system: str = sys.platform) -> list[Browser]:
    """In the order to try them. If the variable names one, no other is looked for."""
    if named := _named():
        app = Path(named).expanduser()
        path = shutil.which(app / "Contents/MacOS" / app.stem if app.suffix == ".app" else app)
        name = next((each for each in _KNOWN if each.lower() in app.name.lower()), "Chromium")
        return [Browser(name, Path(path).absolute())] if path else []
    found = []
    for name, (program, app_name, commands) in _KNOWN.items():
        if system == "win32":
            places = [Path(os.environ[each], program) for each in _WINDOWS_FOLDERS if each in os.environ]
        elif system == "darwin":
            places = [Path(each, f"{app_name}.app/Contents/MacOS", app_name).expanduser() for each in MAC_FOLDERS]
        else:
            places = [Path(each) for each in map(shutil.which, commands) if each]
        found += [Browser(name, each) for each in places if each.is_file()][:1]
    return found


def misnamed() -> list[str]:
    """A sentence, if the variable names no program."""
    return [f"The variable {VARIABLE} names {_named()}, which is not a program."] * bool(_named() and not installed())


def print_page(browser: Browser, html: str) -> bytes:
    until, fault = _hung.get(browser, (0.0, ""))
    if time.monotonic() < until:
        raise Failed(fault)
    try:
        with tempfile.TemporaryDirectory(prefix="ftbridge-", dir=_reach(browser), ignore_cleanup_errors=True) as name:
            page, pdf = Path(name, "page.html"), Path(name, "page.pdf")
            page.write_text(html, encoding="utf-8")
            process = _start(browser, page, pdf)
            end = atexit.register(partial(_end, process))  # a server's thread is dropped without its `finally`
            try:
                return _wait(process, pdf, TIME_LIMIT * (1 + len(html) // LONG_PAGE))
            finally:
                atexit.unregister(end)
                end()
    except TimeoutError as error:
        _hung[browser] = time.monotonic() + REST, str(error)
        raise Failed(str(error)) from None
    except OSError as error:
        raise Failed(f"it could not be started ({error.strerror or error})") from None


def _named() -> str:
    return os.environ.get(VARIABLE, "").strip(' "')  # Windows' `set` keeps the quotes


def _reach(browser: Browser) -> Path | None:
    """Ubuntu's Chromium is a snap, which cannot see the usual folder for temporary files."""
    if not browser.path.is_relative_to("/snap"):
        return None
    folder = Path.home() / "snap" / browser.path.name / "common"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _start(browser: Browser, page: Path, pdf: Path) -> subprocess.Popen[bytes]:
    """A fresh profile keeps it from handing the page to a window that is open."""
    as_root = sys.platform != "win32" and os.geteuid() == 0  # it will not run in its sandbox then
    flags = [*_FLAGS, *["--no-sandbox"] * as_root, f"--user-data-dir={page.with_name('profile')}"]
    # Stopped, it clears nothing away, so its temporary files go with ours.
    own_files = {"TMPDIR": str(page.parent)} if len(bytes(page.parent)) <= LONGEST_FOLDER else {}
    return subprocess.Popen(
        [browser.path, *flags, f"--print-to-pdf={pdf}", page.as_uri()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | own_files,
        start_new_session=True,
    )


def _wait(process: subprocess.Popen[bytes], pdf: Path, limit: float) -> bytes:
    """For the file, not the process: Edge may end before it is written, and Chrome on macOS may never end."""
    start = last_alive = time.monotonic()
    while True:
        code, now = process.poll(), time.monotonic()
        with suppress(FileNotFoundError, PermissionError):
            if (data := pdf.read_bytes()).rstrip().endswith(b"%%EOF"):
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)  # to let it tidy up
                return data
        if code is None:
            last_alive = now
        elif code:
            raise Failed(f"it stopped with error {code}")
        elif now - last_alive > HAND_OVER:
            raise TimeoutError("it ended without writing the file")
        if now - start > limit:
            raise TimeoutError(f"it had not finished after {limit:.0f} seconds, and was stopped")
        time.sleep(0.05)


def _end(process: subprocess.Popen[bytes]) -> None:
    """With every process that it started."""
    with suppress(OSError):  # they have ended already
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()

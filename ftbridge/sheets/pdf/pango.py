"""Loads WeasyPrint, by finding the Pango library that it needs, and says how to install that."""

import io
import os
import platform
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

MAC_FOLDERS = "DYLD_FALLBACK_LIBRARY_PATH"
WINDOWS_FOLDERS = "WEASYPRINT_DLL_DIRECTORIES"
HOMEBREW = "/opt/homebrew"  # on Apple Silicon
MSYS2 = r"C:\msys64\ucrt64\bin"


@cache
def loaded() -> Any:
    """The `weasyprint` module, or None without Pango."""
    # Without Pango the import prints a notice of its own, which would spoil our output.
    try:
        with _looking_for_pango(), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return import_module("weasyprint")
    except OSError:
        return None


def how_to_install() -> list[str]:
    """The steps for this system."""
    if platform.system() == "Windows":
        other_kind = "That Pango suits only a Python for 64-bit Intel or AMD (x64), which this one is not."
        return [
            "Install MSYS2 from https://www.msys2.org, in the folder that it suggests. Then, in its UCRT64 window:",
            "  pacman -S mingw-w64-ucrt-x86_64-pango",
            *[other_kind] * (sysconfig.get_platform() != "win-amd64"),
        ]
    if platform.system() == "Darwin":
        if platform.machine() != "arm64" and Path(HOMEBREW).is_dir():
            return [
                "This Python is for Intel Macs, so it cannot load Homebrew's Pango for Apple Silicon.",
                "Install ftbridge again with a Python for Apple Silicon. Then:",
                "  brew install pango",
            ]
        return ["Install Homebrew from https://brew.sh. Then:", "  brew install pango"]
    return [
        "Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
        "Fedora: sudo dnf install pango",
        "Arch: sudo pacman -S pango",
    ]


@contextmanager
def _looking_for_pango() -> Iterator[None]:
    """Only for the import, so that a browser started later does not load Homebrew's libraries."""
    added = _search_path()
    before = {name: os.environ[name] for name in added if name in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
        os.environ.update(before)


def _search_path() -> dict[str, str]:
    if platform.system() == "Darwin":
        # Only Homebrew's own Python searches Homebrew's folder. Python reads this variable at each search.
        # Apple Silicon's folder comes first, since a Mac set up from an older one may have Intel's libraries too.
        brews = [os.environ.get("HOMEBREW_PREFIX"), HOMEBREW] if platform.machine() == "arm64" else []
        folders = [f"{prefix}/lib" for prefix in (*brews, "/usr/local", "/usr") if prefix]
        return {MAC_FOLDERS: ":".join(filter(None, [os.environ.get(MAC_FOLDERS), *folders]))}
    if platform.system() == "Windows" and WINDOWS_FOLDERS in os.environ:
        # WeasyPrint looks in MSYS2's folder by itself, unless a variable left from an older install hides it.
        return {WINDOWS_FOLDERS: f"{os.environ[WINDOWS_FOLDERS]};{MSYS2}"}
    return {}

"""Finding Pango on a Mac and on Windows, simulated with the search code that Python and WeasyPrint use there."""

import ast
import os
import sys
from contextlib import suppress
from ctypes.macholib import dyld
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from ftbridge.sheets.pdf import pango

APPLE, INTEL = "/opt/homebrew/lib/libpango-1.0.dylib", "/usr/local/lib/libpango-1.0.dylib"
UCRT = r"C:\msys64\ucrt64\bin"


@pytest.fixture
def be(monkeypatch):
    for name in (pango.MAC_FOLDERS, pango.WINDOWS_FOLDERS, "HOMEBREW_PREFIX"):
        monkeypatch.delenv(name, raising=False)

    def become(system, machine, build="win-amd64"):
        monkeypatch.setattr(pango, "platform", SimpleNamespace(system=lambda: system, machine=lambda: machine))
        monkeypatch.setattr(pango, "sysconfig", SimpleNamespace(get_platform=lambda: build))

    return become


def found_on_a_mac(monkeypatch, *files):
    def importing(name):
        try:
            return dyld.dyld_find("libpango-1.0.dylib")
        except ValueError:
            raise OSError("cannot load library") from None

    disk = SimpleNamespace(**{**vars(os.path), "isfile": lambda path: path in files})
    monkeypatch.setattr(dyld, "os", SimpleNamespace(environ=os.environ, path=disk))
    monkeypatch.setattr(pango, "import_module", importing)
    return pango.loaded.__wrapped__()


@pytest.mark.parametrize(
    ("machine", "files", "found"),
    [
        ("arm64", [APPLE], APPLE),
        ("arm64", [INTEL, APPLE], APPLE),
        ("x86_64", [INTEL, APPLE], INTEL),
        ("arm64", [], None),
    ],
)
def test_a_python_from_elsewhere_finds_homebrews_pango(be, monkeypatch, machine, files, found):
    be("Darwin", machine)
    assert found_on_a_mac(monkeypatch, *files) == found
    assert pango.MAC_FOLDERS not in os.environ


def test_left_to_itself_it_does_not(be, monkeypatch):
    be("Linux", "arm64")
    assert found_on_a_mac(monkeypatch, APPLE) is None


@pytest.mark.parametrize(("variable", "value"), [(pango.MAC_FOLDERS, "/own/lib"), ("HOMEBREW_PREFIX", "/own")])
def test_the_users_own_folder_comes_first(be, monkeypatch, variable, value):
    be("Darwin", "arm64")
    monkeypatch.setenv(variable, value)
    assert found_on_a_mac(monkeypatch, APPLE, "/own/lib/libpango-1.0.dylib") == "/own/lib/libpango-1.0.dylib"
    assert os.environ[variable] == value


@pytest.mark.parametrize("left_over", [None, r"C:\msys64\mingw64\bin"])
def test_windows_looks_in_the_ucrt64_folder(be, monkeypatch, left_over):
    source = ast.parse(Path(find_spec("weasyprint").origin).with_name("text").joinpath("ffi.py").read_text("utf-8"))
    [step] = [each for each in source.body if isinstance(each, ast.If) and "add_dll_directory" in ast.unparse(each)]
    searched = []
    windows = SimpleNamespace(getenv=os.getenv, add_dll_directory=searched.append)
    names = {"os": windows, "sys": sys, "suppress": suppress}
    monkeypatch.setattr(pango, "import_module", lambda name: exec(ast.unparse(step), names))
    be("Windows", "AMD64")
    if left_over:
        monkeypatch.setenv(pango.WINDOWS_FOLDERS, left_over)
    pango.loaded.__wrapped__()
    assert UCRT in searched
    assert os.environ.get(pango.WINDOWS_FOLDERS) == left_over


@pytest.mark.parametrize(
    ("system", "wanted"),
    [("Windows", "pacman -S mingw-w64-ucrt-x86_64-pango"), ("Darwin", "brew install pango"), ("Linux", "apt install")],
)
def test_each_system_gets_its_own_steps(be, system, wanted):
    be(system, "arm64")
    steps = " ".join(pango.how_to_install())
    assert sum(each in steps for each in ("ucrt", "brew install", "apt install")) == 1
    assert wanted in steps


def test_a_python_for_another_processor_is_named(be, monkeypatch, tmp_path):
    monkeypatch.setattr(pango, "HOMEBREW", str(tmp_path))
    be("Darwin", "x86_64")
    assert "for Intel Macs" in pango.how_to_install()[0]
    be("Windows", "ARM64", "win-arm64")
    assert "x64" in pango.how_to_install()[-1]

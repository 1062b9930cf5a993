import errno
import io
import os
import shlex
import sys
import webbrowser
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
import rich.console
import shellingham

from fleetthrust.core.output.sections import Section, Table
from ftbridge import cli, shell
from ftbridge.cli import browser, output
from ftbridge.cli.place import Place
from ftbridge.links import Links
from ftbridge.store.failures import way_back


class Screen(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True

    def fileno(self):
        return 1


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch):
    for name in ("CI", "SSH_CONNECTION", "SSH_TTY", "DISPLAY", "WAYLAND_DISPLAY", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")


def windows_console(monkeypatch, *, classic):
    monkeypatch.setattr(rich.console, "WINDOWS", True)
    monkeypatch.setattr(rich.console, "_windows_console_features", SimpleNamespace(vt=not classic, truecolor=False))
    monkeypatch.setattr(sys, "stdout", Screen())
    return sys.stdout


@pytest.mark.parametrize("classic", [True, False])
def test_the_classic_console_gets_no_escape_codes(monkeypatch, classic):
    screen = windows_console(monkeypatch, classic=classic)
    output.say_sections([Section("Fleets", table=Table(["Name", "Ships"], [["First", 3]]))])
    assert ("First" in screen.getvalue(), "\x1b" in screen.getvalue()) == (True, not classic)


def test_the_classic_console_gets_a_qr_codes_colours_by_its_own_calls(monkeypatch):
    screen, drawn = windows_console(monkeypatch, classic=True), []
    renderer = SimpleNamespace(legacy_windows_render=lambda segments, terminal: drawn.extend(segments))
    monkeypatch.setitem(sys.modules, "rich._win32_console", SimpleNamespace(LegacyWindowsTerm=id))
    monkeypatch.setitem(sys.modules, "rich._windows_renderer", renderer)
    output.say_black_on_white(["▀ ▄"])
    assert (screen.getvalue(), drawn[0].text, str(drawn[0].style)) == ("", "▀ ▄", "black on bright_white")


def test_a_reader_that_has_gone_is_no_fault_on_windows(monkeypatch, pretend, tmp_path):
    def write(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    pretend(output, "win32")
    with (tmp_path / "pipe").open("w") as pipe:
        monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=write, fileno=pipe.fileno))
        output.say("Lost")
        assert os.path.samestat(os.fstat(pipe.fileno()), Path(os.devnull).stat())


@pytest.fixture
def typed_in(monkeypatch, pretend):
    pretend(shell, "win32")
    return lambda name: monkeypatch.setattr(shellingham, "detect_shell", lambda: (name, f"{name}.exe"))


@pytest.mark.parametrize(
    ("name", "word", "written"),
    [
        ("powershell", r"C:\club\war", r"C:\club\war"),
        ("powershell", "Ca$h `n Carry", "'Ca$h `n Carry'"),
        ("powershell", "Tom's \u2018Own\u2019", "'Tom''s \u2018\u2018Own\u2019\u2019'"),
        ("powershell", 'The "Reds"', r"""'The \"Reds\"'"""),
        ("powershell", "\\\\nas\\our club\\", "'\\\\nas\\our club\\\\'"),
        ("powershell", "-v1.2", "'-v1.2'"),
        ("pwsh", 'The "Reds"', """'The "Reds"'"""),
        ("cmd", "Ca$h & Carry", '"Ca$h & Carry"'),
        ("cmd", 'The "Reds"', '"The ""Reds"""'),
        ("cmd", "a %OS% b", '"a "^%"OS"^%" b"'),
        ("cmd", "\\\\nas\\our club\\", '"\\\\nas\\our club\\\\"'),
        ("bash", r"C:\club\war", r"'C:\club\war'"),
    ],
)
def test_a_suggested_command_suits_the_shell(typed_in, name, word, written):
    typed_in(name)
    assert Place(Path()).command("fleet", word, "--json") == f"ftbridge fleet {written} --json"


def test_an_unknown_windows_shell_is_taken_for_powershell(monkeypatch, pretend):
    def fail():
        raise shellingham.ShellDetectionFailure

    pretend(shell, "win32")
    monkeypatch.setattr(shellingham, "detect_shell", fail)
    assert shell.command(PureWindowsPath(r"\\nas\c$\war")) == r"ftbridge -C '\\nas\c$\war'"


def test_the_stores_suggestions_are_quoted_too(tmp_path):
    folder = tmp_path / "Ca$h"
    assert f"-C {shlex.quote(str(folder))} restore" in way_back(folder)


def test_a_macs_shell_gets_no_bare_equals_sign():
    assert shell.command(Path(), "=Red") == "ftbridge '=Red'"


def test_windows_gets_wildcards_but_keeps_dollars_and_percents(monkeypatch, pretend, tmp_path):
    for name in ("b.toml", "a.toml", "._a.toml", "R"):
        (tmp_path / name).touch()
    kept, given = ["Ca$$h", "$HOME", "100%%", "[Red]", "Why?"], []
    pretend(cli, "win32")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "gc", SimpleNamespace(set_threshold=id, freeze=list))
    monkeypatch.setattr(sys, "argv", ["ftbridge", "*.toml", "~/club", *kept])
    monkeypatch.setattr("ftbridge.cli.app.app", lambda words=(), **how: given.extend(words))
    cli.main()
    assert given == ["a.toml", "b.toml", f"{Path.home()}/club", *kept]


@pytest.fixture
def desk(monkeypatch):
    """A person at a Mac's terminal. The browser only notes what it is asked for."""
    desk = SimpleNamespace(opened=[], platform="darwin", stdin=Screen(), stdout=Screen())
    monkeypatch.setattr(browser, "sys", desk)
    monkeypatch.setattr(browser, "os", SimpleNamespace(environ=os.environ, get_terminal_size=id))
    monkeypatch.setattr(webbrowser, "get", lambda: SimpleNamespace(open=desk.opened.append))
    at_once = SimpleNamespace(Thread=lambda target, args, daemon: SimpleNamespace(start=lambda: target(*args)))
    monkeypatch.setattr(browser, "threading", at_once)
    return desk


def test_a_person_gets_the_referees_page_on_this_machine(desk, serve, gates):
    serve("--no-browser")
    serve("--address", "https://club.example")
    assert desk.opened == [f"http://127.0.0.1:8000/{Links(gates.folder).referee()}/"]


@pytest.mark.parametrize("case", ["output", "input", "CI", "SSH_CONNECTION", "no desktop", "text browser"])
def test_nobody_else_gets_a_browser(desk, serve, monkeypatch, case):
    if case in ("output", "input"):
        setattr(desk, {"output": "stdout", "input": "stdin"}[case], io.StringIO())
    elif case == "no desktop":
        desk.platform = "linux"
    elif case == "text browser":
        monkeypatch.setattr(webbrowser.GenericBrowser, "open", lambda self, url: desk.opened.append(url))
        monkeypatch.setattr(webbrowser, "get", lambda: webbrowser.GenericBrowser("lynx"))
    else:
        monkeypatch.setenv(case, "1")
    assert (serve().exit_code, desk.opened) == (0, [])

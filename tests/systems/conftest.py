"""Windows and macOS, simulated. No test here reads the real network or listens beyond loopback."""

import sys
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from ftbridge import network
from ftbridge.cli.app import app
from ftbridge.web import hosting


class _Sys:
    def __init__(self, platform):
        self.platform = platform

    def __getattr__(self, name):
        return getattr(sys, name)


@pytest.fixture
def pretend(monkeypatch):
    """Only the module named believes it, since libraries would reach for that system's own calls."""
    return lambda module, platform: monkeypatch.setattr(module, "sys", _Sys(platform))


@pytest.fixture
def laptop(monkeypatch):
    state = SimpleNamespace(adapters={"lo": "127.0.0.1"}, table="")
    monkeypatch.setattr(network, "_adapters", lambda: state.adapters)
    monkeypatch.setattr(network, "_routing_table", lambda: state.table)
    return state


@pytest.fixture
def serve(gates, laptop, monkeypatch):
    """As far as the moment when it would begin to answer, on port 8000."""

    class Listener:
        def __enter__(self):
            return SimpleNamespace(getsockname=lambda: ("", 8000))

        def __exit__(self, *error):
            pass

    monkeypatch.setattr(hosting, "listening", lambda port, lan: Listener())
    monkeypatch.setattr(hosting, "run", lambda app, listener: None)
    return lambda *words: CliRunner().invoke(app, ["-C", str(gates.folder), "serve", *words])

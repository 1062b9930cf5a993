import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from typer.testing import CliRunner

from ftbridge.cli.app import app
from ftbridge.links import Links
from ftbridge.web import hosting


@pytest.fixture
def serve(gates, monkeypatch):
    """As far as the moment when it would begin to answer."""
    monkeypatch.setattr(hosting, "run", lambda app, listener: None)
    return lambda *words: CliRunner().invoke(app, ["-C", str(gates.folder), "serve", "--port", "0", *words])


def test_it_serves_an_empty_folder_on_loopback(tmp_path):
    command = [sys.executable, "-m", "ftbridge", "-C", tmp_path / "new", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            port, path = re.fullmatch(r"Referee: http://127\.0\.0\.1:(\d+)(/\w+/)\n", server.stdout.readline()).groups()
            with closing(HTTPConnection("127.0.0.1", int(port), timeout=60)) as connection:
                connection.request("GET", f"{path}referee")
                assert b"Start a campaign" in connection.getresponse().read()
        finally:
            server.terminate()


def test_links_and_the_address_last_until_they_are_replaced(serve):
    def links(*words):
        return dict(re.findall(r"^(\w+): https://club\.example/(\w+)/\n[ ▄▀█]+$", serve(*words).output, re.MULTILINE))

    first = links("--address", "https://club.example")
    assert list(first) == ["Referee", "Red", "Blue", "Green"]
    assert links() == first
    assert len({*first.values(), *links("--new-links").values()}) == 8
    assert links("--address", "") == {}


def test_a_port_in_use_is_refused_before_any_link_is_replaced(serve, gates):
    before = Links(gates.folder).referee()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = serve("--port", str(taken.getsockname()[1]), "--new-links")
    assert (result.exit_code, "is in use" in result.output) == (1, True)
    assert Links(gates.folder).referee() == before

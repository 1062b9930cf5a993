"""A real server on the loopback address, and Chromium at the width of a phone and of a desktop."""

import os
import shutil
import threading
from contextlib import ExitStack, contextmanager

import pytest

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 900}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class Site:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}"

    def url(self, link, path=""):
        return f"{self.address}/{link}/{path}"


@contextmanager
def serving(folder):
    from waitress import create_server

    from ftbridge.web.app import create_app

    server = create_server(create_app(folder), host="127.0.0.1", port=0, threads=8)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield Site(server.effective_port)
    finally:
        # The server's own thread closes its sockets, which ends its loop.
        server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))
        thread.join(5)
        server.task_dispatcher.shutdown()


@pytest.fixture
def site():
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serving(folder))


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("needs Chromium on the PATH, or named by CHROMIUM")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield launched
        launched.close()


@contextmanager
def watched(browser, viewport):
    """A page that fails the test if a script breaks or the security policy blocks anything."""
    context, errors = browser.new_context(viewport=viewport, has_touch=viewport is PHONE), []
    page = context.new_page()
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
    yield page
    context.close()
    assert errors == []


@pytest.fixture
def phone(browser):
    with watched(browser, PHONE) as page:
        yield page


@pytest.fixture
def desktop(browser):
    with watched(browser, DESKTOP) as page:
        yield page

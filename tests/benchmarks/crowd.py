"""Eight players at once, each asking `ftbridge serve` for one page after another with no pause."""

import http.client
import socket
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from ftbridge import Campaign
from ftbridge.links import Links
from tests.benchmarks.packs import FTBRIDGE

PAGES = ("home", "orders", "briefing", "fleet", "ledger", "yards", "battles")
PLAYERS, VISITS = 8, 3 * len(PAGES)


def slow_page(folder):
    """The 95th percentile, in seconds. Only one player has looked before, so the others' maps are still to be drawn."""
    links = [Links(folder).player(empire) for empire in Campaign.open(folder).players]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    words = [*FTBRIDGE, "-C", str(folder), "serve", "--port", str(port)]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_for(port)
            _browse(port, links[0], PAGES)
            tours = [(links[n % len(links)], list(islice(cycle(PAGES), n, n + VISITS))) for n in range(PLAYERS)]
            with ThreadPoolExecutor(PLAYERS) as players:
                times = [each for tour in players.map(lambda tour: _browse(port, *tour), tours) for each in tour]
        finally:
            server.terminate()
    return statistics.quantiles(times, n=20)[-1]


def _wait_for(port):
    for _ in range(200):
        try:
            return socket.create_connection(("127.0.0.1", port)).close()
        except OSError:
            time.sleep(0.05)
    raise RuntimeError("the server did not start")


def _browse(port, link, pages):
    connection, times = http.client.HTTPConnection("127.0.0.1", port, timeout=60), []
    for page in pages:
        start = time.perf_counter()
        connection.request("GET", f"/{link}/{page}")
        response = connection.getresponse()
        response.read()
        times.append(time.perf_counter() - start)
        assert response.status == 200, f"{page}: {response.status}"
    connection.close()
    return times

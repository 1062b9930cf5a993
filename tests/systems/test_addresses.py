import re
import subprocess
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from ftbridge import network
from ftbridge.cli.app import app
from ftbridge.links import Links
from ftbridge.store.side import Side
from ftbridge.web.app import create_app
from tests.web.visiting import Visit

HOTSPOT, HOME, CLUB, VPN, VIRTUAL = "172.20.10.2", "192.168.1.20", "172.16.4.9", "10.8.0.6", "192.168.56.1"
# In German, with a VPN that takes all traffic by two halves, and another by a default route with no gateway.
WINDOWS = """IPv4-Routentabelle
===========================================================================
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung          10.8.0.6      0
          0.0.0.0          0.0.0.0       172.16.0.1       172.16.4.9     55
          0.0.0.0        128.0.0.0         10.8.0.5         10.8.0.6    281
     192.168.56.0    255.255.255.0   Auf Verbindung      192.168.56.1    281
===========================================================================
Ständige Routen:
  Netzwerkadresse          Netzmaske  Gatewayadresse  Metrik
          0.0.0.0          0.0.0.0     192.168.56.2     256
"""
WINDOWS_VPN_WITH_GATEWAY = """
          0.0.0.0          0.0.0.0         10.8.0.1         10.8.0.6      2
          0.0.0.0          0.0.0.0       172.16.0.1       172.16.4.9     55
      203.0.113.9  255.255.255.255       172.16.0.1       172.16.4.9     56
"""
MAC = """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.8.0.1           UGScg               utun4
default            172.16.0.1         UGScIg                en0
default            link#20            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""
LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
utun4\t00000000\t0100080A\t0003\t0\t0\t50\t00000000\t0\t0\t0
bridge100\t00000000\t0238A8C0\t0003\t0\t0\t1000\t00000000\t0\t0\t0
en0\t00000000\t010010AC\t0003\t0\t0\t600\t00000000\t0\t0\t0
bridge100\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""


def referees(result):
    return re.search(r"^Referee: (\S+?)/\w{32}/$", result.output, re.MULTILINE)[1]


def bases(page):
    return set(re.findall(r'data-copy="(\S+?)/\w{32}/"', page.text))


@pytest.mark.parametrize(
    ("platform", "table"),
    [("win32", WINDOWS), ("win32", WINDOWS_VPN_WITH_GATEWAY), ("darwin", MAC), ("linux", LINUX)],
    ids=["windows", "windows-vpn", "mac", "linux"],
)
def test_the_network_with_a_router_beats_a_vpn_and_a_virtual_machine(laptop, pretend, serve, platform, table):
    pretend(network, platform)
    laptop.adapters, laptop.table = {"bridge100": VIRTUAL, "utun4": VPN, "en0": CLUB}, table
    assert referees(serve("--lan")) == f"http://{CLUB}:8000"


def test_with_no_router_a_hotspot_comes_first_and_loopback_never(laptop):
    laptop.adapters = dict(enumerate(["127.0.0.1", VIRTUAL, "172.17.0.1", "169.254.3.3", VPN, HOME, HOTSPOT]))
    assert network.own_addresses() == [HOTSPOT, HOME, VPN, "172.17.0.1", VIRTUAL]


@pytest.mark.parametrize(
    ("platform", "words"), [("win32", ["print", "-4"]), ("darwin", ["-rn", "-f", "inet"])], ids=["windows", "mac"]
)
def test_the_table_is_only_listed_and_may_fail(monkeypatch, pretend, platform, words):
    asked = []

    def run(command, **how):
        asked.append(command[1:])
        raise subprocess.TimeoutExpired(command, how["timeout"])

    pretend(network, platform)
    monkeypatch.setattr(network, "socket", SimpleNamespace())  # so that it cannot send
    monkeypatch.setattr(network, "_adapters", lambda: {"a": VPN, "b": HOME})
    monkeypatch.setattr(subprocess, "run", run)
    assert (network.own_addresses(), asked) == ([HOME, VPN], [words])


@pytest.mark.parametrize("by_the_release", [False, True])
def test_an_address_that_the_laptop_has_lost_is_told_and_comes_back(laptop, serve, gates, by_the_release):
    laptop.adapters = {"en0": HOME}
    if by_the_release:
        Side(gates.folder).put("address", f"http://{HOME}:8000")
    else:
        assert "Warning" not in serve("--lan", "--address", f"http://{HOME}:8000").output
    laptop.adapters = {"en0": HOTSPOT}
    moved = serve("--lan")
    assert referees(moved) == f"http://{HOTSPOT}:8000"
    assert re.search(rf"Warning: .*{HOME}.*--forget-address", moved.output)
    page = Visit(gates.folder, app=create_app(gates.folder, 8000)).get("referee/links")
    assert (bases(page), HOME in page.text) == ({f"http://{HOTSPOT}:8000"}, True)
    laptop.adapters = {"en0": HOME, "en1": HOTSPOT}
    assert referees(serve("--lan")) == f"http://{HOME}:8000"
    assert re.search("Warning: .*--lan", serve().output)


def test_a_pack_from_the_pages_never_has_a_lost_address(laptop, duelling):
    Side(duelling.folder).put("address", f"http://{HOME}:8000")
    assert duelling.linked_pack("T1-1", f"http://{HOTSPOT}:8000").link.startswith(f"http://{HOTSPOT}:8000/")


@pytest.mark.parametrize(("address", "warned"), [("https://club.example", False), (f"http://{CLUB}:8080", True)])
def test_a_proxys_address_stays(laptop, serve, address, warned):
    laptop.adapters = {"en0": HOME}
    serve("--address", address)
    again = serve()
    assert (referees(again), "Warning" in again.output) == (address, warned)


def test_the_referee_picks_another_address(laptop, serve, gates):
    laptop.adapters = {"en0": HOME, "en1": CLUB}
    Links(gates.folder).remember_address("https://club.example")
    referee = Visit(gates.folder, app=create_app(gates.folder, 8000))
    offered = re.findall(r'name="address" value="(\S+?)"', referee.get("referee/links").text)
    assert offered == ["https://club.example", f"http://{HOME}:8000", f"http://{CLUB}:8000"]
    assert referee.post("referee/links/address", address=f"http://{VPN}:8000").status_code == 409
    assert referee.post("referee/links/address", address=offered[2]).status_code == 303
    page = referee.get("referee/links")
    assert (bases(page), "https://club.example, is forgotten" in page.text) == ({offered[2]}, True)
    assert (referees(serve("--lan")), referees(serve())) == (offered[2], "http://127.0.0.1:8000")
    laptop.adapters = {"en0": HOTSPOT}
    assert bases(referee.get("referee/links", headers={"Host": f"{HOTSPOT}:8000"})) == {f"http://{HOTSPOT}:8000"}


def test_without_lan_there_is_nothing_to_pick(laptop, gates):
    laptop.adapters = {"en0": HOME, "en1": CLUB}
    referee = Visit(gates.folder)
    assert 'name="address"' not in referee.get("referee/links").text
    assert referee.post("referee/links/address", address=f"http://{HOME}:8000").status_code == 409
    assert referee.get("referee/links", headers={"Host": HOME}).status_code == 400


def test_forgetting_needs_no_empty_word(serve, gates):
    serve("--address", "https://club.example")
    dropped = serve("--address", "--lan")  # what Windows PowerShell makes of --address "" --lan
    assert (dropped.exit_code, "--forget-address" in dropped.output) == (1, True)
    assert serve("--address", "https://other.example", "--forget-address").exit_code == 1
    assert Links(gates.folder).address() == "https://club.example"
    assert referees(serve("--forget-address")) == "http://127.0.0.1:8000"


@pytest.mark.parametrize(("now", "warned"), [(HOME, False), (HOTSPOT, True)])
def test_printing_from_the_terminal_tells_of_a_lost_address(laptop, duelling, tmp_path, now, warned):
    Side(duelling.folder).put("address", f"http://{HOME}:8000")
    laptop.adapters = {"en0": now}
    result = CliRunner().invoke(app, ["-C", str(duelling.folder), "print", "T1-1", "-o", str(tmp_path / "pack.html")])
    assert (result.exit_code, HOME in result.output) == (0, warned)

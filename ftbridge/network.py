"""This machine's own addresses, read from its adapters and its routing table. Nothing is sent anywhere."""

import os
import re
import socket
import struct
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

_ADDRESS = r"\d+\.\d+\.\d+\.\d+"
_TUNNELS = ("utun", "tun", "tap", "ppp", "ipsec", "wg")


def own_addresses() -> list[str]:
    """The likeliest to reach phones first: that of the network with a router, then those that look like a home's."""
    found = [IPv4Address(each) for each in dict.fromkeys(_adapters().values())]
    usable = [str(each) for each in found if not each.is_loopback and not each.is_link_local]
    routed = [each for each in _with_a_router() if each in usable] if usable[1:] else []
    return list(dict.fromkeys([*routed, *sorted(usable, key=_unlikeliness)]))


def has_address(host: str) -> bool:
    return host in _adapters().values()


def is_missing(host: str) -> bool:
    """Whether it is a local network's address, and not this machine's. A name or a public one may be a proxy's."""
    try:
        address = IPv4Address(host)
    except ValueError:
        return False
    return not (address.is_global or address.is_loopback or has_address(host))


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.removesuffix('.local')}.local"]


def _unlikeliness(address: str) -> tuple[bool, ...]:
    iphone, virtualbox = address.startswith("172.20.10."), address.startswith("192.168.56.")
    return virtualbox, not iphone, not address.startswith("192.168."), not address.startswith("10.")


def _with_a_router() -> list[str]:
    """The addresses of the default routes, best first, leaving out what can be told to be a VPN."""
    table = _routing_table()
    if sys.platform == "win32":
        # Its headings are translated, so rows are known by their shape. A tunnel's gateway is a word, such as On-link.
        rows = re.findall(rf"^ *{_ADDRESS} +({_ADDRESS}) +{_ADDRESS} +({_ADDRESS}) +(\d+)\s*$", table, re.MULTILINE)
        # A VPN that takes over the default route leaves a route to its own server on the real network.
        real = {own for mask, own, _ in rows if mask == "255.255.255.255"}
        defaults = [(own not in real, int(metric), own) for mask, own, metric in rows if mask == "0.0.0.0"]
        return [own for _, _, own in sorted(defaults)]
    lines = [line.split() for line in table.splitlines()]
    if sys.platform == "linux":  # adapter, destination, gateway, three others, metric, mask
        lines = [line for line in lines if line[1:2] == line[7:8] == ["00000000"]]
        names = [line[0] for line in sorted(lines, key=lambda line: int(line[6]))]
    else:  # destination, gateway, flags, and the adapter in a column that depends on the version
        lines = [line for line in lines if line[:1] == ["default"] and re.fullmatch(_ADDRESS, line[1])]
        names = [word for line in lines for word in line[3:]]
    adapters = _adapters()
    return [adapters[name] for name in names if name in adapters and not name.startswith(_TUNNELS)]


def _routing_table() -> str:
    """Empty if it cannot be read. Both programs list it in figures, and so look up no name."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(encoding="latin-1")
        route = rf"{os.environ.get('SYSTEMROOT')}\System32\route.exe"
        words = [route, "print", "-4"] if sys.platform == "win32" else ["/usr/sbin/netstat", "-rn", "-f", "inet"]
        return subprocess.run(words, capture_output=True, encoding="latin-1", timeout=5).stdout
    return ""


def _adapters() -> dict[str, str]:
    """Addresses by their adapters' names, which Windows does not give."""
    found: dict[str, str] = {}
    if sys.platform == "win32":
        with suppress(OSError):  # Windows answers for its own name from its adapters
            found = {each: each for each in socket.gethostbyname_ex(socket.gethostname())[2]}
    else:
        import fcntl

        address_of = 0x8915 if sys.platform == "linux" else 0xC0206921
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unconnected:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no address
                    answer = fcntl.ioctl(unconnected, address_of, struct.pack("256s", name.encode()[:15]))
                    found[name] = socket.inet_ntoa(answer[20:24])
    return found

"""The socket, this machine's addresses, and the server."""

import errno
import ipaddress
import logging
import os
import re
import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress

import waitress
from flask import Flask

from fleetthrust.core.problems import Refused
from ftbridge.web.guards import LARGEST_BODY, LARGEST_UPLOAD

# The request that asks the system for an interface's address.
_ADDRESS_OF = 0x8915 if sys.platform == "linux" else 0xC0206921


def listening(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use, perhaps by another `ftbridge serve`. Stop that, or choose another with --port."
            ) from None
        cause = os.strerror(error.errno) if error.errno else error
        raise Refused(f"Port {port} cannot be used: {cause}. Choose one above 1023 with --port.") from None


def own_addresses() -> list[str]:
    """The likeliest to be a home or club network's first. Only this machine is asked."""
    found = (ipaddress.IPv4Address(each) for each in dict.fromkeys(_interface_addresses()))
    usable = (str(each) for each in found if not each.is_loopback and not each.is_link_local)
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.removesuffix('.local')}.local"]


def run(app: Flask, listener: socket.socket) -> None:
    """Until Ctrl+C."""
    logging.getLogger("waitress").addFilter(without_links)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # The app explains its own limit. This one only keeps a huge body off the disk.
    waitress.create_server(
        app, sockets=[listener], threads=8, max_request_body_size=LARGEST_BODY + LARGEST_UPLOAD
    ).run()


def without_links(record: logging.LogRecord) -> bool:
    """Waitress names the path when a response fails."""
    record.msg, record.args = re.sub(r"[0-9a-f]{32}", "LINK", record.getMessage()), ()
    return True


def _interface_addresses() -> Iterator[str]:
    if sys.platform == "win32":
        with suppress(OSError):  # Windows answers for its own name from its adapters
            yield from socket.gethostbyname_ex(socket.gethostname())[2]
    else:
        import fcntl

        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unconnected:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no address
                    answer = fcntl.ioctl(unconnected, _ADDRESS_OF, struct.pack("256s", name.encode()[:15]))
                    yield socket.inet_ntoa(answer[20:24])

"""The socket and the server."""

import errno
import logging
import os
import re
import socket

import waitress
from flask import Flask

from fleetthrust.core.problems import Refused
from ftbridge.web.guards import LARGEST_BODY, LARGEST_UPLOAD


def listening(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use, perhaps by another `ftbridge serve`. Stop that, or choose another with --port."
            ) from None
        # Windows keeps ranges of high ports for itself, and refuses them with a number that has no words.
        refused = isinstance(error, PermissionError) or not error.errno
        cause = "the system does not allow it" if refused else os.strerror(error.errno or 0)
        raise Refused(f"Port {port} cannot be used: {cause}. Give another above 1023, or --port 0 for any.") from None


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

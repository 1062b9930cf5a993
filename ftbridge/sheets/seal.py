"""A line in a file that says what ftbridge wrote, so that it can tell its own untouched output from people's work."""

import hashlib
import re

_SEAL = re.compile(rb"(?:% |## |<!-- )ftbridge ([a-z ]{1,30}) ([0-9a-f]{12})(?: -->)?\n")


def sealed(data: bytes, kind: str) -> bytes:
    """The line is a comment in a PDF, a page, a drawing or TOML. `kind` is in lower-case words."""
    if data.startswith(b"%PDF-"):
        at, line = data.rindex(b"startxref"), "% {}\n"  # here it moves nothing that the PDF points to
    else:
        data = data.removesuffix(b"\n") + b"\n"
        markup = data.lstrip().lower().startswith((b"<!doctype html", b"<svg", b"<?xml"))
        at, line = len(data), "<!-- {} -->\n" if markup else "## {}\n"
    return data[:at] + line.format(f"ftbridge {kind} {_digest(data)}").encode() + data[at:]


def untouched_kind(data: bytes) -> str | None:
    """What it was sealed as, if not a byte has changed since."""
    for seal in list(_SEAL.finditer(data))[-1:]:
        if seal[2].decode() == _digest(data[: seal.start()] + data[seal.end() :]):
            return seal[1].decode()
    return None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]

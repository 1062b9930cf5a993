"""Orders that the referee pastes or uploads, and what was made of each line."""

from dataclasses import dataclass, field

from flask import current_app, request

from ftbridge.campaign import Campaign, Done
from ftbridge.intake.chat.fates import ReadLine
from ftbridge.intake.source import source_from_bytes
from ftbridge.web.uploads import uploads


@dataclass
class Pasted:
    lines: list[ReadLine] = field(default_factory=list)
    taken: bool = False


def submit(now: Campaign) -> Done | None:
    """None if there are none."""
    text, pasted = request.form.get("orders", ""), Pasted()
    sources = uploads("files") + ([source_from_bytes("Pasted orders", text.encode())] if text.strip() else [])
    try:
        done = now.submit_orders(sources, pasted.lines) if sources else None
        pasted.taken = True
        return done
    finally:
        current_app.extensions[__name__] = pasted


def take_last() -> Pasted:
    """It is shown once."""
    pasted: Pasted = current_app.extensions.pop(__name__, Pasted())
    return pasted

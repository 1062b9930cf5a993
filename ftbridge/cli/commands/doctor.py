"""`doctor`."""

from dataclasses import asdict

import typer

from fleetthrust.core.output.wording import listed
from ftbridge.cli.exit_codes import REFUSED
from ftbridge.cli.options import Json
from ftbridge.cli.output import say, say_json
from ftbridge.cli.place import place
from ftbridge.doctor import examine
from ftbridge.doctor.finding import Health

_MARKS = {Health.OK: "OK", Health.WARNING: "Warning", Health.FAULT: "FAULT"}


def doctor(ctx: typer.Context, as_json: Json = False) -> None:
    """Say what works on this computer, and how to mend the rest.

    It needs no campaign, and changes nothing.
    """
    findings = {}
    for name, found in examine(place(ctx).folder):
        findings[name] = found
        if not as_json:
            say(f"{_MARKS[found.health]:8}{name}: {found.text}", *(f"{'':10}{line}" for line in found.advice))
    faulty = [name for name, found in findings.items() if found.health is Health.FAULT]
    if as_json:
        checks = [{"check": name.lower(), **asdict(found)} for name, found in findings.items()]
        say_json({"ok": not faulty, "checks": checks})
    else:
        say("", f"To mend: {listed(faulty)}. Then run this again." if faulty else "ftbridge is ready to use.")
    if faulty:
        raise typer.Exit(REFUSED)

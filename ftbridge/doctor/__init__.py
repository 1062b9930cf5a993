"""What works on this machine, and how to mend the rest. To add a check, write a function and list it in `CHECKS`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from fleetthrust.core.problems import Refused
from ftbridge.doctor import phones, photographs, printing, python, storage
from ftbridge.doctor.finding import Finding, Health

# Each is given the campaign's folder, which may hold no campaign or not be there, and leaves it as it was.
CHECKS: dict[str, Callable[[Path], Finding]] = {
    "Python": python.libraries,
    "PDFs": printing.pdfs,
    "Fonts": printing.fonts,
    "Photographs": photographs.reader,
    "Phones": phones.address,
    "Folder": storage.place,
    "Campaign": storage.campaign,
}


def examine(folder: Path) -> Iterator[tuple[str, Finding]]:
    for name, check in CHECKS.items():
        try:
            found = check(folder)
        except Refused as refusal:
            first, *rest = map(str, refusal.problems)
            found = Finding(Health.FAULT, first, rest)
        except Exception as error:  # a broken machine is what this is for, so the other checks must still run
            found = Finding(Health.FAULT, f"The check failed with {type(error).__name__}: {error}", [python.REINSTALL])
        yield name, found

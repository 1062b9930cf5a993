"""Python, and the libraries that are built for one kind of machine."""

import platform
from importlib import import_module
from pathlib import Path

from ftbridge.doctor.finding import Finding, Health

REINSTALL = "Install ftbridge again. In your copy of it, run: uv tool install --reinstall ."
_BUILT = {"PIL.Image": "pictures", "pypdfium2": "the gazette's picture", "python_calamine": "spreadsheets"}


def libraries(folder: Path) -> Finding:
    system = platform.system().replace("Darwin", "macOS")
    text = f"Version {platform.python_version()}, on {system} ({platform.machine()})."
    faults = []
    for name, job in _BUILT.items():
        try:
            import_module(name)
        except (ImportError, OSError) as error:
            faults.append(f"The library for {job} does not load: {error}.")
    return Finding(Health.FAULT, " ".join([text, *faults]), [REINSTALL]) if faults else Finding(Health.OK, text)

"""The figures. To add one, write a function that sets up in an empty folder, and list it in FIGURES."""

import sys

from tests.benchmarks.measure import Figure, command

FTBRIDGE = (sys.executable, "-m", "ftbridge")


def status(folder):
    command(*FTBRIDGE, "new", folder, "--sample", "ember-reach")()
    return Figure(
        name="status on the sample",
        measured=command(*FTBRIDGE, "-C", folder, "status"),
        baseline_name="importing typer, pydantic, rich.table, sqlite3",
        baseline=command(sys.executable, "-c", "import typer, pydantic, rich.table, sqlite3"),
        limit=3,
    )


FIGURES = [status]

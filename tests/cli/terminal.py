"""Runs the command line in this process, on a campaign in a folder of its own."""

import json
import shlex
from pathlib import Path

from typer.testing import CliRunner

from ftbridge.cli.app import app

FILES = Path(__file__).parent / "files"


def run(*words, exits=0, answers=()):
    typed = "".join(f"{answer}\n" for answer in answers)
    done = CliRunner().invoke(app, [str(word) for word in words], typed, catch_exceptions=False)
    assert done.exit_code == exits, done.output
    return done


def next_command(done):
    """The words of the command that the last line names."""
    label, program, *words = shlex.split(done.stdout.splitlines()[-1])
    assert (label, program) == ("Next:", "ftbridge")
    return words


class Club:
    def __init__(self, folder, *start):
        self.folder = folder
        self.started = run("new", folder, *start)

    def run(self, *words, **how):
        return run("-C", self.folder, *words, **how)

    def show(self, *words):
        return json.loads(self.run(*words, "--json").stdout)

    def ships(self):
        return {ship["name"]: ship for squadron in self.show("status")["squadrons"] for ship in squadron["ships"]}

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path


def at_battle(folder):
    """T1-1 in space and T1-2 on the ground."""
    club = Club(folder, "--setup", FILES / "setup.toml")
    club.run("orders", "submit", FILES / "orders.toml")
    club.run("turn")
    return club

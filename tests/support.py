"""What tests of every part need: the bundled tables, loaded dice, and the shared folder where it is there."""

import tomllib
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from fleetthrust.core.dice import Dice

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
SAMPLES = {path.stem: tomllib.loads(path.read_text())["rules"] for path in sorted((ROOT / "samples").glob("*.toml"))}
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs the shared folder beside the project")


def table(name):
    return tomllib.loads((ROOT / "tables" / f"{name}.toml").read_text(encoding="utf-8"))


class OutOfFaces(Exception):
    pass


class Loaded(Dice):
    """Six-sided dice show the given faces in turn. Other dice, and those whose purpose holds a `fair` word, roll."""

    def __init__(self, *faces, fair=()):
        super().__init__("loaded", 1)
        self.faces = list(faces)
        self.fair = fair

    def _face(self, purpose, sides):
        if sides != 6 or any(word in purpose for word in self.fair):
            return super()._face(purpose, sides)
        if not self.faces:
            raise OutOfFaces(purpose)
        return self.faces.pop(0)


def chances(play, fair=()):
    """The exact chance of each thing that `play(dice)` returns, over every way its dice can fall."""
    found = Counter()
    waiting = [()]
    while waiting:
        faces = waiting.pop()
        try:
            found[play(Loaded(*faces, fair=fair))] += Fraction(1, 6 ** len(faces))
        except OutOfFaces:
            waiting += [(*faces, face) for face in range(1, 7)]
    return dict(found)

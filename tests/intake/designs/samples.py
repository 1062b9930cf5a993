"""One destroyer in every format: the fact sheet prices its fit at 30 mass and 100 points."""

import json
from pathlib import Path

from ftbridge.intake import Source
from ftbridge.intake.designs import read_sketches
from ftbridge.intake.designs.appraisal import appraise
from tests.ships.fleet import TABLES

FILES = Path(__file__).parent / "files"
HERON = {path.suffix[1:]: path.read_text(encoding="utf-8") for path in sorted(FILES.iterdir())}


def ships(text):
    return [appraise(sketch, TABLES, "file") for sketch in read_sketches(Source("file", text))]


def built(*, add=None, **keys):
    """The Ship Builder's Heron, with other keys and more items."""
    ship = json.loads(HERON["json"]) | keys
    return json.dumps(ship | {part: ship[part] + items for part, items in (add or {}).items()})

"""Our own TOML: a list of `[[designs]]`, perhaps within a whole setup, or one bare design."""

from fleetthrust.core.forms.errors import Path
from fleetthrust.core.forms.names import fold_key
from fleetthrust.core.problems import Refused
from ftbridge.intake.designs.sketch import Sketch
from ftbridge.intake.document import Document, parse_toml
from ftbridge.intake.source import Source


def read(source: Source) -> list[Sketch]:
    document = parse_toml(source)
    keys = {fold_key(key): key for key in document.data}
    key = keys.get("designs") or keys.get("design")
    if key is None:
        is_design = document.keys & {"mass", "hull", "thrust", "points"}
        return [_sketch(document, document.data, ())] if is_design else []
    designs = document.data[key]
    if isinstance(designs, dict):
        return [_sketch(document, designs, (key,))]
    if not isinstance(designs, list):
        raise Refused("Each design must stand under a heading of its own, [[designs]].")
    return [_sketch(document, design, (key, index)) for index, design in enumerate(designs)]


def _sketch(document: Document, design: object, at: Path) -> Sketch:
    sketch = Sketch(line=document.line_of(at), foreign=False, line_of=lambda path: document.line_of((*at, *path)))
    if isinstance(design, dict):
        sketch.keys = {key: value for key, value in design.items() if fold_key(key) != "count"}
        sketch.set_count(next((value for key, value in design.items() if fold_key(key) == "count"), None))
    else:
        sketch.faults.append("A design must be a set of keys and values, under a heading [[designs]].")
    return sketch

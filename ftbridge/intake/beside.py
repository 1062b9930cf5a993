"""The other files that a setup names."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from fleetthrust.core.forms.names import match
from fleetthrust.core.problems import Key, Problem, Refused
from ftbridge.intake.source import Source

Beside = Path | Mapping[str, Source] | None  # the setup's folder, or the files that were uploaded with it


def file_beside(beside: Beside, typed: str, *path: Key) -> Path | Source:
    typed = typed.replace("\\", "/")
    if isinstance(beside, Path):
        return beside / typed
    if beside is None:
        raise Refused([Problem(f'"{typed}" can be read only beside a setup on disk. Use new --setup FILE.', path)])
    if name := match(PurePosixPath(typed).name, beside):
        return beside[name]
    raise Refused([Problem(f'The setup names "{typed}". Add that file too.', path)])

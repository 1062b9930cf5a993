"""Finds the templates, tables and samples that come with ftbridge."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def bundled(folder: Literal["templates", "tables", "samples"]) -> Path:
    """A wheel carries them inside the package; a checkout keeps them at its top."""
    packed = _PACKAGE / "bundled" / folder
    return packed if packed.is_dir() else _PACKAGE.parent / folder

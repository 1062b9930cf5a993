"""Finds the templates, tables and samples that come with ftbridge."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

_PACKAGE = Path(__file__).parent


def bundled(folder: Literal["templates", "tables", "samples"]) -> Path:
    """A wheel carries them inside the package; a checkout keeps them at its top."""
    packed = _PACKAGE / "bundled" / folder
    return packed if packed.is_dir() else _PACKAGE.parent / folder


def read_tables(names: Iterable[str]) -> dict[str, Any]:
    import tomllib  # slow to import, and `status` reads no table from its file

    return {name: tomllib.loads((bundled("tables") / f"{name}.toml").read_text(encoding="utf-8")) for name in names}

"""The bundled files that a printed page may use."""

from ftbridge.bundled_files import bundled

SCHEME = "bundled:"


def asset(url: str) -> bytes:
    """The file of the templates folder that `bundled:fonts/Name.ttf` names. A page can reach nothing else."""
    folder = bundled("templates").resolve()
    path = (folder / url.removeprefix(SCHEME)).resolve()
    if not url.startswith(SCHEME) or not path.is_relative_to(folder):
        raise ValueError(f"{url} is not a bundled file")
    return path.read_bytes()

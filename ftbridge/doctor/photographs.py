"""The extra `photo`, which reads marked sheets."""

from importlib import import_module
from pathlib import Path

from ftbridge import photos
from ftbridge.doctor.finding import Finding, Health


def reader(folder: Path) -> Finding:
    if photos.missing_extra():
        return Finding(Health.WARNING, 'They cannot be read without the extra "photo". All else works.', photos.INSTALL)
    try:
        libraries = {name: import_module(name) for name in photos.LIBRARIES}
    except (ImportError, OSError) as error:
        return Finding(Health.FAULT, f'The extra "photo" is installed, but does not load: {error}.', photos.INSTALL)
    return Finding(Health.OK, f"Marked sheets can be read, with OpenCV {libraries['cv2'].__version__}.")

import mimetypes

import pytest

from ftbridge.bundled_files import bundled
from tests.web.visiting import Visit


@pytest.fixture
def spoilt_registry(monkeypatch):
    mimetypes.init()
    for ending in (".js", ".css", ".html", ".txt", ".pdf", ".png"):
        monkeypatch.setitem(mimetypes.types_map, ending, "application/x-spoilt")


def test_every_script_and_style_has_its_true_type(spoilt_registry, gates):
    client, types = Visit(gates.folder).app.test_client(), {".js": "text/javascript", ".css": "text/css"}
    for file in (bundled("templates") / "web" / "static").iterdir():
        with client.get(f"/static/{file.name}") as response:
            assert response.mimetype == types[file.suffix]


@pytest.mark.parametrize(
    ("ending", "kind"), [("html", "text/html"), ("txt", "text/plain"), ("pdf", "application/pdf"), ("png", "image/png")]
)
def test_a_download_has_its_true_type(spoilt_registry, duelling, ending, kind):
    duelling.turn(carry=True)
    assert Visit(duelling.folder).get(f"gazette/download/{ending}").mimetype == kind

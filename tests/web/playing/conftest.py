import pytest

from tests.web.playing.club import Club


@pytest.fixture(params=["phone", "desktop"])
def club(request, site, tmp_path):
    page = request.getfixturevalue(request.param)
    page.set_default_timeout(60_000)
    return Club(page, site(tmp_path), tmp_path)

"""The chronicle in a browser, and its downloads."""

import pytest

from ftbridge.links import Links
from ftbridge.sheets.pdf import browsers, pango
from ftbridge.sheets.pdf.standalone import standalone
from tests.queries.test_chronicle import BATTLE, fought, page, play_to
from tests.web.visiting import Visit


@pytest.fixture
def book(tmp_path):
    campaign = fought(tmp_path)
    play_to(campaign, 4)
    (path := tmp_path / "war.html").write_text(standalone(page(campaign)), "utf-8")
    return path.as_uri()


def test_the_map_replays_the_war_from_one_file(book, phone):
    fetched = []
    phone.on("request", lambda request: fetched.append(request.url))
    phone.clock.install()
    phone.goto(book)
    shown = phone.locator(".frame:visible")
    assert shown.locator("h3").inner_text() == "Week 3"
    phone.get_by_role("button", name="Play").click()
    phone.get_by_role("button", name="Pause").click()
    phone.get_by_role("slider").fill("0")
    assert shown.locator("h3").inner_text() == "The eve of war"
    before = shown.locator("svg").first.screenshot()
    phone.get_by_role("button", name="Next").click()
    assert BATTLE in shown.inner_text()
    assert shown.locator("svg").first.screenshot() != before
    phone.get_by_role("button", name="Play").click()
    phone.clock.run_for(10_000)
    assert shown.locator("h3").inner_text() == "Week 3"
    assert phone.get_by_role("button", name="Play").is_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390
    assert [url for url in fetched if not url.startswith("data:")] == [book]


def test_it_reads_with_no_script(book, browser):
    with browser.new_context(java_script_enabled=False) as context:
        plain = context.new_page()
        plain.goto(book)
        assert plain.locator(".frame:visible h3").all_inner_texts() == ["Week 3"]
        assert plain.locator("button:visible").count() == 0
        assert BATTLE in plain.locator("#chapter-1").inner_text()


def test_each_link_downloads_what_it_may_know(tmp_path):
    fought(tmp_path, "private")
    gold, onyx = (Visit(tmp_path, Links(tmp_path).player(each)) for each in ("Gold", "Onyx"))
    referee = Visit(tmp_path)
    assert f"/{gold.link}/chronicle/own" in gold.get("home").text
    assert f"/{referee.link}/chronicle" in referee.get().text
    assert BATTLE in gold.get("chronicle/own").text
    assert BATTLE in referee.get("chronicle/own?empire=Gold").text
    for visit, path in ((gold, "chronicle"), (referee, "chronicle"), (onyx, "chronicle/own?empire=Gold")):
        download = visit.get(path)
        assert "attachment" in download.headers["Content-Disposition"]
        assert "Chapter 1" in download.text
        assert BATTLE not in download.text
    assert gold.get("chronicle/own?format=pdf").data.startswith(b"%PDF-")


@pytest.mark.parametrize("path", ["chronicle?format=pdf", "gazette/download/png"])
def test_a_download_is_a_web_page_while_the_browser_fails(tmp_path, monkeypatch, path):
    def fail(browser, html):
        raise browsers.Failed("it stopped with error 21")

    fought(tmp_path)
    referee = Visit(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(pango, "loaded", lambda: None)
        patch.setattr(browsers, "installed", lambda: [browsers.Browser("Edge", tmp_path / "msedge.exe")])
        patch.setattr("ftbridge.sheets.pdf.browser.print_page", fail)
        download = referee.get(path)
        assert download.headers["Content-Disposition"].endswith(".html")
        assert 'url("data:' in download.text
        assert "error 21" in referee.get().text
        gold = Visit(tmp_path, Links(tmp_path).player("Gold"), referee.app)
        gold.get(path)
        told = gold.get("home").text
        assert "No PDF" in told
        assert "msedge" not in told
    assert referee.get(path).data.startswith((b"%PDF-", b"\x89PNG"))

import logging

import pytest

from ftbridge import Campaign
from ftbridge.links import Links
from ftbridge.web.app import create_app
from ftbridge.web.guards import LARGEST_UPLOAD, token_for
from ftbridge.web.hosting import without_links
from tests.web.visiting import Visit


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null", "Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_post_from_another_site_changes_nothing_even_with_the_token(gates, headers):
    assert Visit(gates.folder).act("turn", headers=headers).status_code == 403
    assert Campaign.open(gates.folder).step == 1


@pytest.mark.parametrize("origin", ["null", "http://localhost"])
def test_a_post_from_our_own_page_is_taken(gates, origin):
    assert Visit(gates.folder).act("turn", headers={"Origin": origin}).status_code == 303


def test_a_post_needs_the_token_of_its_own_link(gates):
    referee = Visit(gates.folder)
    for token in ("", "é", token_for(Links(gates.folder).player("Red"))):
        assert referee.act("turn", form_token=token).status_code == 403
    assert referee.act("turn", form_token="", headers={"X-Form-Token": token_for(referee.link)}).status_code == 303


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("127.0.0.1:8000", 200),
        ("[::1]:8000", 200),
        ("192.0.2.7:8000", 200),
        ("club.example", 200),
        ("192.0.2.8:8000", 400),
        ("localhost.other.example", 400),
        ("club.example.other.example", 400),
    ],
)
def test_only_our_own_names_are_answered(gates, monkeypatch, host, status):
    Links(gates.folder).remember_address("https://Club.example/")
    monkeypatch.setattr("ftbridge.network._adapters", lambda: {"eth0": "192.0.2.7"})
    monkeypatch.setattr("ftbridge.network._routing_table", lambda: "")
    referee = Visit(gates.folder, app=create_app(gates.folder, 8000))
    assert referee.get(headers={"Host": host}).status_code == status


def test_a_proxy_that_names_loopback_as_the_host_still_passes_posts_on(gates):
    Links(gates.folder).remember_address("https://club.example")
    response = Visit(gates.folder).act("turn", headers={"Origin": "https://club.example"})
    assert response.status_code == 303
    assert response.location.startswith("/")


def test_too_large_a_post_is_refused_in_words(gates):
    response = Visit(gates.folder).act("orders", orders="x" * LARGEST_UPLOAD)
    assert response.status_code == 413
    assert "more than 8 MB" in response.text


@pytest.mark.parametrize("path", ["referee", "no-such-page"])
def test_no_page_is_cached_framed_or_named_to_another_site(gates, path):
    headers = Visit(gates.folder).get(path).headers
    assert (headers["Cache-Control"], headers["Referrer-Policy"]) == ("no-store", "no-referrer")
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
        headers["Content-Security-Policy"].split("; ")
    )


def test_a_view_that_names_nobody_is_closed(gates):
    app = create_app(gates.folder)
    app.add_url_rule("/<link>/new", "new", lambda: "secret")
    assert Visit(gates.folder, app=app).get("new").status_code == 403


def test_a_fault_logs_no_link_and_lets_the_next_post_in(gates, monkeypatch, caplog):
    referee = Visit(gates.folder)
    monkeypatch.setattr(Campaign, "turn", lambda *_, **options: 1 / 0)
    assert [referee.act("turn").status_code for _ in range(2)] == [500, 500]
    server_log = logging.Logger("server")
    server_log.addHandler(caplog.handler)
    server_log.addFilter(without_links)
    server_log.error("Exception while serving %s", f"/{referee.link}/referee")
    assert "ZeroDivisionError" in caplog.text
    assert "/LINK/referee" in caplog.text
    assert referee.link not in caplog.text

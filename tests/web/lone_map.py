"""The touch map on a page of its own, which notes each tap."""

from flask import render_template_string

from ftbridge.bundled_files import bundled
from ftbridge.web.app import create_app
from ftbridge.web.touch_map import touch_map

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Map</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="{{ url_for('static', filename='site.css') }}">
{% from "web/map.html" import map_view %}<main><h1>Map</h1>{{ map_view(map, link=link) }}</main>"""


def open_map(page, folder, chart, empire, link=None):
    with create_app(folder).test_request_context():
        body = render_template_string(PAGE, map=touch_map(chart, empire), link=link)

    def answer(route):
        name = route.request.url.rpartition("/")[2]
        if name.endswith((".js", ".css")):
            route.fulfill(path=bundled("templates") / "web" / "static" / name)
        else:
            route.fulfill(body=body, content_type="text/html")

    page.unroute("**/*")
    page.route("**/*", answer)
    page.goto("http://localhost/link/map")
    page.evaluate("window.taps = []; addEventListener('map:tap', (event) => taps.push(event.detail))")
    return page
